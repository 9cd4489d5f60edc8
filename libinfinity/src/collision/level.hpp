#pragma once

#include <span>
#include <vector>

#include "collision/shapes.hpp"

namespace infinity {

/// The static geometry of a scenario. It never changes, so every thread shares one.
class Level {
 public:
  Level(std::vector<Box> boxes, std::vector<Triangle> triangles);

  std::span<const Box> boxes() const { return boxes_; }
  std::span<const Triangle> triangles() const { return triangles_; }

  /// Encloses all the geometry; empty if there is none.
  const Bounds& bounds() const { return bounds_; }

 private:
  std::vector<Box> boxes_;
  std::vector<Triangle> triangles_;
  Bounds bounds_;
};

}  // namespace infinity
