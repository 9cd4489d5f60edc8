#pragma once

#include <vector>

#include "engine/spatial/world.hpp"

namespace infinity {

/// The Rules step: ends the match, or else spawns the summoned and those who are due. `respawning` is a
/// buffer.
void apply_rules(World& world, std::vector<Slot>& respawning);

/// The number of ticks in a match that goes to its time limit.
Ticks time_limit_in_ticks(const Model& model);

void end_match(State& state, EventLog& events, TeamIndex winner, EndReason reason);

}  // namespace infinity
