#pragma once

#include "load/scenario/arena.hpp"
#include "load/scenario/teams.hpp"

namespace infinity {

/// Fills in the teams' spawn areas and the members' starts, as written and swapped.
void place_members(const Lineup& lineup, const Arena& arena, Model& model, Diagnostics& diagnostics);

}  // namespace infinity
