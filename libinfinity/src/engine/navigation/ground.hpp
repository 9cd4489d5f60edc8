#pragma once

// From solid voxels to the ground that a build can stand on. Recast has filters for this, but their rules
// differ between its versions.

#include <array>
#include <optional>
#include <utility>

#include <Recast.h>

#include "engine/navigation/columns.hpp"
#include "engine/navigation/voxel_grid.hpp"

namespace infinity {

inline std::pair<int, int> spans_at(const rcCompactHeightfield& ground, int x, int y) {
  const rcCompactCell& cell = ground.cells[x + y * ground.width];
  return {static_cast<int>(cell.index), static_cast<int>(cell.index + cell.count)};
}

/// Recast's four directions.
inline constexpr std::array<int, 4> step_x{-1, 0, 1, 0};
inline constexpr std::array<int, 4> step_y{0, 1, 0, -1};

/// The span that one leads to in a direction.
inline std::optional<int> next_span(const rcCompactHeightfield& ground, int x, int y, int span,
                                    int direction) {
  const int layer = rcGetCon(ground.spans[span], direction);
  if (layer == RC_NOT_CONNECTED) return std::nullopt;
  return spans_at(ground, x + step_x[direction], y + step_y[direction]).first + layer;
}

inline bool has_room(const Columns& columns, const Columns::Span& span, const VoxelGrid& grid) {
  return span.walkable && columns.ceiling_of(span) - span.high > grid.height;
}

/// Fills an empty heightfield, in which ground within the radius of a wall or a ledge has no area. Returns
/// the layer that its heights count from; nothing if there is no ground.
std::optional<int> find_ground(const Columns& columns, const VoxelGrid& grid, rcCompactHeightfield& ground);

}  // namespace infinity
