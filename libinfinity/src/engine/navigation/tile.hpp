#pragma once

// The parts of a navigation mesh. "Left" and "clockwise" are as on paper, where Y is to the left of X.

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

struct NavPolygon;
struct Tile;

/// A way from one polygon into another, as seen on the way out.
struct Portal {
  Vec3 left;
  Vec3 right;
  const NavPolygon* to = nullptr;
  Vec3 drop{};  ///< from a point of the portal to where a walker lands; zero if the two polygons adjoin

  bool is_drop() const { return drop.z < 0; }
};

/// The polygons of one tile that can be walked between, both ways, without leaving it.
struct Region {
  const Tile* tile = nullptr;
  std::uint32_t slot = 0;             ///< as a polygon's
  std::vector<const Region*> beside;  ///< adjoining, in other tiles
  std::vector<const Region*> below;   ///< that it has drops to
  std::vector<const Region*> above;   ///< that have drops to it
};

/// A convex piece of the ground on which the feet of one build can be.
struct NavPolygon {
  std::vector<Vec3> corners;  ///< clockwise
  std::vector<Vec3> places;   ///< its points on an even lattice; those of a plain tile are not stored
  std::vector<Portal> portals;
  double low = 0;  ///< the ground inside need not be flat, and lies between these heights
  double high = 0;
  const Region* region = nullptr;
  /// Unique in the mesh, for indexing buffers. It depends on the order of baking, so it never breaks a tie.
  std::uint32_t slot = 0;
};

/// An edge of a polygon that ends at a wall or a drop.
struct Rim {
  std::size_t polygon = 0;
  Vec3 left;
  Vec3 right;

  Vec2 outward() const { return unit_or(Vec2{left.y - right.y, right.x - left.x}, Vec2{}); }
};

/// A stretch of a tile's side at which a polygon leads into the next tile.
struct Crossing {
  std::size_t polygon = 0;
  int first = 0;  ///< cells of the grid, along the side
  int end = 0;
  int height = 0;  ///< layers
  int height_beyond = 0;
};

/// A node of the quadtree that covers a level. A square is split until it is plain, which means that it holds
/// nothing but level floors that span it, or is of the smallest size. Only those last need voxels.
struct Tile {
  enum class Stage : std::uint8_t {
    Unknown,
    Baked,  ///< all is final but the portals of polygons and the lists of regions
    Linked,
  };
  static constexpr int lookup_side = 8;
  static constexpr int cells_between_places = 6;

  Square square;
  std::atomic<Stage> stage = Stage::Unknown;
  bool is_plain = false;
  std::unique_ptr<std::array<Tile, 4>> quarters;
  std::vector<NavPolygon> polygons;
  /// Row by row, squares over the tile with the polygons that may reach into each. A plain tile has none.
  std::vector<std::uint16_t> lookup;
  std::vector<std::uint32_t> lookup_starts;
  std::vector<Region> regions;
  std::vector<Rim> rim;
  std::array<std::vector<Crossing>, 4> crossings;  ///< toward -X, +Y, +X and -Y, which is Recast's order
};

}  // namespace infinity
