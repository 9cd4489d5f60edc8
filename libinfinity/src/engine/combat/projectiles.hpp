#pragma once

#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// Sweeps every projectile through one tick, and removes those that are spent.
void fly_projectiles(World& world, std::vector<Hit>& hits);

}  // namespace infinity
