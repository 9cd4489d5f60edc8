#pragma once

#include "engine/collision/level.hpp"
#include "engine/navigation/build.hpp"

namespace infinity {

/// A square of a grid's cells.
struct Square {
  int x = 0;
  int y = 0;
  int side = 0;
};

/// The voxels in which one build's mesh is baked, and that build's measures in them.
struct VoxelGrid {
  static constexpr int tile = 128;  ///< cells along each side of the smallest tile

  Vec3 origin;
  double cell = 0;   ///< cm, in X and Y
  double layer = 0;  ///< cm, in Z
  int side = tile;   ///< cells that cover the level: a tile's, times a power of two
  int radius = 0;    ///< cells
  int height = 0;    ///< layers
  int climb = 0;     ///< layers
  double walkable_normal_z = 0;

  Vec3 to_world(double x, double y, double z) const { return origin + Vec3{x * cell, y * cell, z * layer}; }

  /// Cells round a tile that are baked with it, so that it agrees with its neighbours along its sides.
  int border() const { return radius + 3; }

  Square with_border(Square square) const {
    return {square.x - border(), square.y - border(), square.side + 2 * border()};
  }

  /// All that is over and under a square.
  Bounds region_of(Square square) const {
    return {with_z(xy(to_world(square.x, square.y, 0)), -unlimited),
            with_z(xy(to_world(square.x + square.side, square.y + square.side, 0)), unlimited)};
  }

  /// As in walking, a ramp of exactly the steepest slope passes.
  bool is_walkable(double normal_z) const { return normal_z >= walkable_normal_z - 1e-9; }
};

/// The size of a voxel depends on the build alone.
VoxelGrid voxel_grid(const Level& level, const Build& build);

}  // namespace infinity
