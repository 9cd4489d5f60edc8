#pragma once

// Evaluates expressions against a match.

#include <optional>

#include "engine/brain/senses.hpp"

namespace infinity {

/// Whom an expression is about. Any of them may be dead, or `none`.
struct Parties {
  Slot self = none;
  Slot target = none;
  Slot source = none;
  double amount = 0;         ///< of the hit, if there is one
  std::int32_t type = none;  ///< of its damage
  bool as_believed = false;  ///< a brain asks, so the others are read as `self` knows them
};

/// A combatant with its own target.
inline Parties parties_of(const State& state, Slot self, Slot source = none) {
  const LifeId target = state.roster[self].mind.target;
  return {self, living(state, target) != nullptr ? target.slot : none, source};
}

/// One name of an expression. Nothing if it is about a party that there is not.
std::optional<double> read_name(const World& world, const Reading& reading, double argument,
                                const Parties& parties);

double run_expression(const World& world, const Expression& expression, const Parties& parties);

/// Within the range of its key. `random` draws from a stream of `self`; nothing else changes the match.
inline double value_of(const World& world, const Expression& expression, const Parties& parties) {
  return expression.is_constant() ? expression.constant : run_expression(world, expression, parties);
}

/// As a brain reads it, with others in the states that they began the tick in. Nothing if it needs a target
/// and there is none.
std::optional<double> sensed_value(const Senses& senses, const Expression& expression);

/// The same, with 0 for each value that it misses.
double sensed_number(const Senses& senses, const Expression& expression);

/// Works out the current state's `stats` that are no constants, and with them all of the combatant's.
void update_state_stats(World& world, Slot slot);

/// The task at `position` in the current state's `do` (`pattern` is `none`) or in a pattern, with its
/// parameters as they are now.
const Task& current_task(const Senses& senses, const Task& task, std::int32_t pattern, std::size_t position);

}  // namespace infinity
