#include "scenario/level_file.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "scenario/file.hpp"
#include "scenario/limits.hpp"
#include "scenario/obj.hpp"
#include "scenario/text.hpp"

namespace infinity {
namespace {

/// An offset must be able to bring a level back from wherever its makers left it.
constexpr Parameter level_offset{"offset", Unit::Length, 0, -1e12, 1e12};

struct MeshFormat {
  std::string_view extension;
  /// Gives triangles in the file's own frame. Null for a format that is not supported yet.
  std::vector<Triangle> (*parse)(std::string bytes, const Source* source, Diagnostics& diagnostics);
};

constexpr std::array<MeshFormat, 4> formats{{{".obj", parse_obj}, {".gltf"}, {".glb"}, {".map"}}};

const MeshFormat* format_of(const LevelFile& file, Diagnostics& diagnostics) {
  const std::string extension = lower_case(file.path.extension().string());
  for (const MeshFormat& format : formats) {
    if (format.extension != extension) continue;
    if (format.parse != nullptr) return &format;
    diagnostics.error(file.named_at,
                      fmt::format("{} levels are not supported yet; export the level as OBJ", extension));
    return nullptr;
  }
  diagnostics.error(file.named_at, fmt::format("a level must be an .obj file, not {}",
                                               in_quotes(file.path.filename().string())));
  return nullptr;
}

/// Swapping two axes mirrors a triangle, and swapping two corners keeps its front.
Triangle to_world(const Triangle& triangle, const LevelFile& file) {
  const auto place = [&](Vec3 v) { return (file.y_up ? Vec3{v.x, v.z, v.y} : v) * file.scale + file.offset; };
  return {place(triangle.a), place(file.y_up ? triangle.c : triangle.b),
          place(file.y_up ? triangle.b : triangle.c)};
}

double largest_of(Vec3 v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

void check_extent(const Bounds& bounds, const LevelFile& file, Diagnostics& diagnostics) {
  const double reach = std::max(largest_of(bounds.low), largest_of(bounds.high));
  if (reach <= world_extent) return;
  constexpr double cm_per_km = 100'000;
  const double width = largest_of(bounds.high - bounds.low);
  if (!(width <= 2 * world_extent)) {
    return diagnostics.error(file.named_at,
                             fmt::format("the level is {:.4g} km across, but the world's limit is 2 km "
                                         "from the origin; is 'scale' ({} cm a unit) right?",
                                         width / cm_per_km, file.scale));
  }
  const Vec3 offset = file.offset - (bounds.low + bounds.high) / 2;
  const bool height_fits = std::max(-bounds.low.z, bounds.high.z) <= world_extent;
  diagnostics.error(file.named_at,
                    fmt::format("the level reaches {:.4g} km from the origin, and the world's limit is 2 km; "
                                "'offset: [{}, {}, {}]' would centre it",
                                reach / cm_per_km, std::round(offset.x) + 0.0, std::round(offset.y) + 0.0,
                                height_fits ? file.offset.z : std::round(offset.z)));
}

}  // namespace

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader) {
  const std::size_t errors = reader.diagnostics().error_count();
  if (!reader.map(&node, "level", {"file", "scale", "up", "offset", "cell"})) return std::nullopt;
  LevelFile file{.scale = reader.number_in(&node, level_scale),
                 .y_up = reader.choice(find(&node, "up"), "'up' axis", {"y", "z"}) != 1};
  const std::vector<double> offset = reader.numbers(find(&node, "offset"), level_offset, 3, 3);
  if (!offset.empty()) file.offset = {offset[0], offset[1], offset[2]};
  const Node* path = reader.required(node, "file", "a level");
  if (path == nullptr) return std::nullopt;
  if (path->text.empty() || !is_printable(path->text)) {
    reader.mismatch(*path, "file", "a path");
    return std::nullopt;
  }
  file.path = path_from(path->text, path->at);
  file.named_at = path->at;
  if (format_of(file, reader.diagnostics()) != nullptr && find(&node, "cell") != nullptr) {
    reader.error(*find(&node, "cell"), "'cell' is for grid maps; a mesh takes 'scale'");
  }
  return reader.diagnostics().error_count() == errors ? std::optional{file} : std::nullopt;
}

std::vector<Triangle> load_triangles(const LevelFile& file, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  const MeshFormat* format = format_of(file, diagnostics);
  std::optional<std::string> bytes = read_bytes(file.path, max_level_bytes, file.named_at, diagnostics);
  if (format == nullptr || !bytes) return {};
  const Source* source = diagnostics.add_source({file.path.string(), file.path.parent_path()});
  std::vector<Triangle> triangles = format->parse(std::move(*bytes), source, diagnostics);
  if (diagnostics.error_count() > errors) return {};
  if (triangles.empty()) {
    diagnostics.error(file.named_at, fmt::format("{} has no faces", in_quotes(source->name)));
    return {};
  }
  Bounds bounds;
  for (Triangle& triangle : triangles) {
    triangle = to_world(triangle, file);
    bounds = merged(merged(bounds, bounds_of(triangle.a, triangle.b)), {triangle.c, triangle.c});
  }
  check_extent(bounds, file, diagnostics);
  return triangles;
}

}  // namespace infinity
