#pragma once

#include "engine/action/use.hpp"

namespace infinity {

/// The Act step: advances each living combatant's running actions, and starts those that its intent presses.
void act(World& world, std::span<const Intent> intents, Effects effects);

/// Ends everything that a combatant is running. Its projectiles fly on.
void halt_actions(World& world, Slot slot);

/// The same, but for the actions that are not `interruptible`.
void interrupt_actions(World& world, Slot slot);

/// Sets `running_kinds` from the phases of its actions.
void note_running_kinds(std::span<const ActionSpec> specs, Combatant& self);

}  // namespace infinity
