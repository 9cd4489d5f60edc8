#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "load/sheets/cell.hpp"

namespace infinity {

/// A table as a spreadsheet or an engine exports it, without its titles, margins, types and blank rows.
struct Sheet {
  char separator = ',';                        ///< 0 in a workbook
  std::string name;                            ///< in a workbook
  SheetRow header;                             ///< any cell may be empty
  SheetRow units;                              ///< a row such as `,m/s,kg` under the header, if there is one
  std::vector<SheetRow> rows;                  ///< each has a first cell, and none is longer than the header
  std::map<std::size_t, std::size_t> structs;  ///< from the column of a JSON struct's member to the struct's
  std::string part;                            ///< of a workbook's zip file, which holds the cells
  bool is_json = false;
};

/// Whether a heading is one that the reader of the table knows. It helps to find the header.
using IsExpected = std::function<bool(std::string_view)>;

struct SheetOptions {
  IsExpected is_expected;
  std::optional<SheetCell> sheet;     ///< the name of one in a workbook, and where that was written
  std::optional<SheetCell> encoding;  ///< of a text file
};

/// Reads delimited text, JSON or a workbook, which it tells apart by their content. A fault that leaves no
/// table stops the load.
Sheet read_sheet(std::string bytes, const SheetOptions& options, const Source* source,
                 Diagnostics& diagnostics);

}  // namespace infinity
