#pragma once

#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

/// Whether every primitive that reaches into a square or its border is level and spans both.
bool is_plain(const Level& level, const VoxelGrid& grid, Square square);

}  // namespace infinity
