#include "load/sheets/workbook.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "load/sheets/layout.hpp"
#include "load/sheets/workbook_cells.hpp"
#include "load/text/limits.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

struct Worksheet {
  std::string name;
  std::string part;
  bool is_visible = true;
};

/// The rows that are not blank, by number.
using CellGrid = std::map<std::size_t, SheetRow>;

NextRow rows_from(const CellGrid& grid) {
  return [&grid, row = grid.begin()]() mutable {
    if (row == grid.end()) return RawRow{};
    const SheetRow& cells = (row++)->second;
    return RawRow{cells, cells.size()};
  };
}

class Workbook {
 public:
  Workbook(std::string_view bytes, const Source* source, Diagnostics& diagnostics)
      : source_(source),
        diagnostics_(diagnostics),
        parts_(bytes, source, diagnostics),
        main_(main_part(parts_)),
        links_(parts_.links_of(main_)),
        cells_(parts_, links_) {
    const pugi::xml_document document = parts_.read(main_);
    const pugi::xml_node book = document.document_element();
    for (const pugi::xml_node sheet : children_named(child_named(book, "sheets"), "sheet")) {
      const auto link = links_.find(std::string{attribute_named(sheet, "id")});
      if (link == links_.end() || link->second.type != "worksheet") continue;
      const std::string_view state = attribute_named(sheet, "state");
      sheets_.push_back({std::string{attribute_named(sheet, "name")}, link->second.part,
                         state.empty() || state == "visible"});
    }
    if (sheets_.empty()) diagnostics.stop({source}, "this is no workbook, or it has no sheet of cells");
    is_uncalculated_ = child_named(book, "calcPr").attribute("fullCalcOnLoad").as_bool();
  }

  Sheet read(const SheetOptions& options) {
    std::optional<Candidate> best;
    for (const Worksheet& sheet : sheets_) {
      if (options.sheet ? lower_case(sheet.name) != lower_case(options.sheet->text) : !sheet.is_visible)
        continue;
      Candidate next{&sheet, parts_.read(sheet.part)};
      next.layout = find_layout(rows_from(grid_of(next, sampled_rows)), options.is_expected);
      if (!best || next.rank() > best->rank()) {
        best = std::move(next);
      } else if (next.rank() == best->rank() && next.has_values()) {
        diagnostics_.warning({source_},
                             fmt::format("the sheet {} is read, but {} has a table too; choose one "
                                         "with the table's 'sheet'",
                                         in_quotes(best->sheet->name), in_quotes(sheet.name)));
        if (next.layout.expected > 0) break;
      }
    }
    if (!best && options.sheet)
      diagnostics_.stop(options.sheet->at, unknown_name("sheet", options.sheet->text, names_of(sheets_)));
    if (!best) diagnostics_.stop({source_}, "every sheet is hidden; choose one with the table's 'sheet'");
    if (best->layout.headings == 0) {
      diagnostics_.stop({source_},
                        fmt::format("the sheet {} needs a header, with cells such as 'Name' and 'health'",
                                    in_quotes(best->sheet->name)));
    }
    Sheet sheet{.separator = '\0', .name = best->sheet->name, .part = best->sheet->part};
    read_rows(rows_from(grid_of(*best, last_sheet_row)), best->layout, sheet, diagnostics_);
    if (best->doubtful_zero) {
      diagnostics_.warning(*best->doubtful_zero,
                           "this formula's stored 0 may be a placeholder, since the workbook "
                           "asks to be calculated; open it in a spreadsheet and save it");
    }
    return sheet;
  }

 private:
  struct Candidate {
    const Worksheet* sheet = nullptr;
    pugi::xml_document document;
    Layout layout;
    std::optional<Location> doubtful_zero;  ///< the first

    bool has_values() const { return layout.headings > 0 && layout.fitting > 0; }
    std::tuple<bool, bool, bool> rank() const {
      return {layout.expected > 0, has_values(), layout.headings > 0};
    }
  };

  Location locate(CellAddress address) const {
    return {source_, static_cast<int>(address.row), static_cast<int>(address.column)};
  }

  void put(CellGrid& grid, CellAddress address, SheetCell cell) {
    SheetRow& row = grid[address.row];
    // Gaps are not stored, and a string is stored once however often it is used.
    diagnostics_.count_expansion(
        cell.text.size() / 64 + address.column - std::min(address.column - 1, row.size()), cell.at);
    while (row.size() < address.column) row.push_back({.at = locate({address.row, row.size() + 1})});
    row[address.column - 1] = std::move(cell);
  }

  CellGrid grid_of(Candidate& from, std::size_t most_rows) {
    const pugi::xml_node sheet = from.document.document_element();
    CellGrid grid;
    CellAddress address;
    for (const pugi::xml_node row : children_named(child_named(sheet, "sheetData"), "row")) {
      if (grid.size() >= most_rows) break;
      address = {parse_index(attribute_named(row, "r")).value_or(address.row + 1), 0};
      for (const pugi::xml_node element : children_named(row, "c")) {
        const std::string_view written = attribute_named(element, "r");
        address = written.empty() ? CellAddress{address.row, address.column + 1} : parse_address(written);
        std::optional<SheetCell> cell =
            address.is_valid() ? cells_.read(element, locate(address)) : std::nullopt;
        if (!cell)
          parts_.damaged(
              fmt::format("the cell {} of {} is unsound", in_quotes(written), in_quotes(from.sheet->name)));
        if (is_uncalculated_ && !from.doubtful_zero && cell->text == "0" &&
            !child_named(element, "f").empty())
          from.doubtful_zero = cell->at;
        if (!cell->text.empty()) put(grid, address, std::move(*cell));
      }
    }
    for (const pugi::xml_node merged : children_named(child_named(sheet, "mergeCells"), "mergeCell"))
      spread(attribute_named(merged, "ref"), grid);
    return grid;
  }

  /// A merged cell counts in each of its rows that holds anything else. A number counts in each of its
  /// columns too, but text does not, since that would make a header of a title. The copies keep the first
  /// cell's place.
  void spread(std::string_view range, CellGrid& grid) {
    const CellAddress first = parse_address(range.substr(0, range.find(':')));
    const CellAddress last = parse_address(range.substr(range.find(':') + 1));
    auto row = grid.find(first.row);
    if (!first.is_valid() || !last.is_valid() || row == grid.end() || row->second.size() < first.column)
      return;
    const SheetCell cell = row->second[first.column - 1];
    if (cell.text.empty()) return;
    const std::size_t last_column = is_numeric(cell) ? std::max(last.column, first.column) : first.column;
    for (; row != grid.end() && row->first <= last.row; ++row) {
      for (std::size_t column = first.column; column <= last_column; ++column)
        put(grid, {row->first, column}, cell);
    }
  }

  const Source* source_;
  Diagnostics& diagnostics_;
  WorkbookParts parts_;
  std::string main_;
  std::map<std::string, PartLink> links_;
  WorkbookCells cells_;
  std::vector<Worksheet> sheets_;
  bool is_uncalculated_ = false;  ///< as a script leaves it, with 0 for each formula
};

}  // namespace

Sheet read_workbook(std::string_view bytes, const SheetOptions& options, const Source* source,
                    Diagnostics& diagnostics) {
  return Workbook{bytes, source, diagnostics}.read(options);
}

}  // namespace infinity
