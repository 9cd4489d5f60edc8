#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/collision/shapes.hpp"

namespace infinity {

struct Primitives;

/// The static geometry of a scenario. It never changes, so every thread shares one.
class Level {
 public:
  Level(std::vector<Box> boxes, std::vector<Triangle> triangles);

  std::span<const Box> boxes() const { return boxes_; }
  std::span<const Triangle> triangles() const { return triangles_; }

  /// Encloses all the geometry; empty if there is none.
  const Bounds& bounds() const { return bounds_; }

  /// The geometry as the native back end reads it.
  const Primitives& primitives() const { return *primitives_; }

 private:
  std::vector<Box> boxes_;
  std::vector<Triangle> triangles_;
  Bounds bounds_;
  std::shared_ptr<const Primitives> primitives_;
};

}  // namespace infinity
