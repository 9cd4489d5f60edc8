#pragma once

#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// Moves each aura with its carrier, lands every pulse that has fallen due, and removes the areas that are
/// over.
void pulse_areas(World& world, std::vector<Hit>& hits);

}  // namespace infinity
