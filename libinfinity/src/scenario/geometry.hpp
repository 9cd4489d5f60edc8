#pragma once

#include <vector>

#include "collision/shapes.hpp"

namespace infinity {

/// What a level is built from.
struct Geometry {
  std::vector<Box> boxes;
  std::vector<Triangle> triangles;
};

}  // namespace infinity
