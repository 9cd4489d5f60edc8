#pragma once

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// A brain that approaches may attack in a state with no move task, and so stand swinging at a wall or at a
/// target that walks away. This walks on until the weapon that the task presses would land.
void close_in(Turn& turn, const task::Press& press);

/// Cover is no use to one whose `good_shot` guard saves its last rounds for a nearer target, so it walks on.
void leave_cover_to_shoot(Turn& turn, const task::Press& press);

}  // namespace infinity
