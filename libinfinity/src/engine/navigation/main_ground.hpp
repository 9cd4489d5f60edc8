#pragma once

#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

/// The connected ground, without drops, that most looks like the floor that a level is played on.
MainGround find_main_ground(const NavMesh& mesh);

/// The place that lies a share, from 0 up to 1, of the way through those of a ground that has any.
Vec3 place_at(const MainGround& ground, double share);

}  // namespace infinity
