#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "load/sheets/cell.hpp"
#include "load/sheets/workbook_parts.hpp"
#include "load/text/limits.hpp"

namespace infinity {

/// As many as Excel has.
inline constexpr std::size_t last_sheet_row = 1'048'576;

/// Both count from 1.
struct CellAddress {
  std::size_t row = 0;
  std::size_t column = 0;

  bool is_valid() const {
    return row >= 1 && row <= last_sheet_row && column >= 1 && column <= max_sheet_width;
  }
};

/// `B7`
CellAddress parse_address(std::string_view text);

/// What a cell's format says about the meaning of its number.
struct NumberStyle {
  bool is_date = false;  ///< or a time of day
  bool is_percent = false;
  std::string unit;  ///< as in `0.0 "m/s"`
};

/// Reads the cells of a workbook's sheets, which share its strings and styles.
class WorkbookCells {
 public:
  WorkbookCells(WorkbookParts& parts, const std::map<std::string, PartLink>& links);

  /// Nothing if the element is not a sound cell.
  std::optional<SheetCell> read(pugi::xml_node cell, const Location& at) const;

 private:
  std::vector<std::string> strings_;
  std::vector<NumberStyle> styles_;
};

/// Digits and nothing else.
std::optional<std::size_t> parse_index(std::string_view text, int base = 10);

}  // namespace infinity
