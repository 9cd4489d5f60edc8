#pragma once

#include <vector>

#include "engine/collision/shapes.hpp"

namespace infinity::test {

/// 36 m square around the origin: uneven ground, an outer wall, and three slanting walls with gaps at
/// alternate ends, so that the way across X is a zigzag.
std::vector<Triangle> maze();

}  // namespace infinity::test
