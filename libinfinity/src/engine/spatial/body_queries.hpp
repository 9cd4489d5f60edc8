#pragma once

#include "engine/spatial/bodies.hpp"

namespace infinity {

/// Visits every living body that a sphere moved from `from` to `to` might touch, and some that it misses.
template <class Visit>
void for_each_body_along(Bodies& bodies, Vec3 from, Vec3 to, double radius, Visit visit) {
  // Rounding must never reject a body that the exact test would accept.
  const double margin = radius + 0.01;
  const Vec2 way = xy(to - from);
  const Bounds swept = padded(bounds_of(from, to), margin);
  const auto is_near = [&](const Bounds& bounds) {
    if (!overlaps(bounds, swept)) return false;
    const Vec2 half = xy(bounds.high - bounds.low) * 0.5;
    const double aside = cross(way, xy(bounds.low - from) + half);
    return std::abs(aside) <= std::abs(way.x) * (half.y + margin) + std::abs(way.y) * (half.x + margin);
  };
  bodies.for_each_along(from, to, margin, [&](const BodyEntry& entry) {
    if (is_near(bounds_of(entry.capsule))) visit(entry);
  });
}

/// The living body of another team whose centre is nearest to `origin`, among those within `range` that
/// `accept` allows; or `none`. Ties go to the lower name.
template <class Accept>
Slot nearest_enemy(Bodies& bodies, Vec3 origin, TeamIndex team, double range, Accept accept) {
  const BodyEntry* best = nullptr;
  double best_squared = range * range;
  bodies.for_each_nearest(origin, best_squared, {team}, [&](const BodyEntry& entry) {
    const double squared = length_squared(center_of(entry.capsule) - origin);
    if (squared > best_squared || (squared == best_squared && best != nullptr && best->rank < entry.rank))
      return;
    if (!accept(entry)) return;
    best = &entry;
    best_squared = squared;
  });
  return best == nullptr ? none : best->slot;
}

}  // namespace infinity
