#pragma once

// How the move tasks get round what is in their way. Without a navigator, every way is straight and no target
// is out of sight.

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// The way to walk in this tick to get to `goal`: the route's, or `straight` if it has no bend.
Vec2 way_to(Turn& turn, Vec3 goal, Vec2 straight, bool any_height = false);

/// The way to walk in this tick to get to the target.
Vec2 way_to_target(Turn& turn);

/// The way to walk in this tick to get away from the target.
Vec2 way_from_target(Turn& turn);

/// Whether ground at that height is too far above or below to be the one it is on.
bool is_other_floor(const Turn& turn, double height);

/// Whether geometry hides the target. Losing sight is noticed a few times a second, regaining it at once.
bool has_lost_sight(Turn& turn);

/// Whether a wall or more than `reach` of height lies between the two capsules.
bool is_cut_off(Turn& turn, double reach);

}  // namespace infinity
