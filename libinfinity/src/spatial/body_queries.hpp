#pragma once

#include "spatial/body_tree.hpp"

namespace infinity {

/// Visits every living body that a sphere moved from `from` to `to` might touch, and some that it misses.
template <class Visit>
void for_each_body_along(const BodyTree& bodies, Vec3 from, Vec3 to, double radius, Visit visit) {
  // Rounding must never let a node reject a body that the exact test would accept.
  const double margin = radius + 0.01;
  const Bounds swept = padded(bounds_of(from, to), margin);
  const Vec2 way = xy(to - from);
  const auto is_near = [&](const Bounds& bounds) {
    if (!overlaps(bounds, swept)) return false;
    const Vec2 half = xy(bounds.high - bounds.low) * 0.5;
    const double aside = cross(way, xy(bounds.low - from) + half);
    return std::abs(aside) <= std::abs(way.x) * (half.y + margin) + std::abs(way.y) * (half.x + margin);
  };
  bodies.search(
      from, [&](const BodyTree::Node& node) { return is_near(node.bounds); },
      [&](const BodyTree::Entry& entry) {
        if (is_near(bounds_of(entry.capsule))) visit(entry);
      });
}

/// The living body of another team whose centre is nearest to `origin`, among those within `range` that
/// `accept` allows; or `none`. Ties go to the lower name.
template <class Accept>
Slot nearest_enemy(const BodyTree& bodies, Vec3 origin, TeamIndex team, double range, Accept accept) {
  const BodyTree::Entry* best = nullptr;
  double best_squared = range * range;
  bodies.search(
      origin,
      [&](const BodyTree::Node& node) {
        return node.team != team && BodyTree::distance_squared(node.bounds, origin) <= best_squared;
      },
      [&](const BodyTree::Entry& entry) {
        if (entry.team == team) return;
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
