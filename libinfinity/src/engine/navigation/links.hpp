#pragma once

#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

/// Gives a baked tile its portals into the tiles round it, and its drops. It changes no other tile.
void link_tile(const NavMesh& mesh, Collision& collision, Tile& tile);

}  // namespace infinity
