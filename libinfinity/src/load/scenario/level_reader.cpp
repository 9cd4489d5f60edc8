#include "load/scenario/level_reader.hpp"

#include <fmt/core.h>

namespace infinity {
namespace {

void check_keys_suit(LevelFormat format, const Node& node, Reader& reader) {
  const auto refuse = [&](std::string_view key, std::string_view reason) {
    if (const Node* value = find(&node, key))
      reader.error(*value, fmt::format("'{}' is for {}", key, reason));
  };
  if (format != LevelFormat::Grid) return refuse("cell", "grid maps; a mesh takes 'scale'");
  refuse("scale", "meshes; a grid map takes 'cell'");
  refuse("up", "meshes; a grid map always lies flat");
}

}  // namespace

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

}  // namespace infinity
