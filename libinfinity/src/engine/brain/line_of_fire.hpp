#pragma once

// Whether a weapon would get to a target from where its user stands.

#include <numbers>
#include <optional>

#include "engine/core/ballistics.hpp"
#include "engine/spatial/world.hpp"

namespace infinity {

inline Ballistics ballistics_of(const ActionSpec& spec) {
  return {spec.speed, spec.gravity, spec.aim == Trajectory::High};
}

/// The first of its `sight_points` that shows from that eye, of the centre, the head and the feet.
std::optional<BodyPart> part_in_sight(const World& world, const Combatant& self, Vec3 eye,
                                      const Capsule& target);

/// The weapon's `aim_at`, unless that is hidden and its user has `sight_points` of which one shows.
BodyPart part_to_aim_at(const World& world, const Combatant& self, const ActionSpec& spec, Vec3 eye,
                        const Capsule& target);

/// The point of a capsule that a weapon aims at for that part, from that eye.
Vec3 aim_point(const ActionSpec& spec, BodyPart part, Vec3 eye, const Capsule& target);

/// The direction, of any length, that takes a shot to a point at `offset` from the eye.
inline Vec3 launch_toward(const ActionSpec& spec, Vec3 offset) {
  return is_lobbed(spec) ? ballistics_of(spec).launch_toward(offset) : offset;
}

/// Whether it is a weapon that heals a teammate, or hurts an enemy.
inline bool is_meant_for(const ActionSpec& spec, const Combatant& self, const Combatant& target) {
  return counts_as_shot(spec) && is_for_allies(spec) == (self.team == target.team);
}

/// From a point to a capsule's surface; negative inside it.
inline double gap_from(Vec3 point, const Capsule& capsule) {
  return length(nearest_on_axis(capsule, point) - point) - capsule.radius;
}

/// Whatever geometry lies between.
bool is_in_range(const Model& model, const Combatant& self, const ActionSpec& spec, const Capsule& target);

/// How far, in cm, one standard deviation of aim error takes a shot aside at that distance. Two shots in
/// three stray less.
inline double stray_at(const Stats& stats, double distance) {
  return distance * stats.aim_error * (std::numbers::pi / 180);
}

/// Whether the weapon is on its last magazine, and its user should walk nearer rather than probably miss.
bool saves_its_rounds(const Model& model, const Combatant& self, ActionIndex action, const Capsule& target);

/// Whether sight of the target's centre does not tell if a shot is clear.
inline bool leaves_line_of_sight(const ActionSpec& spec) {
  const HitShape shape = hit_shape_of(spec.kind);
  return (spec.aim_at != BodyPart::Center && shape != HitShape::Arc && shape != HitShape::Area) ||
         (shape == HitShape::Flight && (spec.radius > 0 || is_lobbed(spec)));
}

/// Whether the shot, with its width and on its arc, would get past all geometry to a target that stood still.
bool is_shot_clear(const World& world, const Combatant& self, const ActionSpec& spec, const Capsule& target);

/// Whether the shot would hurt a teammate on its way to the target.
bool is_teammate_in_way(const World& world, const Combatant& self, const ActionSpec& spec,
                        const Combatant& target);

}  // namespace infinity
