#pragma once

#include <string>
#include <vector>

#include "load/scenario/reader.hpp"
#include "load/sheets/sheet.hpp"

namespace infinity {

/// Where the cells of a table's column go in a character.
struct SheetColumn {
  std::size_t index = 0;
  SheetCell heading;
  std::vector<std::string> path;  ///< of keys; empty if the column is left out
  std::string unit;               ///< from a heading such as `Range (m)`
  bool is_extra = false;          ///< neither mapped nor named after a key, so text in it is no error

  bool takes_text = false;

  std::string dotted_path() const;
};

/// Whether `columns`, the table's map from headings to paths, has it, or it names a key by itself.
bool is_expected_heading(std::string_view heading, const Node* columns, const Reader& reader);

/// Every column but the first, which holds the names.
std::vector<SheetColumn> columns_of(const Sheet& sheet, const Node* columns, Reader& reader);

/// Unreal and Excel write flags as `True` and `FALSE`. They become 1 and 0; any other text stays.
std::string_view flag_as_number(std::string_view cell);

}  // namespace infinity
