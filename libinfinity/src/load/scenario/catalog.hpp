#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace infinity {

struct CatalogEntry {
  std::string name;
  std::string description;  ///< the first sentence of the comment above it
};

/// In the order written.
std::vector<CatalogEntry> builtin_characters();
std::vector<CatalogEntry> builtin_brains();

/// In the order of their names.
std::vector<CatalogEntry> shipped_scenarios();

/// A commented scenario to start from, which plays as it is.
std::string starter_scenario(std::string_view name);

}  // namespace infinity
