#include "load/sheets/layout.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/format.h>

#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// `int`, `Boolean`, `uint32`, `FName`, `float[]`, `list<int>`
bool is_type_name(const SheetCell& cell) {
  constexpr auto types = std::to_array<std::string_view>(
      {"array", "bool",  "boolean", "byte",   "char",    "decimal", "dict",    "double", "enum",
       "float", "fname", "fstring", "ftext",  "fvector", "int",     "integer", "list",   "long",
       "map",   "num",   "number",  "real",   "short",   "single",  "str",     "string", "tarray",
       "text",  "uint",  "ulong",   "ushort", "varchar", "vector",  "i",       "u",      "f"});
  const auto letters = std::find_if_not(cell.text.begin(), cell.text.end(), is_letter);
  const std::string word = lower_case(std::string{cell.text.begin(), letters});
  const bool is_sized = letters != cell.text.end() && is_digit(*letters);
  return std::find(types.begin(), types.end(), word) != types.end() && (word.size() > 1 || is_sized) &&
         (letters == cell.text.end() || (*letters != ' ' && *letters != '_'));
}

bool has_number(const SheetRow& row) {
  return std::any_of(row.begin(), row.end(), is_numeric);
}

bool is_filled(const SheetCell& cell) {
  return !cell.text.empty();
}

/// A lone type must stand beside another or a label, since `archer,long` may well be a character.
bool is_type_row(const SheetRow& row) {
  const std::ptrdiff_t types = std::count_if(row.begin() + 1, row.end(), is_type_name);
  const bool is_labelled = row[0].text.empty() || is_type_name(row[0]) || lower_case(row[0].text) == "type";
  return !has_number(row) && (types > 1 || is_labelled) &&
         2 * types > std::count_if(row.begin() + 1, row.end(), is_filled);
}

bool is_unit_row(const SheetRow& row) {
  const std::string label = lower_case(row[0].text);
  const auto is_unit = [](const SheetCell& cell) { return cell.text == "-" || !unit_in(cell.text).empty(); };
  return (label.empty() || label == "-" || label == "unit" || label == "units") && !has_number(row) &&
         std::any_of(row.begin() + 1, row.end(), is_unit);
}

bool has_same_cells(const SheetRow& a, const SheetRow& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const SheetCell& x, const SheetCell& y) { return x.text == y.text; });
}

bool is_comment(const SheetRow& row) {
  if (row[0].text.starts_with("```")) return true;  // round a table that was pasted from Markdown
  return row[0].text.starts_with('#') && !has_number(row);
}

/// For a table that does not start in the first column of its sheet.
void remove_margin(Sheet& sheet) {
  const auto margin_of = [](const SheetRow& row) {
    return std::find_if(row.begin(), row.end(), is_filled) - row.begin();
  };
  std::ptrdiff_t margin = margin_of(sheet.header);
  for (const SheetRow& row : sheet.rows) margin = std::min(margin, margin_of(row));
  sheet.units.resize(sheet.header.size());
  sheet.units.erase(sheet.units.begin(), sheet.units.begin() + margin);
  sheet.header.erase(sheet.header.begin(), sheet.header.begin() + margin);
  for (SheetRow& row : sheet.rows) row.erase(row.begin(), row.begin() + margin);
}

/// Whether the row can be used. A worksheet's rows have no length, so a cell beside the table widens it.
bool fit_row(const RawRow& row, std::size_t headings, Sheet& sheet, Diagnostics& diagnostics) {
  const SheetRow& cells = row.cells;
  if (sheet.separator == '\0') {
    for (std::size_t i = sheet.header.size(); i < cells.size(); ++i)
      sheet.header.push_back({.at = cells[i].at});
  } else if (cells.size() > sheet.header.size()) {
    diagnostics.error(
        cells[sheet.header.size()].at,
        fmt::format("this row has {} cells, but the header has {}; a cell that holds a {} needs quotes",
                    cells.size(), sheet.header.size(), in_quotes({&sheet.separator, 1})));
    return false;
  } else if (cells.size() > 1 && row.width < headings) {
    diagnostics.warning(cells[0].at,
                        fmt::format("this row has only {} of the header's {} cells, so the last are left out",
                                    row.width, headings));
  }
  return true;
}

}  // namespace

// The header is a row without numbers: the one with the most expected headings, then with the most cells.
// Of equals, a title comes before the header and the header before a row of types or numbers.
Layout find_layout(const NextRow& next, const IsExpected& is_expected) {
  Layout best;
  std::size_t width = 0;
  bool in_body = false;
  for (std::size_t i = 0; i < sampled_rows; ++i) {
    const auto [row, row_width] = next();
    if (row.empty()) break;
    Layout here{i};
    for (const SheetCell& cell : row) {
      here.headings += is_filled(cell) ? 1 : 0;
      here.expected += is_expected(cell.text) ? 1 : 0;
    }
    const bool is_body = has_number(row) ||
                         (best.headings > 0 && here.expected == 0 && (is_type_row(row) || is_unit_row(row)));
    const auto rank = [](const Layout& layout) { return std::tuple{layout.expected, layout.headings}; };
    const bool wins_tie = rank(here) == rank(best) && !in_body && here.expected == 0;
    if (!is_body && row.size() > 1 && (rank(here) > rank(best) || wins_tie)) {
      best = here;
      width = row_width;
      in_body = false;
    } else {
      best.fitting += row.size() > 1 && row.size() <= width ? 1 : 0;
      in_body = in_body || is_body;
    }
  }
  return best;
}

void read_rows(const NextRow& next, const Layout& layout, Sheet& sheet, Diagnostics& diagnostics) {
  RawRow header;
  for (std::size_t i = 0; i <= layout.header; ++i) header = next();
  sheet.header = header.cells;
  sheet.header.resize(header.width, {.at = header.cells.back().at});
  for (RawRow row = next(); !row.cells.empty(); row = next()) {
    const Location at = row.cells[0].at;
    diagnostics.count_expansion(row.cells.size(), at);
    if (has_same_cells(row.cells, header.cells) || is_comment(row.cells)) continue;
    if (sheet.rows.empty() && sheet.units.empty() && is_unit_row(row.cells)) {
      sheet.units = std::move(row.cells);
      continue;
    }
    // A row of descriptions may stand between the header and the types.
    const bool is_at_top = sheet.rows.empty() || (sheet.rows.size() == 1 && !has_number(sheet.rows[0]));
    if (is_at_top && is_type_row(row.cells)) {
      if (!sheet.rows.empty())
        diagnostics.warning(sheet.rows[0][0].at, "this row stands above a row of types, so it is left out");
      sheet.rows.clear();
      continue;
    }
    if (sheet.rows.size() == max_table_rows) diagnostics.stop(at, "over the limit of 10,000 rows in a table");
    if (fit_row(row, header.cells.size(), sheet, diagnostics)) sheet.rows.push_back(std::move(row.cells));
  }
  remove_margin(sheet);
}

}  // namespace infinity
