#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "engine/model/parameter.hpp"
#include "load/levels/geometry.hpp"
#include "load/levels/level_parts.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

inline constexpr Parameter level_scale{
    "scale", Unit::Length, 100,
    1e-6,    1e6,          "centimetres in one unit of a mesh: 100 for metres, 1 for centimetres"};
inline constexpr Parameter level_cell{"cell", Unit::Length, 100, 1, 1e5, "the side of a grid map's cell"};
/// An offset must be able to bring a level back from wherever its makers left it.
inline constexpr Parameter level_offset{"offset", Unit::Length, 0, -1e12, 1e12, "added after scaling"};

enum class LevelFormat : std::uint8_t { Obj, Gltf, Grid };

/// By the extension, in any case.
std::optional<LevelFormat> level_format_of(const std::filesystem::path& path);

/// An arena's `level`.
struct LevelFile {
  std::filesystem::path path;
  LevelFormat format = LevelFormat::Obj;
  Location named_at;
  double scale = level_scale.fallback;
  double cell = level_cell.fallback;
  bool y_up = true;
  Vec3 offset;
  bool has_scale = false;  ///< the user gave it
  NamePatterns include;
  NamePatterns exclude;
};

struct LoadedLevel {
  Geometry geometry;
  std::vector<LevelSummary::Part> parts;
  std::optional<double> stated_scale;  ///< by the file itself
};

/// In the world's frame, where it may not fit; empty after an error. A triangle is wound so that
/// `cross(b - a, c - a)` points out of the side that the file calls the front.
LoadedLevel load_level(const LevelFile& file, Diagnostics& diagnostics);

}  // namespace infinity
