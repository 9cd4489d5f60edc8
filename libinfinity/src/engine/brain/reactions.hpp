#pragma once

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// Presses the action of each reaction whose guard has turned true, in place of any task's press of it.
void run_reactions(Turn& turn);

}  // namespace infinity
