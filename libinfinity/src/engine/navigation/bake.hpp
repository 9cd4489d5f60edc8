#pragma once

#include "engine/collision/level.hpp"
#include "engine/model/nav_mesh.hpp"
#include "engine/model/stats.hpp"

namespace infinity {

constexpr Build build_of(const Stats& stats) {
  return {stats.radius, 2 * stats.half_height, stats.step_height, stats.walkable_normal_z};
}

/// The mesh has no polygons if the build can stand nowhere.
NavMesh bake(const Level& level, const Build& build);

/// Bakes on the first call, while other callers wait. Later calls take no lock.
const NavMesh& mesh_of(const LazyNavMesh& lazy, const Level& level);

}  // namespace infinity
