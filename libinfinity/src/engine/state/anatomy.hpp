#pragma once

// A combatant's constant side, which the model holds, joined with its changing side.

#include "engine/collision/shapes.hpp"
#include "engine/model/model.hpp"
#include "engine/state/state.hpp"

namespace infinity {

inline const CharacterType& type_of(const Model& model, const Combatant& combatant) {
  return model.types[combatant.type];
}

inline const BrainState& brain_state_of(const Model& model, const Combatant& combatant) {
  return type_of(model, combatant).brain.states[combatant.mind.state];
}

/// With the overrides of the state it is in.
inline const Stats& stats_of(const Model& model, const Combatant& combatant) {
  return brain_state_of(model, combatant).stats;
}

inline Capsule capsule_of(const Model& model, const Combatant& combatant) {
  const Stats& stats = type_of(model, combatant).stats;
  return {combatant.body.position, stats.radius, stats.half_height};
}

inline Vec3 center_of(const Model& model, const Combatant& combatant) {
  return center_of(capsule_of(model, combatant));
}

inline Vec3 eye_of(const Model& model, const Combatant& combatant) {
  return combatant.body.position + Vec3{0, 0, stats_of(model, combatant).eye_height};
}

}  // namespace infinity
