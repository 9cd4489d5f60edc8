#pragma once

namespace infinity {

/// A vector on the ground plane.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend bool operator==(const Vec2&, const Vec2&) = default;
};

/// Centimetres in Unreal's frame: X forward, Y right, Z up.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend bool operator==(const Vec3&, const Vec3&) = default;
};

}  // namespace infinity
