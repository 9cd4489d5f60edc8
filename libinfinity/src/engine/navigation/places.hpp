#pragma once

// The points of a polygon on an even lattice, a little more than a radius apart.

#include <algorithm>
#include <cmath>

#include "engine/navigation/tile.hpp"

namespace infinity {

/// Along each side of a plain tile.
inline std::int64_t places_in_a_row(const Tile& tile) {
  return tile.square.side / Tile::cells_between_places;
}

inline std::int64_t count_places(const NavPolygon& polygon) {
  const Tile& tile = *polygon.region->tile;
  return tile.is_plain ? places_in_a_row(tile) * places_in_a_row(tile) : std::ssize(polygon.places);
}

inline Vec3 place_of(const NavPolygon& polygon, std::int64_t index) {
  const Tile& tile = *polygon.region->tile;
  if (!tile.is_plain) return polygon.places[index];
  const std::int64_t count = places_in_a_row(tile);
  const std::int64_t row = index / count;
  const double spacing = (polygon.corners[2].x - polygon.corners[0].x) / static_cast<double>(count);
  return polygon.corners[0] +
         Vec3{static_cast<double>(index % count) + 0.5, static_cast<double>(row) + 0.5, 0} * spacing;
}

/// Calls `visit(place)` for a polygon's places, until it returns false. It may leave out those further than
/// `range` from `center`.
template <class Visit>
bool visit_places(const NavPolygon& polygon, Vec2 center, double range, Visit visit) {
  const Tile& tile = *polygon.region->tile;
  if (!tile.is_plain) return std::all_of(polygon.places.begin(), polygon.places.end(), visit);
  const std::int64_t count = places_in_a_row(tile);
  const double spacing = (polygon.corners[2].x - polygon.corners[0].x) / static_cast<double>(count);
  const auto index = [&](double offset) {
    return static_cast<std::int64_t>(std::clamp(offset / spacing, 0.0, static_cast<double>(count - 1)));
  };
  const Vec2 offset = center - xy(polygon.corners[0]);
  for (std::int64_t row = index(offset.y - range); row <= index(offset.y + range); ++row) {
    for (std::int64_t column = index(offset.x - range); column <= index(offset.x + range); ++column) {
      if (!visit(place_of(polygon, row * count + column))) return false;
    }
  }
  return true;
}

}  // namespace infinity
