#pragma once

#include "core/vector.hpp"

namespace infinity {

/// The vertical segment at the core of a capsule. A sphere's has no length.
struct Axis {
  Vec3 bottom;
  double length = 0;
};

/// How a primitive lies relative to an axis.
struct Nearest {
  Vec3 point;   ///< the primitive's point nearest to the axis
  Vec3 offset;  ///< from there to the axis; zero if the axis meets the primitive
};

/// The axis's point at the height nearest to `z`.
constexpr Vec3 point_at_height(const Axis& axis, double z) {
  return with_z(xy(axis.bottom), std::clamp(z, axis.bottom.z, axis.bottom.z + axis.length));
}

}  // namespace infinity
