#include "load/scenario/changed_table.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "load/scenario/scenario_number.hpp"
#include "load/scenario/tables.hpp"
#include "load/sheets/sheet_edit.hpp"
#include "load/sheets/sheet_number.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// A table, and the cell of each change that it has one for.
struct TableWithCells {
  const Node* entry = nullptr;
  const Source* source = nullptr;
  std::string bytes;
  TableRows rows;
  std::map<std::pair<std::size_t, std::size_t>, const NumberChange*> cells;  ///< by row and column
};

/// An empty cell counts, but not one that a later table, the scenario or an override has replaced.
void find_cells(TableWithCells& table, const Node& scenario, std::span<const NumberChange> changes) {
  const Sheet& sheet = table.rows.sheet;
  for (const NumberChange& change : changes) {
    if (change.keys.size() < 3 || change.keys[0] != "characters") continue;
    const Node* own = find_at(&scenario, change.keys);
    if (own != nullptr && !own->at.source->built_in && own->at.source->name != table.source->name) continue;
    const auto row = std::find_if(sheet.rows.begin(), sheet.rows.end(), [&](const SheetRow& it) {
      return it[table.rows.names].text == change.keys[1];
    });
    for (const SheetColumn& column : table.rows.spare.columns) {
      if (row != sheet.rows.end() &&
          std::equal(column.path.begin(), column.path.end(), change.keys.begin() + 2, change.keys.end()))
        table.cells[{row - sheet.rows.begin(), column.index}] = &change;
    }
  }
}

TableWithCells table_for(const LoadedParts& parts, std::span<const NumberChange> changes, Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  TableWithCells found;
  for (const Node* entry : reader.list(find(parts.tables.get(), "tables"), "tables")) {
    const Node& file = *find(entry, "file");
    const std::filesystem::path path = path_from(file.text, file.at);
    std::optional<std::string> bytes = read_bytes(path, max_file_bytes, file.at, diagnostics);
    if (!bytes) throw LoadStopped{};
    TableWithCells table{entry, diagnostics.add_source({path_text(path), path.parent_path()}),
                         std::move(*bytes)};
    table.rows = parse_table(table.bytes, table.source, *entry, reader);
    find_cells(table, *parts.scenario, changes);
    if (table.cells.empty()) continue;
    if (found.entry != nullptr) {
      diagnostics.stop(
          file.at,
          fmt::format("--table copies one table, but the numbers come from this one and from {}; use --out",
                      in_quotes(found.source->name)));
    }
    found = std::move(table);
  }
  if (found.entry == nullptr)
    diagnostics.stop(
        {parts.written->at.source},
        "--table copies the table that the numbers come from, and none of them comes from one; use --out");
  return found;
}

SheetSpelling spelling_of(const TableWithCells& table) {
  const Node* encoding = find(table.entry, "encoding");
  SheetSpelling spelling{encoding != nullptr ? encoding->text : ""};
  if (const Node* mark = find(table.entry, "decimal")) return {spelling.encoding, mark->text == "comma"};
  // A spreadsheet parts cells with semicolons where the comma is its decimal mark.
  spelling.has_decimal_comma = table.rows.sheet.separator == ';';
  for (const SheetRow& row : table.rows.sheet.rows) {
    for (const SheetColumn& column : table.rows.spare.columns) {
      if (column.path.empty() || column.takes_text || column.index >= row.size()) continue;
      const auto [with_point, with_comma] = readings_of(row[column.index].text);
      if (with_point.has_value() != with_comma.has_value())
        return {spelling.encoding, with_comma.has_value()};
    }
  }
  return spelling;
}

/// The unit in which the cell's number is read.
std::string_view unit_of_cell(const TableRows& table, std::size_t row, std::size_t column) {
  const SheetRow& cells = table.sheet.rows[row];
  if (column < cells.size()) {
    const std::string_view own = trimmed(suffix_in(cells[column].text));
    if (!own.empty() || cells[column].kind == CellKind::Percent) return own;
  }
  for (const SheetColumn& each : table.spare.columns)
    if (each.index == column) return each.unit;
  return {};
}

/// Reads the copy, since a new number can change how another is read, as the first decimal mark does.
void check_copy(const TableWithCells& table, const std::string& bytes, std::span<const CellEdit> edits,
                Reader& reader) {
  const auto value_at = [](const TableRows& rows, std::size_t row, const SheetColumn& column) {
    const Node* node = find_at(rows.characters->entries.at(row).value.get(), column.path);
    const std::optional<Quantity> number = node != nullptr ? parse_quantity(node->text) : std::nullopt;
    return number ? std::optional(tidied(number->value)) : std::nullopt;
  };
  const TableRows copy = parse_table(bytes, table.source, *table.entry, reader);
  for (std::size_t row = 0; row < table.rows.sheet.rows.size(); ++row) {
    for (const SheetColumn& column : table.rows.spare.columns) {
      const bool is_edited = std::any_of(edits.begin(), edits.end(), [&](const CellEdit& edit) {
        return edit.row == row && edit.column == column.index && edit.refusal.empty();
      });
      const std::optional<double> wanted =
          is_edited ? tidied(table.cells.at({row, column.index})->value) : value_at(table.rows, row, column);
      if (value_at(copy, row, column) == wanted) continue;
      reader.diagnostics().stop(
          table.rows.sheet.rows[row][table.rows.names].at,
          fmt::format(
              "in a changed copy, this row's {} would be misread; give the table a 'decimal', or use --out",
              in_quotes(column.heading.text)));
    }
  }
}

}  // namespace

ChangedTable changed_table(const LoadedParts& parts, std::span<const NumberChange> changes,
                           Diagnostics& diagnostics) {
  Reader reader = parts.reader ? Reader{diagnostics, *parts.reader} : Reader{diagnostics};
  const TableWithCells table = table_for(parts, changes, reader);
  std::vector<CellEdit> edits;
  std::map<const NumberChange*, std::string> refusals;
  for (const NumberChange& change : changes) refusals[&change] = "no cell of the table gives it";
  for (const auto& [place, change] : table.cells) {
    const auto [row, column] = place;
    const double number = tidied(change->value / worth_of(unit_of_cell(table.rows, row, column)));
    if (change->is_needed) edits.push_back({row, column, format_number(number)});
  }
  ChangedTable result{table.source->name, table.bytes};
  if (!edits.empty())
    result.bytes =
        edited_sheet(table.bytes, table.rows.sheet, spelling_of(table), edits, table.source, diagnostics);
  check_copy(table, result.bytes, edits, reader);
  for (const CellEdit& edit : edits) refusals[table.cells.at({edit.row, edit.column})] = edit.refusal;
  for (const NumberChange& change : changes)
    if (change.is_needed && !refusals[&change].empty())
      result.left_out.push_back(change.path + ": " + refusals[&change]);
  return result;
}

}  // namespace infinity
