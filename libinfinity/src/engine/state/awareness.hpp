#pragma once

#include <vector>

#include "engine/state/mind.hpp"

namespace infinity {

/// An enemy as it was last sensed.
struct Belief {
  LifeId who;
  Vec3 position;
  double yaw = 0;
  double health = 0;
  StateIndex state = 0;
  bool grounded = false;
  Ticks sensed = long_ago;  ///< by any means
  Ticks seen = long_ago;    ///< with its own eyes
};

/// Where a target was believed to be in one tick.
struct Glimpse {
  Vec3 position;
  Vec3 velocity;
};

/// What a combatant has sensed in this life. Each part stays as it starts unless its SenseSpec needs it.
struct Awareness {
  /// At most `most_beliefs`. One about a life that is over counts for nothing, and may stay until the next
  /// look.
  std::vector<Belief> beliefs;
  Ticks oldest = 0;   ///< no belief was sensed earlier
  Ticks updated = 0;  ///< the latest Sense step
  Time look_due = 0;
  Ticks looked = long_ago;
  Ticks sighted = long_ago;  ///< when it last saw an enemy
  Ticks heard = long_ago;    ///< the first tick in which it knew of `noise`
  Vec3 noise;
  LifeId tracked;  ///< the target of `trail`
  Ticks acquired = 0;
  std::vector<Glimpse> trail;  ///< a ring indexed by (tick - acquired) / stride
  Vec3 home;                   ///< where this life began

  /// Whether that enemy was checked and seen in the latest Sense step.
  bool has_in_sight(const Belief& belief) const { return belief.seen == updated; }
};

}  // namespace infinity
