#pragma once

#include "engine/core/vector.hpp"

namespace infinity {

/// Where a combatant is and how it moves. Only the Move step changes it within a life.
struct Body {
  Vec3 position;  ///< between the feet
  Vec3 velocity;
  double yaw = 0;  ///< degrees, in (-180, 180]
  bool grounded = false;
  bool carried = false;  ///< a dash or a pull moved it in the last tick
};

}  // namespace infinity
