#pragma once

#include "engine/brain/observer.hpp"
#include "infinity/why.hpp"

namespace infinity {

/// Gathers one combatant's choices of child and of target in one tick, from what an observer is told of it.
class ChoiceLog {
 public:
  explicit ChoiceLog(TickExplanation& out) : out_(out) {}

  /// Adds how each active parent and a map of `targeting` would judge now, for those that make no choice.
  void sensed(const Senses& senses);

  void target_scored(const Senses& senses, const TargetScoring& scoring, double bonus);
  void state_refused(const Senses& senses, StateIndex state, Refused why);
  void child_chosen(const Senses& senses, StateIndex parent, StateIndex current, StateIndex chosen);

  /// What has kept states shut since this was last called, for a person.
  std::string take_refusals();

 private:
  struct Refusal {
    StateIndex state = none;
    Refused why = Refused::When;
    std::string text;
  };

  TickExplanation& out_;
  std::vector<Refusal> refusals_;
};

/// Each of a combatant's tokens, against its target.
std::vector<TokenReading> read_tokens(const Model& model, const State& state, const Combatant& self);

}  // namespace infinity
