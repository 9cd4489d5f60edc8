#pragma once

#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

struct Drop {
  std::size_t from = 0;  ///< a polygon of the upper tile
  Portal portal;
};

/// The stretches of one baked tile's rim at which the build can step off and land in another, or in the same.
std::vector<Drop> find_drops(const NavMesh& mesh, Collision& collision, const Tile& upper, const Tile& lower);

}  // namespace infinity
