#pragma once

#include <span>
#include <string>

#include "engine/model/brain.hpp"

namespace infinity {

/// The brains as one graph in Graphviz's language: a box for each state, with its tasks, and an arrow for
/// each rule, with its guard.
std::string graphviz_text(std::span<const Brain* const> brains);

/// The same as a Mermaid flowchart.
std::string mermaid_text(std::span<const Brain* const> brains);

}  // namespace infinity
