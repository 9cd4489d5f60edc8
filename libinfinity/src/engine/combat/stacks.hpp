#pragma once

#include <span>

#include "engine/spatial/world.hpp"

namespace infinity {

/// Up to this many who spawn in one spot start there, and push each other apart.
inline constexpr std::size_t largest_stack = 32;

/// Stands the members of each larger stack side by side around their spot. Pushing would take seconds, and
/// work that grows with the square of their number. The caller updates `world.bodies`.
void spread_stacks(World& world, std::span<const Slot> slots);

}  // namespace infinity
