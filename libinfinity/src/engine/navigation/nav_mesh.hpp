#pragma once

#include <mutex>

#include "engine/collision/collision.hpp"
#include "engine/navigation/tile.hpp"

namespace infinity {

/// The ground on which spawns are drawn.
struct MainGround {
  std::vector<const NavPolygon*> polygons;
  std::vector<double> places;  ///< how many there are up to and including each polygon
};

/// The ground on which the feet of one build can be. All threads share it. The first to need a tile bakes it
/// while the others wait, and after that the tile never changes and is read without a lock. A tile depends on
/// the level and the build alone, so nobody can tell what was baked before they asked.
class NavMesh {
 public:
  NavMesh(std::shared_ptr<const Level> level, const Build& build);

  const Level& level() const { return *level_; }
  const Build& build() const { return build_; }
  const VoxelGrid& grid() const { return grid_; }

  /// How far the mesh can stay from a wall or a drop.
  double margin() const { return build_.radius + 3 * grid_.cell; }

  /// Calls `visit(tile)` with each baked tile that overlaps a region in XY, in a fixed order.
  template <class Visit>
  void visit_tiles(const Bounds& region, Visit visit) const {
    descend(root_, in_cells(region), visit);
  }

  /// Completes the portals and regions of a tile, which bakes those round it.
  void link(const Tile& tile) const {
    if (tile.stage.load(std::memory_order_acquire) < Tile::Stage::Linked) advance(tile, Tile::Stage::Linked);
  }

  /// Links the tiles of the whole level, but no more than `most` of those that need voxels.
  void link_all(int most) const;

  /// Surveys the level on the first call. It is empty if the build can stand nowhere.
  const MainGround& main_ground() const;

  /// What has been baked so far. These size buffers, and must not change an answer.
  struct Counts {
    std::atomic<std::uint32_t> polygons = 0;
    std::atomic<std::uint32_t> regions = 0;
    std::atomic<std::uint32_t> portals = 0;
    std::atomic<std::uint32_t> voxel_tiles = 0;
  };
  const Counts& counts() const { return counts_; }

 private:
  Bounds in_cells(const Bounds& region) const {
    return {(region.low - grid_.origin) / grid_.cell, (region.high - grid_.origin) / grid_.cell};
  }

  template <class Visit>
  void descend(const Tile& tile, const Bounds& cells, Visit& visit) const {
    if (tile.stage.load(std::memory_order_acquire) < Tile::Stage::Baked) advance(tile, Tile::Stage::Baked);
    if (!tile.quarters) return visit(tile);
    const int half = tile.square.side / 2;
    const Square last{tile.square.x + half, tile.square.y + half};
    const int last_column = cells.high.x >= last.x ? 1 : 0;
    const int last_row = cells.high.y >= last.y ? 1 : 0;
    for (int row = cells.low.y > last.y ? 1 : 0; row <= last_row; ++row) {
      for (int column = cells.low.x > last.x ? 1 : 0; column <= last_column; ++column)
        descend((*tile.quarters)[2 * row + column], cells, visit);
    }
  }

  void advance(const Tile& shared, Tile::Stage stage) const;
  void bake(Tile& tile) const;

  std::shared_ptr<const Level> level_;
  Build build_;
  VoxelGrid grid_;
  mutable std::recursive_mutex baking_;
  mutable Tile root_;
  mutable Counts counts_;
  mutable std::unique_ptr<Collision> collision_;  ///< native whatever a match uses, and only under the lock
  mutable std::atomic<bool> is_surveyed_ = false;
  mutable MainGround main_ground_;
};

}  // namespace infinity
