#pragma once

#include "engine/navigation/columns.hpp"
#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

/// The level's voxels over a square. Recast's own rasteriser works in floats, whose last bits depend on how
/// it was compiled.
Columns rasterize(const Level& level, const VoxelGrid& grid, Square square);

}  // namespace infinity
