#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/collision/level.hpp"
#include "load/levels/geometry.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

struct Arena {
  std::shared_ptr<const Level> level;  ///< absent after an error
  std::optional<Vec2> floor;           ///< its size
  bool fence = false;
  std::optional<LevelSummary> file;  ///< its boxes are the last of the level's
  bool is_open = false;              ///< it has no boxes and no level file
};

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader);

/// With `ready`, the whole geometry of an earlier load of this arena, the level's file is not read.
Arena read_arena(const Node* node, std::optional<Geometry> ready, Reader& reader);

}  // namespace infinity
