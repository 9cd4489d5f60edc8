#pragma once

#include "engine/core/vector.hpp"

namespace infinity {

/// The images of the three axes and of the origin. It needs only + - * /, so its bits are portable.
struct NodeTransform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  Vec3 turn(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 move(Vec3 v) const { return turn(v) + origin; }
  NodeTransform after(const NodeTransform& first) const {
    return {turn(first.x), turn(first.y), turn(first.z), move(first.origin)};
  }
  bool mirrors() const { return dot(cross(x, y), z) < 0; }
};

struct NodePose {
  Vec3 translation;
  Vec3 axis;  ///< with `w`, a quaternion of any length
  double w = 1;
  Vec3 scale{1, 1, 1};
};

inline NodeTransform transform_of(const NodePose& pose) {
  const double norm = length_squared(pose.axis) + pose.w * pose.w;
  const double k = norm > 0 ? 2 / norm : 0;
  const auto turn = [&](Vec3 v) { return v + cross(pose.axis, cross(pose.axis, v) + v * pose.w) * k; };
  return {turn({1, 0, 0}) * pose.scale.x, turn({0, 1, 0}) * pose.scale.y, turn({0, 0, 1}) * pose.scale.z,
          pose.translation};
}

}  // namespace infinity
