#pragma once

#include <span>
#include <string_view>

#include "engine/spatial/world.hpp"

namespace infinity {

/// Fills a slot with a combatant who has not yet lived. It reuses the slot's memory.
void enlist(const Model& model, State& state, Slot slot, std::string_view name, TypeIndex type,
            TeamIndex team);

/// Numbers the combatants as `State::by_name` has them.
void rank_by_name(State& state);

/// Takes those whose slots were kept for them into the match, ready for `spawn`.
void make_present(World& world, std::span<const Slot> slots);

/// Starts a new life for each of these combatants, who first act in tick `born`.
void spawn(World& world, std::span<const Slot> slots, Ticks born);

}  // namespace infinity
