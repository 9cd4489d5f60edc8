#include "tools/study/diagnose/stun_lock.hpp"

namespace infinity {
namespace {

bool is_busy(const BrainState& state) {
  return any_task(state, [](const Task& task) {
    return !std::holds_alternative<task::Knockback>(task) && !std::holds_alternative<task::Face>(task);
  });
}

/// A training dummy that only flinches is kept from nothing.
bool staggers(const Brain& brain, const Rule& rule) {
  const auto is_hit = [](const Clause& clause) { return clause.fact == Fact::Hit && !clause.negated; };
  const auto inside = std::span(brain.states)
                          .subspan(static_cast<std::size_t>(rule.to))
                          .first(static_cast<std::size_t>(brain.states[rule.to].descendants) + 1);
  return std::any_of(rule.when.clauses.begin(), rule.when.clauses.end(), is_hit) &&
         std::ranges::any_of(inside, has_transitions) && std::ranges::none_of(inside, is_busy) &&
         std::any_of(brain.states.begin(), brain.states.end(), is_busy);
}

}  // namespace

void StunWatch::rule_fired(const Senses& senses, const Rule& rule) {
  if (!staggers(senses.type().brain, rule)) return;
  const Ticks tick = senses.world().state.tick;
  if (stagger_ == none) {
    since_ = last_ = tick;
    hits_ = 0;
  }
  if (stagger_ == none || !senses.type().brain.contains(rule.to, senses.self().mind.state)) entered_ = tick;
  stagger_ = rule.to;
  rule_ = rule.id;
  ++hits_;
}

void StunWatch::after_tick(const BrainSample& sample) {
  if (stagger_ == none) return;
  if (type_of(sample.world.model, sample.self).brain.contains(stagger_, sample.self.mind.state))
    last_ = sample.tick();
  if (sample.acted || sample.tick() - last_ > last_ - entered_ + 1) finish(sample);
}

void StunWatch::finish(const BrainSample& sample) {
  if (stagger_ != none && hits_ >= sample.thresholds().stun_hits && last_ - since_ >= sample.timeouts.stun) {
    sample.report(
        FindingKind::StunLock, stagger_,
        {.tick = since_, .last_tick = last_, .value = static_cast<double>(hits_), .rules = {rule_}});
  }
  stagger_ = none;
}

}  // namespace infinity
