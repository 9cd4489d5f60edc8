#pragma once

#include <vector>

#include "engine/model/action_spec.hpp"
#include "load/scenario/stat_scope.hpp"

namespace infinity {

/// A character's `actions`, sorted by name. One that is in error is kept, so that its name stays known.
std::vector<ActionSpec> read_actions(const Node* actions, const StatScope& stats, Reader& reader);

}  // namespace infinity
