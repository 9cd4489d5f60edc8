#include "load/scenario/table_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "load/scenario/table_advice.hpp"
#include "load/scenario/table_columns.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

std::size_t column_headed(const SheetRow& header, const SheetCell& wanted, Diagnostics& diagnostics) {
  Names headings;
  std::optional<std::size_t> alike;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (header[i].text == wanted.text) return i;
    if (header[i].text.empty()) continue;
    if (!alike && squeezed(header[i].text) == squeezed(wanted.text)) alike = i;
    headings.push_back(header[i].text);
  }
  if (!alike) diagnostics.stop(wanted.at, unknown_name("column", wanted.text, headings));
  return *alike;
}

/// 2 for `Name`, 1 for a heading that often means the same, and otherwise 0.
int likeness_to_name(const SheetCell& heading) {
  const std::string word = squeezed(heading.text);
  if (word == "name") return 2;
  const Names others{"character", "title", "unit", "enemy", "monster", "hero", "creature"};
  return word.ends_with("name") || std::find(others.begin(), others.end(), word) != others.end() ? 1 : 0;
}

/// Whether its cells all differ, and none is a number, an asset's path or a struct.
bool could_name_rows(const Sheet& sheet, std::size_t column) {
  std::set<std::string_view> seen;
  for (const SheetRow& row : sheet.rows) {
    if (column >= row.size() || row[column].text.empty()) continue;
    const std::string& text = row[column].text;
    if (is_numeric(row[column]) || flag_as_number(text) != text || text.find_first_of("/={[") != absent ||
        !seen.insert(text).second) {
      return false;
    }
  }
  return 2 * seen.size() > sheet.rows.size();
}

/// A column after the first that may have been meant to name the characters.
const SheetCell* other_names(const Sheet& sheet, const Node* mapping, const Reader& reader) {
  const SheetCell* best = nullptr;
  for (std::size_t i = 1; i < sheet.header.size(); ++i) {
    const SheetCell& heading = sheet.header[i];
    if (heading.text.empty() || is_key_heading(heading.text, reader) ||
        find_entry(mapping, heading.text) != nullptr)
      continue;
    const bool is_better = best == nullptr || likeness_to_name(heading) > likeness_to_name(*best);
    if (is_better && (likeness_to_name(heading) == 2 || could_name_rows(sheet, i))) best = &heading;
  }
  return best;
}

/// Whether the first column looks like ids or a stat, or another is plainly the one of names.
bool is_doubtful(const Sheet& sheet, const SheetCell* other, const Reader& reader) {
  const SheetCell& first = sheet.header[0];
  if (is_key_heading(first.text, reader)) return true;
  if (other == nullptr) return false;
  const auto is_id = [](const SheetRow& row) { return row[0].text.empty() || is_numeric(row[0]); };
  if (!sheet.rows.empty() && std::all_of(sheet.rows.begin(), sheet.rows.end(), is_id)) return true;
  const std::string word = squeezed(first.text);
  if (word.empty() || word == "name") return false;
  return likeness_to_name(*other) == 2 || (likeness_to_name(*other) == 1 && (word == "id" || word == "guid"));
}

void remove_total(Sheet& sheet, std::size_t names, Diagnostics& diagnostics) {
  if (sheet.rows.size() < 2) return;
  const SheetRow& row = sheet.rows.back();
  const SheetCell& label = names < row.size() && !row[names].text.empty() ? row[names] : row[0];
  if (const std::string word = lower_case(label.text); word != "total" && word != "grand total") return;
  diagnostics.warning(label.at, "this last row is taken for a total and left out");
  sheet.rows.pop_back();
}

}  // namespace

std::size_t keep_named_rows(Sheet& sheet, const std::optional<SheetCell>& wanted, const Node* mapping,
                            Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  const std::size_t names = wanted ? column_headed(sheet.header, *wanted, diagnostics) : 0;
  remove_total(sheet, names, diagnostics);
  const SheetCell* other = wanted ? nullptr : other_names(sheet, mapping, reader);
  const std::string advice = other == nullptr ? ""
                                              : fmt::format("; to name them by {}, give the table 'name: {}'",
                                                            in_quotes(other->text), as_yaml(other->text));
  if (!wanted && is_doubtful(sheet, other, reader)) {
    diagnostics.warning(sheet.header[0].at,
                        fmt::format("the characters are named by the first column, which here is {}{}",
                                    in_quotes(sheet.header[0].text), advice));
  }
  std::vector<SheetRow> kept;
  std::vector<Location> continuations;
  std::map<std::string, int> lines;
  for (SheetRow& row : sheet.rows) {
    const SheetCell name = names < row.size() ? row[names] : SheetCell{.at = row.back().at};
    const auto [first, is_new] = lines.emplace(name.text, name.at.line);
    const bool is_merged = sheet.separator == '\0' && !is_new && first->second == name.at.line;
    if (name.text.empty() && kept.empty()) {
      diagnostics.error(name.at, fmt::format("this row has no name in {}{}",
                                             wanted ? in_quotes(wanted->text) : "its first column", advice));
    } else if (name.text.empty() || is_merged) {
      continuations.push_back(is_merged ? row.back().at : name.at);
    } else if (name.kind == CellKind::Formula) {
      diagnostics.error(
          name.at,
          "this name is a formula with no stored value; open the workbook in a spreadsheet and save it");
    } else if (!is_new) {
      diagnostics.error(name.at, fmt::format("two rows are named {}; the other is on line {}{}",
                                             in_quotes(name.text), first->second, advice));
    } else {
      kept.push_back(std::move(row));
    }
  }
  if (!continuations.empty()) {
    const std::size_t more = continuations.size() - 1;
    diagnostics.warning(
        continuations[0],
        fmt::format("this row has no name, so it is taken to continue the one above and is skipped{}",
                    more == 0 ? "" : fmt::format(", with {} more like it", more)));
  }
  sheet.rows = std::move(kept);
  return names;
}

}  // namespace infinity
