#pragma once

#include "engine/core/vector.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// From Act to Hit: a hitscan pellet, a strike, a pull's trace or one tick of a beam, to be resolved once
/// everyone has moved.
struct HitRequest {
  Slot owner = none;
  ActionIndex action = 0;
  Vec3 origin;
  Vec3 direction;  ///< unit
};

/// From Hit to Damage.
struct Hit {
  Slot victim = none;
  Slot by = none;
  ActionIndex action = none;
  double amount = 0;  ///< negative heals
  bool headshot = false;
  Vec2 push;              ///< added to the victim's velocity
  std::size_t order = 0;  ///< its place among the tick's hits, as the last key when they are sorted
};

}  // namespace infinity
