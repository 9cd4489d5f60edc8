#pragma once

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// Follows a route to within `stop` of a place, looking ahead unless an earlier task has turned it.
void walk_to(Turn& turn, Vec3 goal, double stop, bool any_height = false);

}  // namespace infinity
