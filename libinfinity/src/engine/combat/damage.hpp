#pragma once

#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// The Damage step: lands all of the tick's hits at once, then settles who died, of them or of a fall.
/// `killing_blows` is a buffer.
void deal_damage(World& world, std::vector<Hit>& hits, std::vector<Hit>& killing_blows);

/// In its place, before Sense, for a host that owns health: the hits have landed since the last tick, and
/// whoever has no health left dies.
void note_damage(World& world, std::vector<Hit>& hits, std::vector<Hit>& killing_blows);

/// A death that is nobody's doing.
void end_life(World& world, Slot slot);

/// Before such a host's reports replace health: counts what the hits exceed the last reported health by.
void note_overkill(State& state, std::vector<Hit>& hits);

}  // namespace infinity
