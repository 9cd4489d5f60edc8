#pragma once

// How one combatant's beliefs are added, ordered and dropped. A crowd's lists do not fit in the cache, so
// their order lets most ticks read one belief, and a teammate a few.

#include "engine/state/state.hpp"

namespace infinity {

/// The first news of an enemy in a tick stands. In a full mind it replaces the oldest belief, and of those
/// the furthest, but never the target. `arrange_beliefs` must follow.
Belief& learn(Combatant& self, const Belief& news, Ticks tick);

/// Drops the beliefs about the dead, and those older than `memory` that the latest look did not renew.
void forget(const State& state, Awareness& aware, Time memory);

/// Puts the belief about its target first, and its sightings next.
void arrange_beliefs(Combatant& self);

/// Null if it has none.
Belief* belief_about_target(Combatant& self);

/// Whether it has seen that enemy itself, at its latest look or since.
inline bool is_sighting(const Awareness& aware, const Belief& belief) {
  return belief.seen >= aware.looked;
}

template <class Visit>
void for_each_sighting(const Awareness& aware, Visit visit) {
  for (const Belief& belief : aware.beliefs) {
    if (is_sighting(aware, belief)) {
      visit(belief);
    } else if (&belief != aware.beliefs.data()) {
      return;
    }
  }
}

}  // namespace infinity
