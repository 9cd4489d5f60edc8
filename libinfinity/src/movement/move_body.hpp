#pragma once

#include "movement/walker.hpp"
#include "state/intent.hpp"
#include "state/motion.hpp"

namespace infinity {

/// One tick of one body among the level's geometry, as if it were alone. `gravity` is in cm/s^2.
void move_body(const Walker& walker, Body& body, const Intent& intent, const Motion& motion, double gravity,
               const Clock& clock);

/// Walks a body by `displacement` and leaves its velocity as it is.
void shove(const Walker& walker, Body& body, Vec2 displacement);

}  // namespace infinity
