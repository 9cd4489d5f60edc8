#pragma once

// Leaving some states and entering others, once that is decided.

#include "engine/brain/senses.hpp"

namespace infinity {

struct StateChange {
  StateIndex leaf = none;
  std::size_t kept = 0;       ///< how many of the outermost active states stay so
  std::int32_t cause = none;  ///< as TickEvent::rule
};

/// Leaves the active states from the leaf outward, and enters the new ones inward.
void change_state(World& world, const Senses& senses, const StateChange& change);

/// Starts the clocks and tasks of the path to `leaf`, past its first `kept` states. It logs nothing, and
/// leaves outcomes and tokens alone.
void begin_states(World& world, Slot slot, StateIndex leaf, std::size_t kept);

/// Takes the tokens and runs the `on_enter` of the active states, past the first `kept`.
void finish_entry(World& world, const Senses& senses, std::size_t kept);

/// Makes the memories of the tasks from `first` on fresh, as of the moment their state or pattern began.
void reset_tasks(Mind& mind, std::size_t first, Time began);

}  // namespace infinity
