#pragma once

#include "engine/action/use.hpp"

namespace infinity {

/// The unit direction of an action: at its target, with lead and on its arc, if that lives, else along `aim`,
/// else forward. A dash goes along the move input instead. It is then held within the arc, and a ranged
/// weapon adds its user's aim error.
Vec3 take_aim(const Use& use, Vec3 aim);

/// The direction of one pellet: uniform within the action's spread of its aim.
Vec3 pellet_direction(const Use& use);

}  // namespace infinity
