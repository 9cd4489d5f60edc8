#pragma once

#include "engine/core/bounds.hpp"
#include "engine/core/vector.hpp"

namespace infinity {

/// A solid box. It is pitched about its own Y axis (positive raises its +X end), then turned by `yaw`.
struct Box {
  Vec3 center;
  Vec3 size;         ///< full edge lengths in cm, above 0
  double yaw = 0;    ///< degrees
  double pitch = 0;  ///< degrees
};

/// Blocks from both sides.
struct Triangle {
  Vec3 a;
  Vec3 b;
  Vec3 c;
};

/// An upright capsule.
struct Capsule {
  Vec3 feet;
  double radius = 0;
  double half_height = 0;  ///< half of the whole height, at least `radius`
};

constexpr Vec3 center_of(const Capsule& capsule) {
  return capsule.feet + Vec3{0, 0, capsule.half_height};
}

constexpr Bounds bounds_of(const Capsule& capsule) {
  return {capsule.feet - Vec3{capsule.radius, capsule.radius, 0},
          capsule.feet + Vec3{capsule.radius, capsule.radius, 2 * capsule.half_height}};
}

/// The point of the capsule's axis that is nearest to `point`.
constexpr Vec3 nearest_on_axis(const Capsule& capsule, Vec3 point) {
  const double bottom = capsule.feet.z + capsule.radius;
  const double top = bottom + 2 * (capsule.half_height - capsule.radius);
  return with_z(xy(capsule.feet), std::clamp(point.z, bottom, top));
}

}  // namespace infinity
