#pragma once

// The one place through which a brain reads an enemy.

#include "engine/spatial/world.hpp"

namespace infinity {

/// Whether `self` knows of `other` only what it has sensed. Teammates always know each other.
inline bool must_sense(const World& world, const Combatant& self, const Combatant& other) {
  return world.images != nullptr && other.team != self.team && type_of(world.model, self).senses.perception;
}

/// The slot of a combatant that is present, or of its image.
inline Slot slot_of(const State& state, const Combatant& combatant) {
  return state.by_name[combatant.rank];
}

const Belief* belief_about(const State& state, const Combatant& self, const Combatant& other);

/// Whether `self`, who must sense `other`, saw it in the latest Sense step.
inline bool has_in_sight(const State& state, const Combatant& self, const Combatant& other) {
  const Belief* belief = belief_about(state, self, other);
  return belief != nullptr && self.aware.has_in_sight(*belief);
}

/// The part of `believed` for one that must be sensed.
const Combatant* recall(const World& world, const Combatant& self, const Combatant& other);

/// `other` as `self` knows it: itself while it is in sight, null if it is not in mind, and otherwise an image
/// that stands idle where it was last sensed. Each slot has one image, which lasts until somebody else
/// recalls that slot.
inline const Combatant* believed(const World& world, const Combatant& self, const Combatant* other) {
  if (world.images == nullptr || other == nullptr || !must_sense(world, self, *other)) [[likely]]
    return other;
  return recall(world, self, *other);
}

inline bool is_image(const World& world, const Combatant& combatant) {
  return world.images != nullptr && combatant.alive &&
         &combatant == &(*world.images)[slot_of(world.state, combatant)];
}

/// How many teammates or enemies of `around` are within `range` of it, as far as `self` knows.
int count_within(const World& world, const Combatant& self, const Combatant& around, bool allies,
                 double range);

bool remembers_noise(const World& world, const Combatant& self);

}  // namespace infinity
