#include "scenario/level_file.hpp"

#include <fmt/core.h>

#include "scenario/file.hpp"
#include "scenario/gltf.hpp"
#include "scenario/grid_map.hpp"
#include "scenario/limits.hpp"
#include "scenario/obj.hpp"
#include "scenario/text.hpp"

namespace infinity {
namespace {

/// Swapping two axes mirrors a triangle, and swapping two corners keeps its front.
Triangle to_world(const Triangle& triangle, const LevelFile& file) {
  const auto place = [&](Vec3 v) { return (file.y_up ? Vec3{v.x, v.z, v.y} : v) * file.scale + file.offset; };
  return {place(triangle.a), place(file.y_up ? triangle.c : triangle.b),
          place(file.y_up ? triangle.b : triangle.c)};
}

void check_keys_suit(LevelFormat format, const Node& node, Reader& reader) {
  const auto refuse = [&](std::string_view key, std::string_view reason) {
    if (const Node* value = find(&node, key))
      reader.error(*value, fmt::format("'{}' is for {}", key, reason));
  };
  if (format != LevelFormat::Grid) return refuse("cell", "grid maps; a mesh takes 'scale'");
  refuse("scale", "meshes; a grid map takes 'cell'");
  refuse("up", "meshes; a grid map always lies flat");
}

Geometry parse_level(std::string bytes, const LevelFile& file, const Source* source,
                     Diagnostics& diagnostics) {
  if (bytes.starts_with("version https://git-lfs")) {
    diagnostics.stop({source}, "this is a Git LFS pointer, not the level; run 'git lfs pull'");
  }
  if (file.format == LevelFormat::Grid)
    return {.boxes = parse_grid_map(std::move(bytes), file.cell, source, diagnostics)};
  const auto parse = file.format == LevelFormat::Obj ? parse_obj : parse_gltf;
  return {.triangles = parse(std::move(bytes), source, diagnostics)};
}

}  // namespace

std::optional<LevelFormat> level_format_of(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".obj") return LevelFormat::Obj;
  if (extension == ".gltf" || extension == ".glb") return LevelFormat::Gltf;
  if (extension == ".map") return LevelFormat::Grid;
  return std::nullopt;
}

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader) {
  const std::size_t errors = reader.diagnostics().error_count();
  if (!reader.map(&node, "level", {"file", "scale", "up", "offset", "cell"})) return std::nullopt;
  LevelFile file{.scale = reader.number_in(&node, level_scale),
                 .cell = reader.number_in(&node, level_cell),
                 .y_up = reader.choice(find(&node, "up"), "'up' axis", {"y", "z"}) != 1};
  const std::vector<double> offset = reader.numbers(find(&node, "offset"), level_offset, 3, 3);
  if (!offset.empty()) file.offset = {offset[0], offset[1], offset[2]};
  const Node* path = reader.required(node, "file", "a level");
  file.path = reader.path(path, "file").value_or("");
  if (file.path.empty()) return std::nullopt;
  file.named_at = path->at;
  if (const std::optional<LevelFormat> format = level_format_of(file.path)) {
    file.format = *format;
    check_keys_suit(*format, node, reader);
  } else {
    reader.error(*path, "a level must be an .obj, .gltf, .glb or .map file, not " +
                            in_quotes(file.path.filename().string()));
  }
  return reader.diagnostics().error_count() == errors ? std::optional{file} : std::nullopt;
}

Geometry load_geometry(const LevelFile& file, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  std::optional<std::string> bytes = read_bytes(file.path, max_level_bytes, file.named_at, diagnostics);
  if (!bytes) return {};
  const Source* source = diagnostics.add_source({file.path.string(), file.path.parent_path()});
  Geometry geometry;
  try {
    geometry = parse_level(std::move(*bytes), file, source, diagnostics);
  } catch (const LoadStopped&) {
    return {};  // the rest of the scenario can still be checked
  }
  if (diagnostics.error_count() > errors) return {};
  if (geometry.boxes.empty() && geometry.triangles.empty()) {
    diagnostics.error(file.named_at, fmt::format("{} has no faces", in_quotes(source->name)));
  }
  for (Box& box : geometry.boxes) box.center += file.offset;
  for (Triangle& triangle : geometry.triangles) triangle = to_world(triangle, file);
  return geometry;
}

}  // namespace infinity
