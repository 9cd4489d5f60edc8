#pragma once

#include "engine/spatial/world.hpp"

namespace infinity {

/// The candidate that a `targeting` map prefers, or `none` if nobody passes its `where`. Ties go to the
/// nearer. It changes nothing, and tells the observer of each candidate.
Slot best_scored_target(const World& world, Slot slot, const TargetScoring& scoring);

}  // namespace infinity
