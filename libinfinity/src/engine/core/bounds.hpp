#pragma once

#include "engine/core/vector.hpp"

namespace infinity {

/// An axis-aligned box. The default one is empty.
struct Bounds {
  Vec3 low{unlimited, unlimited, unlimited};
  Vec3 high{-unlimited, -unlimited, -unlimited};
};

constexpr Bounds bounds_of(Vec3 a, Vec3 b) {
  return {lowest_of(a, b), highest_of(a, b)};
}

constexpr Bounds merged(const Bounds& a, const Bounds& b) {
  return {lowest_of(a.low, b.low), highest_of(a.high, b.high)};
}

constexpr Bounds padded(const Bounds& a, double margin) {
  return {a.low - Vec3{margin, margin, margin}, a.high + Vec3{margin, margin, margin}};
}

constexpr bool overlaps(const Bounds& a, const Bounds& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
         a.low.z <= b.high.z && b.low.z <= a.high.z;
}

}  // namespace infinity
