#include "tools/study/diagnose/evidence.hpp"

namespace infinity {
namespace {

void add_usage(Usage& total, const Usage& match) {
  total.times += match.times;
  total.matches += match.times > 0 ? 1 : 0;
}

void keep_worse(Episode& worst, Episode later) {
  if (!later.who.empty() && (worst.who.empty() || later.size > worst.size)) worst = std::move(later);
}

void add_brain(BrainCounts& total, const BrainCounts& match) {
  for (std::size_t i = 0; i < match.states.size(); ++i) {
    StateCounts& state = total.states[i];
    add_usage(state.usage, match.states[i].usage);
    state.ticks += match.states[i].ticks;
    add_later(state.when, match.states[i].when);
    state.lacked_token += match.states[i].lacked_token;
    state.lost += match.states[i].lost;
    keep_worse(state.nearest_loss, match.states[i].nearest_loss);
    state.longest_clock = std::max(state.longest_clock, match.states[i].longest_clock);
    for (std::size_t k = 0; k < state.patterns.size(); ++k)
      add_usage(state.patterns[k], match.states[i].patterns[k]);
  }
  for (std::size_t i = 0; i < match.rules.size(); ++i) {
    add_usage(total.rules[i].usage, match.rules[i].usage);
    add_later(total.rules[i].record, match.rules[i].record);
    total.rules[i].closed += match.rules[i].closed;
  }
  for (std::size_t i = 0; i < match.actions.size(); ++i) {
    add_usage(total.actions[i].usage, match.actions[i].usage);
    total.actions[i].attacks += match.actions[i].attacks;
    total.actions[i].hits += match.actions[i].hits;
    for (const auto& [text, press] : match.actions[i].guarded) {
      GuardedPress& sum = total.actions[i].guarded[text];
      sum.when = press.when;
      add_later(sum.record, press.record);
    }
  }
}

}  // namespace

void SymptomCounts::add(Episode episode) {
  ++usage.times;
  keep_worse(worst, std::move(episode));
}

Evidence blank_evidence(const BrainRoles& roles) {
  Evidence evidence;
  for (const BrainRole& role : roles.brains) {
    BrainCounts& counts = evidence.brains.emplace_back();
    for (const BrainState& state : role.brain->states)
      counts.states.push_back({.patterns = std::vector<Usage>(own_patterns(state).size())});
    counts.rules.resize(role.edges.size());
    counts.actions.resize(role.actions.size());
  }
  return evidence;
}

void add_match(Evidence& total, const Evidence& match) {
  for (std::size_t i = 0; i < match.brains.size(); ++i) add_brain(total.brains[i], match.brains[i]);
  for (const auto& [symptom, counts] : match.symptoms) {
    SymptomCounts& sum = total.symptoms[symptom];
    add_usage(sum.usage, counts.usage);
    sum.chances += counts.chances;
    for (std::size_t i = 0; i < sum.obstacles.size(); ++i) sum.obstacles[i] += counts.obstacles[i];
    keep_worse(sum.worst, counts.worst);
  }
}

}  // namespace infinity
