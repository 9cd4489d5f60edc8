#pragma once

#include <vector>

#include "engine/spatial/world.hpp"

namespace infinity {

/// Before Sense: spawns the members who are due, counts who is in each zone, and opens and shuts the named
/// boxes. `entering` is a buffer.
void update_objectives(World& world, std::vector<Slot>& entering);

/// Gives the tick to each team that ends it alone in a zone.
void hold_zones(World& world);

/// Ends the match if a guard of `match.win` holds as the tick ends.
void judge_objectives(World& world);

}  // namespace infinity
