#pragma once

// How the move tasks get round what is in their way. Without a navigator, every way to a goal is straight and
// no target is out of sight.

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// The way to walk in this tick to get to `goal`: the route's, or `straight` if it has no bend.
Vec2 way_to(Turn& turn, Vec3 goal, Vec2 straight, bool any_height = false);

/// The way to walk in this tick to get to the target.
Vec2 way_to_target(Turn& turn);

/// The way to walk in this tick to get away from the target.
Vec2 way_from_target(Turn& turn);

/// The part of `must_follow_route` that is not needed in every tick.
bool check_weaving(Turn& turn, double near_distance);

/// Whether a weaving task has to walk `way_to_target` instead: because geometry hides the target, or because
/// the target is further than `near` and the way to it is not open.
inline bool must_follow_route(Turn& turn, double near_distance) {
  const Route& route = turn.mind.route;
  return turn.world.navigator != nullptr && (route.is_detour || turn.world.now() >= route.sight_due) &&
         check_weaving(turn, near_distance);
}

/// Whether ground at that height is too far above or below to be the one it is on.
bool is_other_floor(const Turn& turn, double height);

/// Whether geometry hides the target. Losing sight is noticed a few times a second, regaining it at once.
bool has_lost_sight(Turn& turn);

/// Whether a wall or more than `reach` of height lies between the two capsules.
bool is_cut_off(Turn& turn, double reach);

}  // namespace infinity
