#pragma once

#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// Takes hits that land together through their victims' mitigation and pools, all reading the world as it was
/// before any of them. It leaves in each its `raw`, `absorbed` and `amount`; `deal_damage` takes the health.
void pass_pools(World& world, std::vector<Hit>& hits);

/// Adds to one of `KitNames::pools`, or takes from it, if the combatant has it.
void gain(World& world, Slot slot, std::int32_t pool, double amount);

/// Holds health and each pool to its maximum.
void clamp_pools(const Model& model, Combatant& self);

/// Regenerates up to the next tick. Health that would run out is queued as a hit.
void regenerate(World& world, Slot slot);

}  // namespace infinity
