#pragma once

#include <vector>

#include "infinity/authoring.hpp"

namespace infinity {

// An entry's description is the first sentence of the comment above it.

/// In the order written.
std::vector<CatalogEntry> builtin_characters();
std::vector<CatalogEntry> builtin_brains();

/// In the order of their names.
std::vector<CatalogEntry> shipped_scenarios();

}  // namespace infinity
