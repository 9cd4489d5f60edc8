#include "engine/navigation/voxel_grid.hpp"

#include "engine/collision/primitives.hpp"

namespace infinity {
namespace {

/// With four, a corridor of three radii is still two cells wide after both walls have taken their share.
constexpr double cells_per_radius = 4;
constexpr double most_columns = 4e6;
constexpr double most_columns_in_a_row = 65536;
constexpr double most_spans = 16e6;

/// Recast counts heights in 13 bits, and headroom in 8.
constexpr double most_layers = 8000;
constexpr double most_layers_in_a_capsule = 100;

/// Lets a measure that is a whole number of voxels but for rounding count as that number.
constexpr double rounding = 1e-9;

double cell_size(const Level& level, const Build& build) {
  const Primitives& primitives = level.primitives();
  double area = 0;
  for (const OrientedBox& box : primitives.boxes)
    area += 4 * box.half.y * (box.half.x + (box.upright ? 0 : box.half.z));
  for (const Face& face : primitives.faces)
    area += std::abs(cross(xy(face.b - face.a), xy(face.c - face.a))) / 2;
  // A sliver or a wall has no area, yet fills the cells along its length.
  double outline = 0;
  for (const Bounds& bounds : primitives.bounds)
    outline += (bounds.high.x - bounds.low.x) + (bounds.high.y - bounds.low.y);
  const Vec3 size = level.bounds().high - level.bounds().low;
  return std::max({build.radius / cells_per_radius, std::sqrt(size.x * size.y / most_columns),
                   std::max(size.x, size.y) / most_columns_in_a_row, std::sqrt(area / most_spans),
                   outline / most_spans});
}

/// A step is a whole number of layers, so that one of exactly `step_height` is climbed wherever it stands.
double layer_size(const Level& level, const Build& build) {
  const double finest = std::max(build.height / most_layers_in_a_capsule,
                                 (level.bounds().high.z - level.bounds().low.z) / most_layers);
  return build.step_height < finest ? finest : build.step_height / std::floor(build.step_height / finest);
}

}  // namespace

VoxelGrid voxel_grid(const Level& level, const Build& build) {
  VoxelGrid grid{.cell = cell_size(level, build),
                 .layer = layer_size(level, build),
                 .walkable_normal_z = build.walkable_normal_z};
  // Off by a part of a voxel, so that faces at round coordinates do not lie between two.
  grid.origin = level.bounds().low - Vec3{grid.cell, grid.cell, grid.layer} * 0.37;
  const Vec3 size = level.bounds().high - grid.origin;
  grid.tile_columns = static_cast<int>(size.x / grid.cell) / VoxelGrid::tile + 1;
  grid.tile_rows = static_cast<int>(size.y / grid.cell) / VoxelGrid::tile + 1;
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
