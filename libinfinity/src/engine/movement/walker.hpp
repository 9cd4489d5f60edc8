#pragma once

// A capsule's way through the level. Every move is a sweep, so at no speed does it pass through geometry.

#include <optional>

#include "engine/collision/collision.hpp"
#include "engine/model/stats.hpp"
#include "engine/state/body.hpp"

namespace infinity {

/// The constant side of a moving body.
struct Walker {
  Collision& collision;
  const Stats& stats;
};

/// A body this many cm above the ground still stands on it; hosts and files round their heights.
inline constexpr double ground_reach = 0.5;

constexpr Capsule capsule_at(const Walker& walker, Vec3 feet) {
  return {feet, walker.stats.radius, walker.stats.half_height};
}

inline std::optional<CapsuleHit> sweep(const Walker& walker, Vec3 feet, Vec3 displacement) {
  return walker.collision.sweep_capsule(capsule_at(walker, feet), displacement);
}

/// Whether a surface is within `max_slope`. The allowance lets a ramp of exactly that slope pass.
constexpr bool is_walkable(Vec3 normal, const Stats& stats) {
  constexpr double rounding = 1e-9;
  return normal.z >= stats.walkable_normal_z - rounding;
}

/// Whether a contact can be stood on: a walkable surface, or the edge of one.
bool is_ground(const Walker& walker, const CapsuleHit& hit);

/// Where feet that were lowered from `feet` rest. On a level surface that is exactly its height.
constexpr Vec3 resting_place(Vec3 feet, const CapsuleHit& hit) {
  return with_z(xy(feet), hit.normal.z == 1 ? hit.point.z : feet.z - hit.distance);
}

/// Moves a body in XY: along walls, which take their part of its velocity, and up slopes. A grounded one also
/// climbs steps and follows the ground down, until it finds none.
void walk(const Walker& walker, Body& body, Vec2 displacement);

/// Moves an airborne body. It lands on ground, slides off what is steeper, and stops rising at a ceiling.
void fly(const Walker& walker, Body& body, Vec3 displacement);

/// Where a capsule ends that slides along whatever it meets, whatever the slope.
Vec3 glide(Collision& collision, Capsule capsule, Vec3 displacement);

}  // namespace infinity
