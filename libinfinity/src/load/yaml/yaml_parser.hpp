#pragma once

#include <cstddef>
#include <string_view>

#include "load/yaml/node.hpp"

namespace infinity {

/// The tree of the one YAML document in `text`, which is checked UTF-8 and begins at `start`. Aliases and
/// `<<` are expanded. The nodes are added to `node_count`, which all of a scenario's files share. A syntax
/// error or a limit stops the load.
NodePtr parse_yaml(std::string_view text, const Location& start, std::size_t& node_count,
                   Diagnostics& diagnostics);

/// Adds to `node_count`, and stops the load if that passes the limit.
void count_nodes(std::size_t added, std::size_t& node_count, const Location& at, Diagnostics& diagnostics);

}  // namespace infinity
