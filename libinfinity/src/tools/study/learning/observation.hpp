#pragma once

// What an agent of `infinity.env` is shown. docs/learning.md lists it.

#include <span>
#include <string>
#include <vector>

#include "engine/spatial/world.hpp"

namespace infinity {

struct ObservationShape {
  std::size_t actions = 0;  ///< the most that any agent has
  std::size_t enemies = 0;
  std::size_t allies = 0;
  std::size_t rays = 0;
};

std::vector<std::string> feature_names(const ObservationShape& shape);

/// Writes observations, and keeps its memory between them.
class Observations {
 public:
  explicit Observations(const ObservationShape& shape) : shape_(shape) {}

  /// Writes a number for each of `feature_names`, and returns their end. `shown` gets whom they describe: the
  /// nearest enemies and then the nearest allies, with nobody in a place that is empty.
  float* write(const World& world, Slot slot, float* out, std::span<LifeId> shown);

 private:
  float* write_nearest(const World& world, Slot slot, Vec2 forward, bool allies, float* out,
                       std::span<LifeId> shown);

  ObservationShape shape_;
  std::vector<std::pair<double, std::int32_t>> nearest_;  ///< squared distances and ranks
};

}  // namespace infinity
