#pragma once

#include "engine/brain/senses.hpp"

namespace infinity {

/// Puts a new life's brain in its start state.
void wake_brain(World& world, Slot slot);

/// Follows the first true rule from state to state, as far as one tick allows.
void follow_rules(World& world, const Senses& senses);

/// The same for a brain that is not `is_plain`, whose parents also choose and whose states need their tokens.
void follow_nested_rules(World& world, const Senses& senses);

/// Gives a combatant that has just died one last scan of its `any` rules.
void follow_last_rule(World& world, Slot slot);

}  // namespace infinity
