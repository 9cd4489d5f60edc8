#pragma once

#include <vector>

#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

/// One cell's width of a tile's side, at which a polygon leads into the next tile.
struct Crossing {
  /// The tiles on both sides describe it alike.
  struct Key {
    int axis = 0;         ///< that it is crossed along: 0 for X, 1 for Y
    int line = 0;         ///< cells along that axis
    int cell = 0;         ///< along the other
    int near_height = 0;  ///< layers, on the side with the lower coordinate
    int far_height = 0;

    auto operator<=>(const Key&) const = default;
  };
  Key key;
  bool is_far = false;
  PolygonIndex polygon = none;
};

struct Link {
  PolygonIndex from = none;
  NavMesh::Portal portal;
};

/// A mesh whose tiles are not yet joined.
struct Draft {
  NavMesh mesh;  ///< with polygons, corners and places
  std::vector<Link> links;
  std::vector<Link> rim;  ///< edges that lead nowhere
  std::vector<Crossing> crossings;
};

/// Has Recast make one tile's polygons. A tile that is too intricate for it stays empty.
void bake_tile(const Level& level, const VoxelGrid& grid, int column, int row, Draft& draft);

}  // namespace infinity
