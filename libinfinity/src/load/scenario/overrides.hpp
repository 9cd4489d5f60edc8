#pragma once

#include <string_view>

#include "load/yaml/node.hpp"

namespace infinity {

/// `scenario` with `PATH=VALUE` merged into it, or unchanged after an error. The new nodes are located in a
/// source named after the flag, so what is wrong with them is reported there.
NodePtr apply_override(const NodePtr& scenario, std::string_view assignment, Diagnostics& diagnostics);

}  // namespace infinity
