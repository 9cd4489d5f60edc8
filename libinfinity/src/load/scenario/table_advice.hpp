#pragma once

// Warnings about tables that load, but probably not as their makers meant.

#include <span>
#include <string>
#include <vector>

#include "load/scenario/merge.hpp"
#include "load/scenario/table_columns.hpp"
#include "load/scenario/unread.hpp"

namespace infinity {

/// What it takes to tell, once the whole scenario is known, which of a table's spare columns change nothing.
struct SpareColumns {
  std::vector<SheetColumn> columns;  ///< all of them, since a mapping that is taken is not suggested
  std::string first_row;             ///< its name
};

/// Each such column is named once, with its likely mapping. `words` are those that the scenario reads.
void warn_of_idle_columns(std::span<const SpareColumns> tables, const WordSet& words,
                          const Definitions& characters, Reader& reader);

/// For columns whose every number suggests another unit. `rows` is the map of the table's characters.
void warn_of_implausible_units(std::span<const SheetColumn> columns, const Node& rows,
                               Diagnostics& diagnostics);

/// A heading as a scenario would have it between braces.
std::string as_yaml(std::string_view heading);

}  // namespace infinity
