#pragma once

#include <compare>

#include "engine/model/stats.hpp"

namespace infinity {

/// All of a character that decides where it can walk. Characters of one build share a mesh.
struct Build {
  double radius = 0;
  double height = 0;
  double step_height = 0;
  double walkable_normal_z = 0;
  double max_drop = 0;

  auto operator<=>(const Build&) const = default;
};

constexpr Build build_of(const Stats& stats) {
  return {stats.radius, 2 * stats.half_height, stats.step_height, stats.walkable_normal_z, stats.max_drop};
}

}  // namespace infinity
