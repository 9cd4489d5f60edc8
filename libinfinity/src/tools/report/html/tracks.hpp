#pragma once

// A recording's frames, combatant by combatant, for page/data/fight.js.

#include <string>

#include "tools/report/html/excerpt.hpp"

namespace infinity {

/// x, y, z and yaw in whole cm and degrees, as second differences.
std::string packed_poses(const Recording& recording, const Excerpt& excerpt);

/// Every change of being alive, state, pattern, target or health, at its exact tick.
std::string packed_conditions(const Recording& recording, const Excerpt& excerpt);

}  // namespace infinity
