#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "infinity/scenario.hpp"
#include "load/levels/geometry.hpp"
#include "load/scenario/tables.hpp"

namespace infinity {

/// What the level and tables of a scenario turned out to hold.
struct DataFiles {
  std::optional<LevelSummary> level;
  std::vector<TableSummary> tables;
  std::vector<SpareColumns> spare_columns;  ///< of each table; their places are valid only during the load
};

/// Like `load_scenario`, but a file without `teams`, which is there to be included, is no error, and nor is a
/// level or a table. Such a file gives no scenario, so ask `has_errors` whether it passed.
LoadResult validate_scenario(std::string_view path_or_shipped_name, const LoadOptions& options = {},
                             DataFiles* files = nullptr);

}  // namespace infinity
