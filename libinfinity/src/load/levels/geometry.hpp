#pragma once

#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"

namespace infinity {

/// What a level is built from.
struct Geometry {
  std::vector<Box> boxes;
  std::vector<Triangle> triangles;
};

/// What a level's file holds, in the world's frame.
struct LevelSummary {
  std::string file;
  std::size_t triangles = 0;
  std::size_t boxes = 0;
  Bounds bounds;
};

}  // namespace infinity
