#include "load/levels/level_extent.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "load/text/system.hpp"

namespace infinity {
namespace {

constexpr double cm_per_km = 100'000;

/// Too small for two capsules to pass each other and fight.
constexpr double smallest_likely = 300;
/// What a room of 10 m becomes if its centimetres are taken for metres.
constexpr double largest_likely = cm_per_km;

double largest_of(Vec3 v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

std::string scale_question(const LevelFile& file) {
  if (file.format == LevelFormat::Grid) return fmt::format("is 'cell' ({} cm) right?", file.cell);
  return fmt::format(
      "is 'scale' ({} cm a unit) right? A file in metres takes 'scale: 100', one in centimetres 'scale: 1'",
      file.scale);
}

std::string misfit_message(const Bounds& bounds, double reach, const LevelFile& file) {
  const double width = largest_of(bounds.high - bounds.low);
  if (!(width <= 2 * world_extent)) {
    return fmt::format("the level is {:.4g} km across, but the world's limit is 2 km from the origin; {}",
                       width / cm_per_km, scale_question(file));
  }
  const Vec3 offset = file.offset - (bounds.low + bounds.high) / 2;
  const bool height_fits = std::max(-bounds.low.z, bounds.high.z) <= world_extent;
  const std::string doubt = width > largest_likely ? fmt::format(", but it is {:.4g} km across: {}",
                                                                 width / cm_per_km, scale_question(file))
                                                   : "";
  return fmt::format(
      "the level reaches {:.4g} km from the origin, and the world's limit is 2 km; "
      "'offset: [{}, {}, {}]' would centre it{}",
      reach / cm_per_km, std::round(offset.x) + 0.0, std::round(offset.y) + 0.0,
      height_fits ? file.offset.z : std::round(offset.z), doubt);
}

/// With the wrong `up`, the floors face along Y and the level is much taller than it is deep.
bool stands_on_edge(const Geometry& geometry, Vec3 size) {
  if (size.z <= 2 * size.y) return false;
  double facing_y = 0;
  double facing_z = 0;
  for (const Triangle& triangle : geometry.triangles) {
    const Vec3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
    facing_y += std::abs(area.y);
    facing_z += std::abs(area.z);
  }
  return facing_y > facing_z;
}

/// As when centimetres are taken for metres, and an edge of 20 cm becomes one of 20 m.
bool has_huge_faces(const Geometry& geometry) {
  constexpr double huge_edge = 2000;
  const auto is_huge = [](const Triangle& it) {
    return std::max({length_squared(it.b - it.a), length_squared(it.c - it.b), length_squared(it.a - it.c)}) >
           huge_edge * huge_edge;
  };
  return 4 * std::count_if(geometry.triangles.begin(), geometry.triangles.end(), is_huge) >
         3 * std::ssize(geometry.triangles);
}

/// The boxes of a level's file are never turned.
Bounds extent_of(const Geometry& geometry) {
  Bounds bounds;
  for (const Box& box : geometry.boxes)
    bounds = merged(bounds, {box.center - box.size / 2, box.center + box.size / 2});
  for (const Triangle& triangle : geometry.triangles) {
    bounds = merged(merged(bounds, bounds_of(triangle.a, triangle.b)), {triangle.c, triangle.c});
  }
  return bounds;
}

}  // namespace

std::optional<LevelSummary> summary_of(const LoadedLevel& level, const LevelFile& file) {
  const Geometry& geometry = level.geometry;
  if (geometry.boxes.empty() && geometry.triangles.empty()) return std::nullopt;
  Bounds bounds = extent_of(geometry);
  if (!geometry.boxes.empty()) {
    // A grid is as wide as its floor, whatever walls have been put outside it.
    const Bounds floor = extent_of({{geometry.boxes.front()}});
    bounds = {floor.low, with_z(xy(floor.high), bounds.high.z)};
  }
  return LevelSummary{path_text(file.path),  geometry.triangles.size(),
                      geometry.boxes.size(), bounds.low,
                      bounds.high,           level.parts};
}

void check_extent(const LoadedLevel& level, const LevelFile& file, Severity misfit,
                  Diagnostics& diagnostics) {
  const Geometry& geometry = level.geometry;
  const Bounds bounds = extent_of(geometry);
  if (!is_finite(bounds.low)) return;
  const double reach = std::max(largest_of(bounds.low), largest_of(bounds.high));
  if (reach > world_extent) {
    std::string message = misfit_message(bounds, reach, file);
    if (misfit == Severity::Error) return diagnostics.error(file.named_at, std::move(message));
    return diagnostics.warning(file.named_at, std::move(message));
  }
  const Vec3 size = bounds.high - bounds.low;
  const double width = largest_of(size);
  // Many who work in Maya's default centimetres mean them as metres, and then the level would be too small.
  const double stated = file.has_scale ? file.scale : level.stated_scale.value_or(file.scale);
  if (stated != file.scale && width / file.scale * stated >= smallest_likely) {
    diagnostics.warning(file.named_at, fmt::format("the level is {:.4g} m across, but in the units of its "
                                                   "exporter it would be {:.4g} m; give it 'scale: {}'",
                                                   width / 100, width / file.scale * stated / 100, stated));
  } else if (width < smallest_likely) {
    diagnostics.warning(file.named_at,
                        fmt::format("the level is only {:.4g} cm across; {}", width, scale_question(file)));
  } else if (width > largest_likely && file.format != LevelFormat::Grid) {
    diagnostics.warning(file.named_at, fmt::format("the level is {:.4g} km across; {}", width / cm_per_km,
                                                   scale_question(file)));
  } else if (!file.has_scale && width >= file.scale * smallest_likely && has_huge_faces(geometry)) {
    diagnostics.warning(file.named_at,
                        fmt::format("the level is {:.4g} m across, and most of its faces are huge; {}",
                                    width / 100, scale_question(file)));
  }
  if (stands_on_edge(geometry, size)) {
    diagnostics.warning(
        file.named_at,
        fmt::format(
            "the level is {:.4g} m tall and only {:.4g} m deep, as if it stood on its edge; try 'up: {}'",
            size.z / 100, size.y / 100, file.y_up ? "z" : "y"));
  }
}

}  // namespace infinity
