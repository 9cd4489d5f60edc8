#pragma once

#include <optional>

#include "engine/collision/collision.hpp"
#include "engine/collision/nearest.hpp"

namespace infinity {

/// Whether a moving axis stays further than `apart` to one side of a plane.
constexpr bool stays_off_plane(Vec3 origin, Vec3 normal, const Axis& axis, Vec3 way, double apart) {
  const double side = dot(normal, axis.bottom - origin);
  const double along_axis = normal.z * axis.length;
  const double along_way = dot(normal, way);
  return side + std::min(along_axis, 0.0) + std::min(along_way, 0.0) > apart ||
         side + std::max(along_axis, 0.0) + std::max(along_way, 0.0) < -apart;
}

/// Whether one of a shape's planes shows that a moving capsule misses it. This is far cheaper than a sweep.
constexpr bool passes_by(const Face& face, const Axis& axis, double radius, Vec3 way) {
  return stays_off_plane(face.a, face.normal, axis, way, radius);
}

constexpr bool passes_by(const OrientedBox& box, const Axis& axis, double radius, Vec3 way) {
  return stays_off_plane(box.center, box.axes[0], axis, way, box.half.x + radius) ||
         stays_off_plane(box.center, box.axes[1], axis, way, box.half.y + radius);
}

/// A capsule or a sphere on a straight way.
struct Passage {
  Axis axis;
  double radius = 0;
  double graze = 0;  ///< cm; a shape that it would cut no deeper than this does not stop it
  Vec3 direction;    ///< unit
  double reach = 0;  ///< cm
};

/// Where a passage first touches a convex shape that stops it, unless that is beyond `limit`. The distance is
/// negative if it starts within the shape's reach and is getting closer. `limit` changes no hit's value.
///
/// Distance to a convex shape is convex along a line, so Newton's method approaches the contact from the free
/// side and never passes it: in one step for a face, in a few for an edge or a corner.
template <class Shape>
[[gnu::noinline, gnu::flatten]] std::optional<CapsuleHit> convex_sweep(const Shape& shape,
                                                                       const Passage& passage, double limit) {
  // In cm: a nanometre, which is still far above the rounding of positions at the world's edge.
  constexpr double touching = 1e-7;
  // The cosine below which a motion runs along the surface; far above the rounding of a normal.
  constexpr double parallel = 1e-9;
  // An exact tangent converges slowest, halving the way in each step.
  constexpr int most_steps = 64;

  const auto& [axis, radius, graze, direction, reach] = passage;
  double travelled = 0;  // by a body that is thinner by `graze`, which decides whether the shape stops it
  double touch = -unlimited;  // how far the real body is known to get
  for (int step = 1;; ++step) {
    const Nearest closest = nearest(shape, Axis{axis.bottom + direction * travelled, axis.length});
    const double approach = -dot(closest.offset, direction);
    const double apart = length(closest.offset);
    if (apart <= touching) return CapsuleHit{std::max(touch, travelled - radius), -direction, closest.point};
    const double gap = apart - (radius - graze);
    if (approach <= parallel * apart || gap * apart > approach * (reach - travelled)) return std::nullopt;
    const double way_per_gap = apart / approach;
    touch = std::max(touch, travelled + (apart - radius) * way_per_gap);
    if (touch > limit) return std::nullopt;
    // Where a graze is allowed at all, a tenth of it is near enough.
    if (gap <= touching + graze / 10 || step == most_steps) {
      return CapsuleHit{touch, closest.offset / apart, closest.point};
    }
    travelled += gap * way_per_gap;
  }
}

}  // namespace infinity
