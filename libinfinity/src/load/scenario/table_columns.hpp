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
  std::string unit;               ///< of its bare numbers
  bool is_extra = false;          ///< neither mapped nor named after a key, so text in it is no error
  bool has_own_unit = false;  ///< from a heading such as `Range (m)` or a row of units, and not from `units`
  bool takes_text = false;
  const keys::Key* key = nullptr;  ///< that the path ends in, unless it is a stat of the user's own
  /// It goes nowhere, or to a stat of the user's own, and nothing has said so: no mapping and no warning.
  bool is_spare = false;
  bool has_numbers = false;  ///< known only if it is spare

  std::string dotted_path() const;
};

/// Whether `table`, an item of `tables`, mentions the heading, or it names a key by itself.
bool is_expected_heading(std::string_view heading, const Node& table, const Reader& reader);

/// Every column but the one that holds the names. `columns` is the table's map from headings to paths.
std::vector<SheetColumn> columns_of(const Sheet& sheet, std::size_t names, const Node* columns,
                                    Reader& reader);

/// `Range (m)` is `Range` in `m`. What is in the brackets must be a unit.
std::pair<std::string_view, std::string_view> name_and_unit(std::string_view heading);

/// Whether the heading names a key of a character by itself.
bool is_key_heading(std::string_view heading, const Reader& reader);

/// Unreal and Excel write flags as `True` and `FALSE`. They become 1 and 0; any other text stays.
std::string_view flag_as_number(std::string_view cell);

}  // namespace infinity
