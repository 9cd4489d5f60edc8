#pragma once

#include "engine/spatial/world.hpp"

namespace infinity {

/// The Sense step: counts the teams, and has each living combatant keep or choose its target.
void sense(World& world);

}  // namespace infinity
