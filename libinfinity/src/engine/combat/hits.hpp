#pragma once

#include <span>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// The Hit step: shots, beams, strikes and areas find their victims, where those stand after the move.
void find_hits(World& world, std::span<const HitRequest> requests, std::vector<Hit>& hits);

}  // namespace infinity
