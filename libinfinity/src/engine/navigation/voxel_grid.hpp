#pragma once

#include "engine/collision/level.hpp"
#include "engine/model/nav_mesh.hpp"

namespace infinity {

/// The voxels in which one build's mesh is baked, and that build's measures in them.
struct VoxelGrid {
  static constexpr int tile = 128;  ///< cells along each side of the squares that are baked one at a time

  Vec3 origin;
  double cell = 0;   ///< cm, in X and Y
  double layer = 0;  ///< cm, in Z
  int tile_columns = 0;
  int tile_rows = 0;
  int radius = 0;  ///< cells
  int height = 0;  ///< layers
  int climb = 0;   ///< layers
  double walkable_normal_z = 0;

  /// Cells round a tile that are baked with it, so that it agrees with its neighbours along its sides.
  int border() const { return radius + 3; }

  Vec3 to_world(double x, double y, double z) const { return origin + Vec3{x * cell, y * cell, z * layer}; }
};

/// Cells are a quarter of the radius, or as much larger as keeps the work of baking bounded. The level must
/// not be empty.
VoxelGrid voxel_grid(const Level& level, const Build& build);

}  // namespace infinity
