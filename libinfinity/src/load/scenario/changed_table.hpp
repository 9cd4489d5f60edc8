#pragma once

#include <span>
#include <string>
#include <vector>

#include "load/scenario/shared_load.hpp"

namespace infinity {

struct NumberChange {
  std::string path;
  std::vector<std::string> keys;  ///< that the path stands for
  double value = 0;               ///< in the scenario's plain numbers
  bool is_needed = true;          ///< otherwise the scenario has that value already, and will keep it
};

struct ChangedTable {
  std::string file;  ///< that it is a copy of
  std::string bytes;
  std::vector<std::string> left_out;  ///< for each needed change that no cell can hold, its path and why
};

/// A copy of the one table that gives those numbers, with the changes in their cells. It stops the load if no
/// table gives any, or several do.
ChangedTable changed_table(const LoadedParts& parts, std::span<const NumberChange> changes,
                           Diagnostics& diagnostics);

}  // namespace infinity
