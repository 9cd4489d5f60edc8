#include "load/scenario/tables.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "load/scenario/map_reader.hpp"
#include "load/scenario/merge.hpp"
#include "load/scenario/table_columns.hpp"
#include "load/scenario/table_names.hpp"
#include "load/sheets/sheet_number.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// A value and the keys that lead to it.
using Leaf = std::pair<std::span<const std::string>, NodePtr>;

/// The maps that hold the leaves, which are sorted by their keys.
NodePtr tree_of(std::span<const Leaf> leaves, std::size_t depth, const Location& at) {
  if (!leaves.empty() && leaves[0].first.size() == depth) return leaves[0].second;
  std::vector<Entry> entries;
  for (auto first = leaves.begin(); first != leaves.end();) {
    const std::string& key = first->first[depth];
    const auto last =
        std::find_if(first, leaves.end(), [&](const Leaf& leaf) { return leaf.first[depth] != key; });
    entries.push_back(
        {key, first->second->at,
         tree_of(leaves.subspan(first - leaves.begin(), last - first), depth + 1, first->second->at)});
    first = last;
  }
  return make_map(std::move(entries), at);
}

constexpr std::string_view uncalculated =
    "has no stored value; open the workbook in a spreadsheet and save it, which calculates its formulas";

/// Gives the table's `units` to each column that has none in its heading.
void use_metres(std::vector<SheetColumn>& columns) {
  for (SheetColumn& column : columns) {
    if (column.key == nullptr || !column.unit.empty()) continue;
    for (const std::string_view suffix : suffixes_of(column.key->unit)) {
      if (suffix == "m" || suffix == "m/s" || suffix == "m/s^2") column.unit = suffix;
    }
  }
}

std::optional<SheetCell> setting_of(const Node& table, std::string_view key, Reader& reader) {
  const Node* node = find(&table, key);
  const std::optional<std::string> text = reader.name(node, key);
  return text ? std::optional{SheetCell{*text, node->at}} : std::nullopt;
}

class RowReader {
 public:
  RowReader(const Sheet& sheet, std::vector<SheetColumn> columns, const Node& entry, Reader& reader)
      : separator_(sheet.separator),
        columns_(std::move(columns)),
        parent_(find(&entry, "extends")),
        mark_(reader.choice(find(&entry, "decimal"), "decimal mark",
                            keys::words_in(*reader.format().table.find("decimal")))),
        diagnostics_(reader.diagnostics()) {
    std::erase_if(columns_, [](const SheetColumn& column) { return column.path.empty(); });
    std::sort(columns_.begin(), columns_.end(),
              [](const SheetColumn& a, const SheetColumn& b) { return a.path < b.path; });
    warned_.resize(sheet.header.size());
    for (const SheetRow& row : sheet.rows) {
      diagnostics_.count_expansion(columns_.size(), row[0].at);
      for (const SheetColumn& column : columns_) {
        if (column.index < row.size() && !column.takes_text && row[column.index].kind == CellKind::Text)
          evidence_.note(row[column.index].text);
      }
    }
  }

  /// An empty cell leaves what the character inherits.
  NodePtr character(const SheetRow& row, const SheetCell& name) {
    std::vector<Leaf> leaves;
    for (const SheetColumn& column : columns_) {
      if (column.index >= row.size() || row[column.index].text.empty()) continue;
      const SheetCell& cell = row[column.index];
      if (cell.kind == CellKind::Formula && !column.is_extra) {
        diagnostics_.error(cell.at, fmt::format("the formula {} {}", in_quotes(cell.text), uncalculated));
        continue;
      }
      const std::optional<std::string> text = column.takes_text ? cell.text : number(cell, column);
      if (text) leaves.emplace_back(column.path, make_scalar(*text, cell.at));
    }
    NodePtr own = tree_of(leaves, 0, name.at);
    // A row named like the parent changes it.
    if (parent_ == nullptr || parent_->text == name.text || find(own.get(), "extends") != nullptr) return own;
    return with_entry(*own, {"extends", parent_->at, share(*parent_)});
  }

 private:
  /// Text that is no number is handed on, to be read as a word such as `unlimited` or refused.
  std::optional<std::string> number(const SheetCell& cell, const SheetColumn& column) {
    const Readings readings = readings_of(flag_as_number(cell.text));
    if (!readings.is_number()) return column.is_extra ? leave_out(cell, column) : cell.text;
    std::optional<std::string> text = cell.kind == CellKind::Text ? choose(readings, cell) : cell.text;
    if (!text) return std::nullopt;
    const Quantity quantity = parse_quantity(*text).value_or(Quantity{});
    if (column.is_extra && !(std::abs(quantity.value) <= largest_amount)) return leave_out(cell, column);
    return quantity.unit || cell.kind == CellKind::Percent ? text : *text + column.unit;
  }

  std::optional<std::string> choose(const Readings& readings, const SheetCell& cell) {
    const auto& [with_point, with_comma] = readings;
    if (mark_) {
      const std::optional<std::string>& text = *mark_ == 0 ? with_point : with_comma;
      if (!text) {
        diagnostics_.error(cell.at, fmt::format("{} does not suit this table's 'decimal: {}'",
                                                in_quotes(cell.text), *mark_ == 0 ? "point" : "comma"));
      }
      return text;
    }
    if (!with_point || !with_comma || with_point == with_comma) return with_point ? with_point : with_comma;
    std::optional<std::string> text = evidence_.settle(cell.text, separator_);
    if (!text && !std::exchange(has_doubted_, true)) {
      diagnostics_.error(cell.at, fmt::format("{} is ambiguous: give the table 'decimal: point' if it means "
                                              "{}, or 'decimal: comma' if it means {}",
                                              in_quotes(cell.text), *with_point, *with_comma));
    }
    return text;
  }

