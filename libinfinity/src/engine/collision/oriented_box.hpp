#pragma once

#include <array>
#include <optional>

#include "engine/collision/shapes.hpp"
#include "engine/core/platform.hpp"

namespace infinity {

/// A Box with its rotation worked out.
struct OrientedBox {
  Vec3 center;
  Vec3 half;                 ///< half the size, along each of `axes`
  std::array<Vec3, 3> axes;  ///< the box's own X, Y and Z
  Vec2 heading;              ///< its X axis before the pitch
  Vec2 tip;                  ///< of the edge that lies furthest along `heading`: how far, and how high
  bool upright = true;       ///< it has no pitch
};

/// All that a ray needs of a box without pitch, in one cache line.
struct alignas(cache_line) UprightBox {
  Vec3 center;
  Vec3 half;
  Vec2 heading;  ///< zero in place of a box that has a pitch
};

OrientedBox oriented(const Box& box);

Bounds bounds_of(const OrientedBox& box);

constexpr Vec3 to_local(const OrientedBox& box, Vec3 v) {
  return {dot(box.axes[0], v), dot(box.axes[1], v), dot(box.axes[2], v)};
}

constexpr Vec3 to_world(const OrientedBox& box, Vec3 v) {
  return box.axes[0] * v.x + box.axes[1] * v.y + box.axes[2] * v.z;
}

/// The share of `delta` after which a ray enters the box: 0 from inside, above 1 for a miss. The surface
/// belongs to the box, so no ray slips between two that touch; but a ray that starts on it and leaves is a
/// miss.
double ray_fraction(const OrientedBox& box, Vec3 from, Vec3 delta);
double ray_fraction(const UprightBox& box, Vec3 from, Vec3 delta);

/// The normal of the face through which a ray that hits the box enters; against the ray if it starts inside.
Vec3 ray_normal(const OrientedBox& box, Vec3 from, Vec3 delta);

/// The height of an upright box's top, if that is over or under `place`.
inline std::optional<double> floor_height(const OrientedBox& box, Vec2 place) {
  const Vec2 offset = place - xy(box.center);
  if (!box.upright || std::abs(dot(box.heading, offset)) > box.half.x ||
      std::abs(cross(box.heading, offset)) > box.half.y) {
    return std::nullopt;
  }
  return box.center.z + box.half.z;
}

}  // namespace infinity
