#pragma once

#include "scenario/arena.hpp"
#include "scenario/teams.hpp"

namespace infinity {

/// Fills in the teams' spawn areas and the members' starts, as written and swapped.
void place_members(const Lineup& lineup, const Arena& arena, Model& model, Diagnostics& diagnostics);

}  // namespace infinity
