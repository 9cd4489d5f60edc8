#pragma once

// Where to run from a threat.

#include <optional>

#include "engine/collision/collision.hpp"

namespace infinity {

struct RefugeQuery {
  Capsule walker;
  double step_height = 0;
  double speed = 0;  ///< cm/s, the walker's top speed
  Vec2 velocity;
  Vec2 threat;
  double threat_speed = 0;  ///< cm/s
  double danger = 0;        ///< cm between the two axes, within which the threat can strike

  /// How far it looks for a place, in cm.
  double range() const { return 60 * walker.radius; }
};

/// How good it is to run to `end` by way of `bend`. A place counts by its distance from the threat, less a
/// penalty for how far into danger the threat could bring the walker on the way or soon after. So a walker
/// leaves a corner while it can still get past.
double refuge_value(const RefugeQuery& query, Vec2 bend, Vec2 end);

/// The best place that a straight walk reaches. Nothing if there is no ground to go by.
std::optional<Vec3> find_refuge(Collision& collision, const RefugeQuery& query);

}  // namespace infinity
