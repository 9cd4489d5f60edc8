#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "collision/level.hpp"
#include "scenario/reader.hpp"

namespace infinity {

struct Arena {
  std::shared_ptr<const Level> level;  ///< absent after an error
  std::optional<Vec2> floor;           ///< its size
  bool fence = false;
};

/// With `ready_triangles`, those stand for the level's file, which is not read.
Arena read_arena(const Node* node, std::optional<std::vector<Triangle>> ready_triangles, Reader& reader);

}  // namespace infinity
