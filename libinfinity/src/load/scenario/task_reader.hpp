#pragma once

#include <vector>

#include "engine/model/brain.hpp"
#include "load/scenario/guard_reader.hpp"

namespace infinity {

/// A state's `do` (`pattern` is `none`) or a pattern. The tasks whose parameters can change are added to
/// `live`.
std::vector<Task> read_tasks(const Node* node, std::int32_t pattern, const BrainScope& scope,
                             std::vector<LiveTask>& live, Reader& reader);

}  // namespace infinity
