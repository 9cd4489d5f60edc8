#pragma once

#include <optional>

#include "collision/collision.hpp"
#include "collision/nearest.hpp"

namespace infinity {

/// Where an axis that moves along a unit `direction` first comes within `radius` of a convex shape. If it
/// starts within, that is at 0, unless it is not getting closer.
///
/// Distance to a convex shape is convex along a line, so Newton's method approaches the contact from the free
/// side and never passes it: in one step for a face, in a few for an edge or a corner.
template <class Shape>
std::optional<CapsuleHit> convex_sweep(const Shape& shape, const Axis& axis, double radius, Vec3 direction,
                                       double reach) {
  // In cm: a nanometre, which is still far above the rounding of positions at the world's edge.
  constexpr double touching = 1e-7;
  // The cosine below which a motion runs along the surface; far above the rounding of a normal.
  constexpr double parallel = 1e-9;
  // An exact graze converges slowest, halving the way in each step.
  constexpr int most_steps = 64;

  double travelled = 0;
  for (int step = 1;; ++step) {
    const Nearest near = nearest(shape, Axis{axis.bottom + direction * travelled, axis.length});
    const double apart = length(near.offset);
    if (apart <= touching) return CapsuleHit{travelled, -direction, near.point};
    const double gap = apart - radius;
    const double rate = -dot(near.offset, direction) / apart;
    if (rate <= parallel || gap > rate * (reach - travelled)) return std::nullopt;
    if (gap <= touching || step == most_steps) return CapsuleHit{travelled, near.offset / apart, near.point};
    travelled += gap / rate;
  }
}

}  // namespace infinity
