#pragma once

#include <span>

#include "engine/spatial/world.hpp"
#include "engine/state/inputs.hpp"

namespace infinity {

/// The Decide step: gives each living combatant its intent, by slot, from its brain, its script or a command,
/// and notes the state that it decided in.
void decide(World& world, std::span<const Inputs::Command> commands, std::span<Intent> intents,
            std::span<StateIndex> decided_in);

}  // namespace infinity
