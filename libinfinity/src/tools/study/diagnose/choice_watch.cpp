#include "tools/study/diagnose/choice_watch.hpp"

#include <fmt/format.h>

#include "tools/study/watch/token_claims.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

bool is_paced(const BrainState& child) {
  const auto timers = {Fact::StateTime, Fact::Since, Fact::Ready, Fact::Running, Fact::Ammo};
  return reads_any(child.when, timers) || reads_any(child.score, timers);
}

/// The state with the token that a holder is in, or the first such state if the waiter has another brain.
StateIndex state_with_token(const Brain& brain, std::int32_t token, const Brain& holders, StateIndex leaf) {
  for (StateIndex state = 0; state < std::ssize(brain.states); ++state) {
    if (brain.states[state].token == token && (holders.name != brain.name || brain.contains(state, leaf)))
      return state;
  }
  return none;
}

}  // namespace

void ChoiceWatch::child_changed(const Senses& senses, StateIndex left, StateIndex chosen,
                                const Timeouts& timeouts) {
  const std::vector<BrainState>& states = senses.type().brain.states;
  const StateIndex parent = states[chosen].parent();
  if (states[parent].choose == Choose::Random) return;
  const Ticks tick = senses.world().state.tick;
  Changes& last = parents_[parent];
  const bool takes_turns = acted_ >= last.tick_before && (is_paced(states[left]) || is_paced(states[chosen]));
  if (chosen == last.left && tick - last.tick <= timeouts.choice && !takes_turns) {
    ++last.run.value;
    last.run.last_tick = tick;
    if (last.run.value > last.longest.value) last.longest = last.run;
  } else {
    last.run = {.tick = tick, .rules = {left, chosen}};
  }
  last.left = left;
  last.tick_before = std::exchange(last.tick, tick);
}

void ChoiceWatch::after_tick(const BrainSample& sample) {
  if (sample.acted) acted_ = sample.tick();
}

void ChoiceWatch::finish(const BrainSample& sample) {
  for (const auto& [parent, changes] : parents_) {
    if (changes.longest.value >= sample.thresholds().flap_count)
      sample.report(FindingKind::FlappingChoice, parent, changes.longest);
  }
  parents_.clear();
}

void TokenWatch::after_tick(const BrainSample& sample) {
  const std::vector<TokenClaim>& claims = sample.self.mind.tokens;
  waits_.resize(claims.size());
  for (std::int32_t token = 0; token < std::ssize(claims); ++token) {
    Wait& wait = waits_[token];
    if (std::exchange(wait.since, claims[token].since) != claims[token].since) wait.wanted = 0;
    if (claims[token].held || claims[token].wanted_until <= sample.tick()) continue;
    const Ticks overdue = ++wait.wanted - sample.timeouts.token;
    if (overdue >= 0 && overdue % sample.timeouts.recheck == 0) judge(sample, token, wait);
  }
}

void TokenWatch::judge(const BrainSample& sample, std::int32_t token, Wait& wait) {
  const Model& model = sample.world.model;
  const Brain& brain = type_of(model, sample.self).brain;
  Claimant newest;
  for (const Claimant& it : claims_beside(model, sample.world.state, sample.self, brain.tokens[token])) {
    if (it.claim->held) newest = it;
  }
  if (newest.who == nullptr) return;
  const Ticks since = std::max(wait.since, newest.claim->since);
  const Ticks waited = sample.tick() - since + 1;
  if (waited < sample.timeouts.token || waited <= wait.longest.last_tick - wait.longest.tick + 1) return;
  wait.longest = {
      .tick = since,
      .last_tick = sample.tick(),
      .state = state_with_token(brain, token, type_of(model, *newest.who).brain, newest.who->mind.state),
      .other = newest.who->name};
}

void TokenWatch::finish(const BrainSample& sample) {
  for (std::int32_t token = 0; token < std::ssize(waits_); ++token) {
    const Episode& longest = waits_[token].longest;
    if (!longest.other.empty()) sample.report(FindingKind::TokenStarvation, longest.state, longest, token);
  }
  waits_.clear();
}

void word_choice_warning(const Model& model, const Symptom& symptom, const Episode& worst, Finding& finding) {
  const Brain& brain = model.types[worst.type].brain;
  const std::string duration = seconds_text(model.clock.seconds(worst.last_tick - worst.tick + 1));
  if (symptom.kind == FindingKind::TokenStarvation) {
    finding.message =
        fmt::format("`{}` waits {} for the token `{}`, which never changes hands: `{}` holds one throughout.",
                    worst.who, duration, brain.tokens[symptom.cause].name, worst.other);
    finding.advice = "Let a holder leave the state after a while, as on `state_time`, or allow more tokens.";
    // The holders show at a moment, and not over an interval.
    if (finding.example) {
      finding.example->tick = worst.last_tick;
      finding.example->time = model.clock.seconds(worst.last_tick);
    }
    return;
  }
  finding.message = fmt::format(
      "`{}` goes back and forth between `{}` and `{}`, with {} rethinks undone in {}.", worst.who,
      brain.states[worst.rules.front()].name, brain.states[worst.rules.back()].name, worst.value, duration);
  finding.advice =
      brain.states[symptom.state].choose == Choose::Best
          ? "Raise `stickiness`, or lengthen `rethink`."
          : "Loosen a child's `when` while it is active, with `in.STATE`, or lengthen `rethink`.";
}

}  // namespace infinity
