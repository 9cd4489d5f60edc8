#include "load/sheets/sheet.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "load/sheets/sheet_number.hpp"
#include "load/text/limits.hpp"

namespace infinity {
namespace {

using IsExpected = std::function<bool(std::string_view)>;

/// Enough to get past any title and see the shape of the rows.
constexpr std::size_t sampled_rows = 30;

/// A guess at how a file is laid out.
struct Layout {
  char separator = ',';
  std::size_t header = 0;    ///< among the rows that are not blank
  std::size_t expected = 0;  ///< headings
  std::size_t headings = 0;  ///< 0 if there is no header
  std::size_t fitting = 0;   ///< rows below that have values, and no more than there are headings
};

/// The header is a row without numbers: the one with the most expected headings, then with the most cells.
/// Of equals, a title comes before the header and the header before a row of numbers.
Layout layout_with(char separator, std::string_view text, const IsExpected& is_expected) {
  RowSplitter splitter{text, separator, {}};
  Layout best{separator};
  std::size_t width = 0;
  bool past_numbers = false;
  for (std::size_t i = 0; i < sampled_rows; ++i) {
    const SheetRow row = splitter.next();
    Layout here{separator, i};
    bool has_number = false;
    for (const SheetCell& cell : row) {
      here.headings += cell.text.empty() ? 0 : 1;
      here.expected += is_expected(cell.text) ? 1 : 0;
      has_number = has_number || readings_of(cell.text).is_number();
    }
    const auto rank = [](const Layout& layout) { return std::tuple{layout.expected, layout.headings}; };
    const bool wins_tie = rank(here) == rank(best) && !past_numbers && here.expected == 0;
    if (!has_number && row.size() > 1 && (rank(here) > rank(best) || wins_tie)) {
      best = here;
      width = splitter.width();
      past_numbers = false;
    } else {
      best.fitting += row.size() > 1 && row.size() <= width ? 1 : 0;
      past_numbers = past_numbers || has_number;
    }
  }
  return best;
}

/// Excel's `sep=;` line, which is taken off `text`.
std::string_view take_named_separator(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t start = line.starts_with('"') ? 1 : 0;
  constexpr std::string_view key = "sep=";
  if (line.size() <= start + key.size() || lower_case(line.substr(start, key.size())) != key) return {};
  const std::string_view separator = line.substr(start + key.size(), 1);
  if (std::string_view{",;\t|:"}.find(separator) == std::string_view::npos) return {};
  text.remove_prefix(line.size());  // its line end stays, so lines keep their numbers
  return separator;
}

/// A tie goes to the earlier, since commas also stand in numbers and prose.
Layout layout_of(std::string_view& text, const IsExpected& is_expected) {
  const std::string_view named = take_named_separator(text);
  const auto rank = [](const Layout& layout) {
    return std::tuple{layout.expected, layout.fitting, layout.headings > 0};
  };
  Layout best;
  for (const char separator : named.empty() ? "\t;,|" : named) {
    const Layout layout = layout_with(separator, text, is_expected);
    if (rank(layout) > rank(best)) best = layout;
  }
  return best;
}

void refuse_workbook(std::string_view bytes, const Source* source, Diagnostics& diagnostics) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    diagnostics.stop({source}, "this is a workbook, not text; save the sheet as 'CSV UTF-8'");
  }
  if (bytes.starts_with("\xC1\x83\x2A\x9E")) {
    diagnostics.stop({source}, "this is an Unreal asset, not text; use 'Export as CSV' on the DataTable");
  }
}

bool has_same_cells(const SheetRow& a, const SheetRow& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const SheetCell& x, const SheetCell& y) { return x.text == y.text; });
}

bool is_comment(const SheetRow& row) {
  if (row[0].text.starts_with("```")) return true;  // round a table that was pasted from Markdown
  return row[0].text.starts_with('#') && std::none_of(row.begin() + 1, row.end(), [](const SheetCell& cell) {
           return readings_of(cell.text).is_number();
         });
}

void read_rows(RowSplitter& splitter, Sheet& sheet, Diagnostics& diagnostics) {
  const SheetRow header = sheet.header;
  sheet.header.resize(splitter.width(), {.at = header.back().at});
  for (SheetRow row = splitter.next(); !row.empty(); row = splitter.next()) {
    diagnostics.count_expansion(row.size(), row[0].at);
    if (has_same_cells(row, header) || is_comment(row)) continue;
    if (sheet.rows.size() == max_table_rows)
      diagnostics.stop(row[0].at, "over the limit of 10,000 rows in a table");
    if (row.size() > sheet.header.size()) {
      diagnostics.error(
          row[sheet.header.size()].at,
          fmt::format("this row has {} cells, but the header has {}; a cell that holds a {} needs quotes",
                      row.size(), sheet.header.size(), in_quotes({&sheet.separator, 1})));
      continue;
    }
    if (row.size() > 1 && splitter.width() < header.size()) {
      diagnostics.warning(
          row[0].at, fmt::format("this row has only {} of the header's {} cells, so the last are left out",
                                 splitter.width(), header.size()));
    }
    sheet.rows.push_back(std::move(row));
  }
}

/// For a table that does not start in the first column of its sheet.
void remove_margin(Sheet& sheet) {
  const auto margin_of = [](const SheetRow& row) {
    return std::find_if(row.begin(), row.end(), [](const SheetCell& cell) { return !cell.text.empty(); }) -
           row.begin();
  };
  std::ptrdiff_t margin = margin_of(sheet.header);
  for (const SheetRow& row : sheet.rows) margin = std::min(margin, margin_of(row));
  sheet.header.erase(sheet.header.begin(), sheet.header.begin() + margin);
  for (SheetRow& row : sheet.rows) row.erase(row.begin(), row.begin() + margin);
}

void remove_total(Sheet& sheet, Diagnostics& diagnostics) {
  if (sheet.rows.size() < 2) return;
  const SheetCell& name = sheet.rows.back()[0];
  if (const std::string word = lower_case(name.text); word != "total" && word != "grand total") return;
  diagnostics.warning(name.at, "this last row is taken for a total and left out");
  sheet.rows.pop_back();
}

}  // namespace

Sheet read_sheet(std::string bytes, const IsExpected& is_expected, const Source* source,
                 Diagnostics& diagnostics) {
  refuse_workbook(bytes, source, diagnostics);
  const std::string decoded = decode_text(std::move(bytes));
  check_text(decoded, source, diagnostics);
  std::string_view text = decoded;
  const Layout layout = layout_of(text, is_expected);
  RowSplitter splitter{text, layout.separator, {source}};
  Sheet sheet{layout.separator};
  for (std::size_t i = 0; i <= layout.header; ++i) sheet.header = splitter.next();
  if (layout.headings > 0) read_rows(splitter, sheet, diagnostics);
  if (!splitter.fault().empty()) diagnostics.stop(splitter.fault_at(), splitter.fault());
  if (layout.headings == 0) {
    diagnostics.stop(
        {source},
        "a table needs a header such as 'Name,health', with commas, semicolons or tabs between its cells");
  }
  remove_margin(sheet);
  remove_total(sheet, diagnostics);
  return sheet;
}

}  // namespace infinity
