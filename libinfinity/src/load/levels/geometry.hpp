#pragma once

#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "infinity/authoring.hpp"

namespace infinity {

/// What a level is built from.
struct Geometry {
  std::vector<Box> boxes;
  std::vector<Triangle> triangles;
};

}  // namespace infinity
