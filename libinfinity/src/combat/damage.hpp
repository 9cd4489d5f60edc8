#pragma once

#include <vector>

#include "spatial/world.hpp"
#include "state/hit.hpp"

namespace infinity {

/// The Damage step: lands all of the tick's hits at once, then settles who died, of them or of a fall.
/// `killing_blows` is a buffer.
void deal_damage(World& world, std::vector<Hit>& hits, std::vector<Hit>& killing_blows);

}  // namespace infinity
