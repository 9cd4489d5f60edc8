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

/// With the overrides of the state it is in, and with its effects.
inline const Stats& stats_of(const Model& model, const Combatant& combatant) {
  if (combatant.has_changed_stats) [[unlikely]]
    return combatant.kit.current.stats.front();
  return brain_state_of(model, combatant).stats;
}

/// The action that a projectile, an area or a barrier comes from.
inline const ActionSpec& action_of(const Model& model, const State& state, Slot owner, ActionIndex action) {
  return type_of(model, state.roster[owner]).actions[action];
}

/// As it is now. `spec` is one of the combatant's own actions.
inline double range_of(const Model& model, const Combatant& combatant, const ActionSpec& spec) {
  if (spec.live.range.is_constant()) [[likely]]
    return spec.range;
  return combatant.actions[static_cast<std::size_t>(&spec - type_of(model, combatant).actions.data())].range;
}

inline Capsule capsule_of(const Model& model, const Combatant& combatant) {
  const Stats& stats = type_of(model, combatant).stats;
  return {combatant.body.position, stats.radius, stats.half_height};
}

inline Vec3 center_of(const Model& model, const Combatant& combatant) {
  return center_of(capsule_of(model, combatant));
}

/// The share of a capsule's height, at its top, that counts as the head.
inline constexpr double head_share = 0.15;

/// The middle of a part, on the capsule's axis. The feet are as tall as the head.
inline Vec3 point_on(const Capsule& capsule, BodyPart part) {
  if (part == BodyPart::Center) return center_of(capsule);
  return capsule.feet +
         Vec3{0, 0, capsule.half_height * (part == BodyPart::Head ? 2 - head_share : head_share)};
}

inline Vec3 eye_of(const Model& model, const Combatant& combatant) {
  return combatant.body.position + Vec3{0, 0, stats_of(model, combatant).eye_height};
}

}  // namespace infinity