  std::optional<std::string> leave_out(const SheetCell& cell, const SheetColumn& column) {
    if (!warned_[column.index]) {
      diagnostics_.warning(
          cell.at, cell.kind == CellKind::Formula
                       ? fmt::format("the formula {} {}", in_quotes(cell.text), uncalculated)
                       : fmt::format("{} is no number that a stat can hold, so such cells of {} are left out",
                                     in_quotes(cell.text), in_quotes(column.heading.text)));
    }
    warned_[column.index] = true;
    return std::nullopt;
  }

  char separator_;
  std::vector<SheetColumn> columns_;  ///< those that are used, by path
  const Node* parent_;
  std::optional<std::size_t> mark_;
  Diagnostics& diagnostics_;
  DecimalEvidence evidence_;
  std::vector<bool> warned_;
  bool has_doubted_ = false;  ///< one answer settles all the ambiguous cells
};

}  // namespace

TableRows parse_table(std::string bytes, const Source* source, const Node& entry, Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  const std::size_t errors = diagnostics.error_count();
  const Node* mapping = find(&entry, "columns");
  constexpr std::size_t most_mapped = 1000;  // each cell near the top of the file is looked up among them
  if (mapping != nullptr && mapping->entries.size() > most_mapped) {
    diagnostics.stop(mapping->at, fmt::format("over the limit of {} entries in 'columns'", most_mapped));
  }
  const SheetOptions options{[&](std::string_view text) { return is_expected_heading(text, entry, reader); },
                             setting_of(entry, "sheet", reader), setting_of(entry, "encoding", reader)};
  Sheet sheet = read_sheet(std::move(bytes), options, source, diagnostics);
  if (sheet.rows.empty() && diagnostics.error_count() == errors) {
    diagnostics.warning(sheet.header[0].at, "the table has no rows under this header");
  }
  const std::size_t names = keep_named_rows(sheet, setting_of(entry, "name", reader), mapping, reader);
  std::vector<SheetColumn> columns = columns_of(sheet, names, mapping, reader);
  const std::optional<double> units =
      reader.number(find(&entry, "units"), *reader.format().table.find("units"));
  if (units == 1) use_metres(columns);

  TableRows table{.summary = {source->name, sheet.rows.size(), {}, sheet.name}};
  RowReader rows{sheet, columns, entry, reader};
  std::vector<Entry> characters;
  characters.reserve(sheet.rows.size());
  for (const SheetRow& row : sheet.rows)
    characters.push_back({row[names].text, row[names].at, rows.character(row, row[names])});
  table.characters = make_map(std::move(characters), {source});
  for (const SheetColumn& column : columns) {
    if (!column.heading.text.empty())
      table.summary.columns.push_back({column.heading.text, column.dotted_path()});
  }
  if (units != 0) warn_of_implausible_units(columns, *table.characters, diagnostics);
  table.spare = {std::move(columns), sheet.rows.empty() ? "" : sheet.rows[0][names].text};
  table.sheet = std::move(sheet);
  table.names = names;
  return table;
}

std::optional<TableRows> read_table(const Node& entry, Reader& reader) {
  const std::optional<std::filesystem::path> path =
      MapReader{&entry, "table", reader.format().table, reader}.path("file");
  if (!path) return std::nullopt;
  Diagnostics& diagnostics = reader.diagnostics();
  std::optional<std::string> bytes = read_bytes(*path, max_file_bytes, find(&entry, "file")->at, diagnostics);
  if (!bytes) return std::nullopt;
  // One large file may be listed many times.
  diagnostics.count_expansion(bytes->size() / 16, entry.at);
  return parse_table(std::move(*bytes), diagnostics.add_source({path_text(*path), path->parent_path()}),
                     entry, reader);
}

NodePtr with_tables_read(const NodePtr& document, std::vector<TableSummary>& summaries,
                         std::vector<SpareColumns>& spare, Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  const Node* tables = find(document.get(), "tables");
  if (tables == nullptr) return document;
  const std::size_t errors = diagnostics.error_count();
  NodePtr characters = make_map({}, tables->at);
  for (const Node* entry : reader.list(tables, "tables")) {
    if (std::optional<TableRows> table = read_table(*entry, reader)) {
      diagnostics.count_expansion(characters->entries.size(), entry->at);
      characters = merge(characters, table->characters, Section::Characters);
      summaries.push_back(std::move(table->summary));
      spare.push_back(std::move(table->spare));
    }
  }
  if (diagnostics.error_count() > errors) throw LoadStopped{};
  Entry all{"characters", tables->at, characters};
  if (const Entry* own = find_entry(document.get(), "characters");
      own != nullptr && own->value->kind != NodeKind::Null) {
    all = {own->name, own->at, merge(characters, own->value, Section::Characters)};
  }
  return with_entry(*without_entry(*document, "tables"), std::move(all));
}

}  // namespace infinity
