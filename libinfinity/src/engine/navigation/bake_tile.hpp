#pragma once

#include "engine/navigation/tile.hpp"

namespace infinity {

/// Gives a tile its polygons, the portals between them, its rim and its crossings. They depend on the level
/// in the tile and its border alone. A tile that is too intricate for Recast stays empty.
void bake_tile(const Level& level, const VoxelGrid& grid, Tile& tile);

}  // namespace infinity
