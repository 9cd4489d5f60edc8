#pragma once

#include <string_view>

#include "load/yaml/node.hpp"

namespace infinity {

/// `scenario` with `PATH=VALUE` merged into it, or unchanged after an error. The new nodes are located in a
/// source named after the flag, so what is wrong with them is reported there.
NodePtr apply_override(const NodePtr& scenario, std::string_view assignment, Diagnostics& diagnostics);

/// The index of the `=` that ends the path; `absent` if there is none. One inside a quoted name does not
/// count, and nor does one inside a name that `scenario` has.
std::size_t end_of_path(std::string_view assignment, const Node* scenario = nullptr);

/// The key of the scenario under which an assignment changes something.
std::string_view first_key_of(std::string_view assignment);

}  // namespace infinity
