#pragma once

#include <optional>

#include "engine/collision/collision.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {

/// Where a running beam meets the level or ends, or what a pull holds; nothing for any other action.
std::optional<Vec3> far_end(const Model& model, const State& state, const Combatant& self, ActionIndex action,
                            Collision& collision);

}  // namespace infinity
