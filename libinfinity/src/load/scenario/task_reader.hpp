#pragma once

#include <vector>

#include "engine/model/task.hpp"
#include "load/scenario/guard_reader.hpp"

namespace infinity {

/// A state's `do` or a pattern.
std::vector<Task> read_tasks(const Node* node, const BrainScope& scope, Reader& reader);

}  // namespace infinity
