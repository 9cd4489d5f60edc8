#pragma once

#include <vector>

#include "spatial/world.hpp"
#include "state/hit.hpp"

namespace infinity {

/// Sweeps every projectile through one tick, and removes those that are spent.
void fly_projectiles(World& world, std::vector<Hit>& hits);

}  // namespace infinity
