#include "engine/navigation/voxel_grid.hpp"

#include <algorithm>
#include <cmath>

namespace infinity {
namespace {

/// With four, a corridor of three radii is still two cells wide after both walls have taken their share.
constexpr double cells_per_radius = 4;
constexpr double smallest_cell = 2;
constexpr double most_layers_in_a_capsule = 100;

/// Keeps sums of cells within an int.
constexpr int longest_side = 1 << 29;

/// Lets a measure that is a whole number of voxels but for rounding count as that number.
constexpr double rounding = 1e-9;

/// A step is a whole number of layers, so that one of exactly `step_height` is climbed wherever it stands.
double layer_size(const Build& build) {
  const double finest = build.height / most_layers_in_a_capsule;
  return build.step_height < finest ? finest : build.step_height / std::floor(build.step_height / finest);
}

}  // namespace

VoxelGrid voxel_grid(const Level& level, const Build& build) {
  VoxelGrid grid{.cell = std::max(build.radius / cells_per_radius, smallest_cell),
                 .layer = layer_size(build),
                 .walkable_normal_z = build.walkable_normal_z};
  const Bounds bounds = level.bounds().low.x <= level.bounds().high.x ? level.bounds() : Bounds{{}, {}};
  // Off by a part of a voxel, so that faces at round coordinates do not lie between two.
  grid.origin = bounds.low - Vec3{grid.cell, grid.cell, grid.layer} * 0.37;
  const Vec3 size = bounds.high - grid.origin;
  while (grid.side < longest_side && grid.side * grid.cell <= std::max(size.x, size.y)) grid.side *= 2;
  grid.radius = static_cast<int>(std::ceil(build.radius / grid.cell - rounding));
  grid.height = std::max(1, static_cast<int>(build.height / grid.layer));

  // In voxels a slope is a stair, and Recast measures its rise across two cells.
  const double cosine = build.walkable_normal_z;
  const double slope_rise = 2 * grid.cell * std::sqrt(1 - cosine * cosine) / cosine + grid.layer;
  const double climb = std::max(build.step_height, std::min(slope_rise, build.height / 2));
  grid.climb = static_cast<int>(std::min(climb, build.height) / grid.layer + rounding);
  return grid;
}

}  // namespace infinity
