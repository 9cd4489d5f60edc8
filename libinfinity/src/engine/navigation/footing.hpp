#pragma once

// From a point of the level to a point of a mesh.

#include <algorithm>
#include <optional>
#include <span>

#include "engine/core/prefetch.hpp"
#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

class Connectivity;

struct Footing {
  const NavPolygon* polygon = nullptr;
  Vec3 at;
};

struct FootingQuery {
  Vec3 feet;
  double reach = 0;         ///< cm, in XY
  bool any_height = false;  ///< height only decides between floors that lie over each other
  /// With these, only ground that can be reached from `start` counts.
  const Region* start = nullptr;
  Connectivity* connectivity = nullptr;
};

inline Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point) {
  const double along = dot(point - a, b - a);
  if (along <= 0) return a;
  const double whole = length_squared(b - a);
  return along >= whole ? b : a + (b - a) * (along / whole);
}

/// Calls `visit(index)` for the squares of a tile's lookup that overlap a region.
template <class Visit>
void visit_lookup(const VoxelGrid& grid, const Tile& tile, const Bounds& region, Visit visit) {
  const double scale = Tile::lookup_side / (VoxelGrid::tile * grid.cell);
  const auto index = [&](double offset) {
    return static_cast<int>(std::clamp(offset * scale, 0.0, Tile::lookup_side - 1.0));
  };
  const Vec2 origin = xy(grid.to_world(tile.square.x, tile.square.y, 0));
  const Vec2 low = xy(region.low) - origin;
  const Vec2 high = xy(region.high) - origin;
  for (int row = index(low.y); row <= index(high.y); ++row) {
    for (int column = index(low.x); column <= index(high.x); ++column)
      visit(row * Tile::lookup_side + column);
  }
}

/// Calls `visit(polygon)` at least once for each polygon of a tile that may overlap a region.
template <class Visit>
void visit_polygons(const VoxelGrid& grid, const Tile& tile, const Bounds& region, Visit visit) {
  if (tile.is_plain) {
    for (const NavPolygon& polygon : tile.polygons) visit(polygon);
    return;
  }
  prefetch_all(tile.lookup);
  prefetch_all(tile.polygons);
  visit_lookup(grid, tile, region, [&](int square) {
    const std::span listed(tile.lookup.data() + tile.lookup_starts[square],
                           tile.lookup.data() + tile.lookup_starts[square + 1]);
    for (const std::uint16_t index : listed) prefetch(tile.polygons[index].corners.data());
    for (const std::uint16_t index : listed) visit(tile.polygons[index]);
  });
}

void make_lookup(const VoxelGrid& grid, Tile& tile);

bool contains(const NavPolygon& polygon, Vec2 point);

/// The height of the nearest of a polygon's corners and places.
double height_at(const NavMesh& mesh, const NavPolygon& polygon, Vec2 point);

/// The nearest point of the mesh. Ground above the feet counts as further than ground below them. A tie goes
/// to the polygon that is visited first.
std::optional<Footing> find_footing(const NavMesh& mesh, const FootingQuery& query);

/// Where on the mesh a body is that stands or jumps at `feet`.
std::optional<Footing> footing_near(const NavMesh& mesh, Vec3 feet);

}  // namespace infinity
