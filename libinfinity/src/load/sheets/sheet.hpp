#pragma once

#include <functional>
#include <string>
#include <vector>

#include "load/sheets/delimited.hpp"

namespace infinity {

/// A table as a spreadsheet or an engine exports it, without its titles, margins and blank rows.
struct Sheet {
  char separator = ',';
  SheetRow header;             ///< its first cell heads the names; any may be empty
  std::vector<SheetRow> rows;  ///< each has a first cell, and none is longer than the header
};

/// Finds the separator and the header, for which it helps to know which headings are expected. A fault that
/// leaves no table stops the load.
Sheet read_sheet(std::string bytes, const std::function<bool(std::string_view)>& is_expected,
                 const Source* source, Diagnostics& diagnostics);

}  // namespace infinity
