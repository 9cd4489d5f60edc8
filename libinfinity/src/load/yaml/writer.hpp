#pragma once

#include <string>

#include "load/yaml/node.hpp"

namespace infinity {

// In these a quoted scalar is text, and any other is a number or a flag. What they write reads back as the
// same tree.

std::string write_yaml(const Node& map);

/// YAML on one line.
std::string write_flow(const Node& node);

std::string write_json(const Node& node);

/// Whether YAML reads `text` as that same text without quotes, in a block and in brackets.
bool is_plain_text(std::string_view text);

}  // namespace infinity
