#pragma once

// What a mind knows of the states from the root to its leaf.

#include "engine/model/brain.hpp"
#include "engine/state/mind.hpp"

namespace infinity {

inline bool is_active(const Brain& brain, const Mind& mind, StateIndex state) {
  return brain.contains(state, mind.state);
}

/// When it entered `state`, or the leaf if that is `none`. For a state that is not active it is `now`.
inline Ticks entry_tick(const Brain& brain, const Mind& mind, StateIndex state, Ticks now) {
  if (state == none || state == mind.state) return mind.entered;
  return is_active(brain, mind, state) ? mind.parents[brain.states[state].depth()].entered : now;
}

/// The roll of an active parent; for any other state, or `none`, the leaf's.
inline double roll_of(const Brain& brain, const Mind& mind, StateIndex state) {
  const bool is_parent = state != none && state != mind.state && is_active(brain, mind, state);
  return is_parent ? mind.parents[brain.states[state].depth()].roll : mind.roll;
}

/// Alive in a state or in those inside it, over the whole match.
inline Ticks ticks_spent(const Brain& brain, const Mind& mind, StateIndex state) {
  Ticks spent = 0;
  for (StateIndex inner = state; brain.contains(state, inner); ++inner) spent += mind.states[inner].spent;
  return spent;
}

/// What the tasks and patterns of an active state take for the time.
inline Ticks clock_of(const Brain& brain, const Mind& mind, StateIndex state, Ticks now) {
  return brain.states[state].keep_clock ? ticks_spent(brain, mind, state)
                                        : now - entry_tick(brain, mind, state, now);
}

}  // namespace infinity
