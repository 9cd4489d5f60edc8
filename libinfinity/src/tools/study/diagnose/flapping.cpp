#include "tools/study/diagnose/flapping.hpp"

namespace infinity {

void FlapWatch::rule_taken(const Senses& senses, const Rule& rule, const Timeouts& timeouts) {
  const Ticks tick = senses.world().state.tick;
  visits_.resize(senses.type().brain.states.size());
  if (reads_any(rule.when, {Fact::StateTime, Fact::Since, Fact::Ready, Fact::Running, Fact::Ammo}))
    paced_ = tick;
  if (reads_any(rule.when, {Fact::Hit})) paced_ = acted_ = tick;

  Visit& visit = visits_[rule.to];
  const Ticks before = visit.entered;
  const bool is_flap = tick - before < timeouts.flap && std::min(paced_, acted_) < before;
  if (visit.flaps == 0) visit.first_flap = before;
  visit = {tick, rule.id, is_flap ? visit.flaps + 1 : 0, visit.first_flap};
  if (visit.flaps < senses.world().model.diagnose.thresholds.flap_count) return;
  if (flapping_in_ == none) begin_episode(rule.to, before);
  if (flapping_in_ != rule.to) return;
  episode_.last_tick = tick;
  ++episode_.value;
}

void FlapWatch::begin_episode(StateIndex state, Ticks round_began) {
  flapping_in_ = named_for_ = state;
  episode_ = {.tick = visits_[state].first_flap, .value = visits_[state].flaps - 1.0};
  for (StateIndex other = 0; other < std::ssize(visits_); ++other) {
    if (visits_[other].entered < round_began) continue;
    named_for_ = std::min(named_for_, other);
    episode_.rules.push_back(visits_[other].by_rule);
  }
}

void FlapWatch::after_tick(const BrainSample& sample) {
  if (sample.acted) acted_ = sample.tick();
  if (flapping_in_ != none && sample.tick() - episode_.last_tick >= sample.timeouts.flap) end_episode(sample);
}

void FlapWatch::end_episode(const BrainSample& sample) {
  if (flapping_in_ != none) sample.report(FindingKind::Flapping, named_for_, episode_);
  flapping_in_ = none;
}

void FlapWatch::finish(const BrainSample& sample) {
  end_episode(sample);
  visits_.clear();
  paced_ = acted_ = long_ago;
}

}  // namespace infinity
