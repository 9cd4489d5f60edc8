#pragma once

#include <vector>

#include "engine/collision/collision.hpp"
#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

struct SurfaceSample {
  Vec3 at;
  bool is_buried = false;  ///< it is covered, and sees only the backs of triangles: inside or under the map
};

/// Points spread evenly over the surfaces of a level that are flat enough to walk on, for a body of that
/// height. The buried ones come last, and otherwise the lowest first.
std::vector<SurfaceSample> sample_surfaces(const Level& level, const VoxelGrid& grid, double height,
                                           Collision& collision);

}  // namespace infinity
