#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "collision/shapes.hpp"
#include "scenario/reader.hpp"

namespace infinity {

inline constexpr Parameter level_scale{"scale", Unit::Length, 100, 1e-6, 1e6};

/// An arena's `level`.
struct LevelFile {
  std::filesystem::path path;
  Location named_at;
  double scale = level_scale.fallback;  ///< cm for each unit of the file
  bool y_up = true;
  Vec3 offset;
};

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader);

/// In the world's frame, wound so that `cross(b - a, c - a)` points out of the side that the file calls the
/// front.
std::vector<Triangle> load_triangles(const LevelFile& file, Diagnostics& diagnostics);

}  // namespace infinity
