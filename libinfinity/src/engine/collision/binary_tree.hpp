#pragma once

#include <span>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include "engine/collision/bounds_lanes.hpp"

namespace infinity {

/// No tree from `organise` has more levels.
inline constexpr std::size_t deepest_binary_tree = 96;

/// Fills an empty tree with some of the primitives, whose ids it reorders. Each leaf's `dataAsInt` is one.
void organise(btDbvt& tree, std::span<PrimitiveId> ids, std::span<const Bounds> primitives);

}  // namespace infinity
