#pragma once

// Finds the table among the rows of a text file or a worksheet.

#include <cstddef>
#include <functional>

#include "load/sheets/sheet.hpp"

namespace infinity {

struct RawRow {
  SheetRow cells;         ///< up to the last that is not blank; empty after the last row
  std::size_t width = 0;  ///< with the blank ones at its end
};

/// Gives the rows that are not blank, in order.
using NextRow = std::function<RawRow()>;

/// Enough to get past any title and see the shape of the rows.
inline constexpr std::size_t sampled_rows = 30;

struct Layout {
  std::size_t header = 0;    ///< among the rows that are not blank
  std::size_t expected = 0;  ///< headings
  std::size_t headings = 0;  ///< 0 if there is no header
  std::size_t fitting = 0;   ///< rows below that have values, and no more than there are headings
};

Layout find_layout(const NextRow& next, const IsExpected& is_expected);

/// Fills in the sheet's header and rows. `next` starts at the top again, and `layout` has a header.
void read_rows(const NextRow& next, const Layout& layout, Sheet& sheet, Diagnostics& diagnostics);

}  // namespace infinity
