#pragma once

// What kits add to a tick. Each of these needs `World::kits`.

#include <span>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"
#include "engine/state/intent.hpp"

namespace infinity {

/// Gives new lives their starting effects, and runs their `spawn` triggers.
void start_kits(World& world, std::span<const Slot> slots);

/// Before Decide: works out the states' `stats` that are no constants, and the terms of actions.
void update_live_stats(World& world);

/// After Decide: takes out of each intent what an effect blocks.
void block_intents(const World& world, std::span<Intent> intents);

/// The Damage step, in place of `deal_damage`: lands the tick's hits, pulses and outcomes together, then what
/// answers them, and then regenerates.
void resolve_kits(World& world, std::span<const Hit> hits);

/// Lands all that is queued, and then, round by round, the triggers and effects that answer it.
void land_rounds(World& world);

/// Takes a combatant that a host has removed out of the effects and deaths that name it.
void forget_source(State& state, Slot slot);

}  // namespace infinity
