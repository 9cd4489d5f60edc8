#include "load/levels/level_file.hpp"

#include <fmt/format.h>

#include "load/levels/gltf.hpp"
#include "load/levels/grid_map.hpp"
#include "load/levels/obj.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Swapping two axes mirrors a triangle, and swapping two corners keeps its front.
Triangle to_world(const Triangle& triangle, const LevelFile& file) {
  const auto place = [&](Vec3 v) { return (file.y_up ? Vec3{v.x, v.z, v.y} : v) * file.scale + file.offset; };
  return {place(triangle.a), place(file.y_up ? triangle.c : triangle.b),
          place(file.y_up ? triangle.b : triangle.c)};
}

Geometry parse_level(std::string bytes, const LevelFile& file, LevelParts& parts, const Source* source,
                     Diagnostics& diagnostics) {
  if (bytes.starts_with("version https://git-lfs")) {
    diagnostics.stop({source}, "this is a Git LFS pointer, not the level; run 'git lfs pull'");
  }
  if (file.format == LevelFormat::Grid)
    return {.boxes = parse_grid_map(std::move(bytes), file.cell, source, diagnostics)};
  const auto parse = file.format == LevelFormat::Obj ? parse_obj : parse_gltf;
  return {.triangles = parse(std::move(bytes), parts, source, diagnostics)};
}

}  // namespace

std::optional<LevelFormat> level_format_of(const std::filesystem::path& path) {
  const std::string extension = lower_case(path_text(path.extension()));
  if (extension == ".obj") return LevelFormat::Obj;
  if (extension == ".gltf" || extension == ".glb") return LevelFormat::Gltf;
  if (extension == ".map") return LevelFormat::Grid;
  return std::nullopt;
}

LoadedLevel load_level(const LevelFile& file, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  std::optional<std::string> bytes = read_bytes(file.path, max_level_bytes, file.named_at, diagnostics);
  if (!bytes) return {};
  const Source* source = diagnostics.add_source({path_text(file.path), file.path.parent_path()});
  const std::optional<double> scale = stated_scale(*bytes);
  LevelParts parts{file.include, file.exclude};
  Geometry geometry;
  try {
    geometry = parse_level(std::move(*bytes), file, parts, source, diagnostics);
  } catch (const LoadStopped&) {
    return {};  // the rest of the scenario can still be checked
  }
  if (diagnostics.error_count() > errors) return {};
  parts.advise(file.named_at, diagnostics);
  if (geometry.boxes.empty() && geometry.triangles.empty()) {
    diagnostics.error(file.named_at,
                      fmt::format("{} has no faces{}", in_quotes(source->name),
                                  file.include || file.exclude ? " that 'include' and 'exclude' keep" : ""));
  }
  for (Box& box : geometry.boxes) box.center += file.offset;
  for (Triangle& triangle : geometry.triangles) triangle = to_world(triangle, file);
  return {std::move(geometry), parts.parts(), scale};
}

}  // namespace infinity
