#pragma once

// Writes numbers into a table's file, and leaves all else in it as it is.

#include <cstddef>
#include <span>
#include <string>

#include "load/sheets/sheet.hpp"

namespace infinity {

struct CellEdit {
  std::size_t row = 0;  ///< among the sheet's
  std::size_t column = 0;
  std::string number;   ///< as a scenario spells it, without a unit: the cell keeps its own
  std::string refusal;  ///< why it was not written, once that was tried
};

/// How a text file spells its cells.
struct SheetSpelling {
  std::string encoding;  ///< empty if none was named
  bool has_decimal_comma = false;
};

/// `sheet` was read from `bytes`. The edits of a row are in the order of their columns.
std::string edited_sheet(std::string bytes, const Sheet& sheet, const SheetSpelling& spelling,
                         std::span<CellEdit> edits, const Source* source, Diagnostics& diagnostics);

/// The part of that for an .xlsx file.
std::string edited_workbook(std::string_view bytes, const Sheet& sheet, std::span<CellEdit> edits,
                            const Source* source, Diagnostics& diagnostics);

/// What follows the number in a cell, such as ` m/s`; empty if it holds no number.
std::string_view suffix_in(std::string_view cell);

}  // namespace infinity
