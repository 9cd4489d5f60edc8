#pragma once

#include <Recast.h>

#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

/// Fills a heightfield whose first cell is the grid's (`x`, `y`) with the level. Recast's own rasteriser
/// works in floats, whose last bits depend on how it was compiled; this one hands it whole numbers.
void rasterize(const Level& level, const VoxelGrid& grid, int x, int y, rcContext& context,
               rcHeightfield& field);

}  // namespace infinity
