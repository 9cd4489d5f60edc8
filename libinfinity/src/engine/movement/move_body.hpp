#pragma once

#include "engine/movement/walker.hpp"
#include "engine/state/intent.hpp"
#include "engine/state/motion.hpp"

namespace infinity {

/// What is the same for every body.
struct Physics {
  Clock clock;
  double gravity = 0;  ///< cm/s^2
  double bottom = 0;   ///< the height of the level's lowest point
};

/// One tick of one body among the level's geometry, as if it were alone.
void move_body(const Walker& walker, Body& body, const Intent& intent, const Motion& motion,
               const Physics& physics);

/// Walks a body by `displacement` and leaves its velocity as it is.
void shove(const Walker& walker, Body& body, Vec2 displacement, const Intent& intent, const Physics& physics);

}  // namespace infinity
