#include "load/scenario/table_columns.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "load/scenario/stat_scope.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

using Path = std::vector<std::string>;

/// Empty unless it is a key of a character, `stats.NAME` or `actions.NAME.KEY`. A heading names by itself
/// only the keys of release 1, so that a table keeps its meaning; with `any_release` a later key counts too.
Path path_of(std::string_view text, const Reader& reader, bool any_release = false) {
  constexpr std::string_view stats = "stats.";
  constexpr std::string_view actions = "actions.";
  const std::size_t last = text.rfind('.');
  if (text.starts_with(stats)) return {"stats", std::string{text.substr(stats.size())}};
  if (text.starts_with(actions) && last > actions.size()) {
    return {"actions", std::string{text.substr(actions.size(), last - actions.size())},
            std::string{text.substr(last + 1)}};
  }
  const std::string name = squeezed(text);
  for (const keys::Key& key : reader.format().character.keys) {
    if (key.many != keys::Many::One || (key.release > 1 && !any_release)) continue;
    if (key.name.size() >= name.size() && key.name.front() == name[0] && squeezed(key.name) == name)
      return {std::string{key.name}};
  }
  return {};
}

/// A name that a guard can use: `Crit. chance` becomes `Crit_chance`.
std::string own_stat_name(std::string_view heading) {
  std::string name;
  for (const char c : heading) {
    if (is_word_byte(c)) {
      name += c;
    } else if (!name.empty() && !name.ends_with('_')) {
      name += '_';
    }
  }
  if (name.ends_with('_') && !heading.ends_with('_')) name.pop_back();
  return !name.empty() && is_digit(name.front()) ? '_' + name : name;
}

bool is_mostly_numbers(const Sheet& sheet, std::size_t index) {
  std::size_t filled = 0;
  std::size_t numbers = 0;
  for (const SheetRow& row : sheet.rows) {
    if (index >= row.size() || row[index].text.empty()) continue;
    ++filled;
    numbers += is_numeric(row[index]) || flag_as_number(row[index].text) != row[index].text ? 1 : 0;
  }
  return filled > 0 && 2 * numbers >= filled;
}

Path mapped_path(const Node& target, Reader& reader) {
  if (target.kind == NodeKind::Null || !reader.name(&target, "column")) return {};
  Path path = path_of(target.text, reader, true);
  if (path.empty()) {
    const std::string hint = did_you_mean(target.text, names_of(reader.format().character.keys));
    reader.error(target, fmt::format("a column goes to a stat, 'stats.NAME' or 'actions.NAME.KEY', not {}{}",
                                     in_quotes(target.text), hint));
  }
  return path;
}

/// What `columns` says, by the index of the column. A heading may be written in any case and spacing.
std::map<std::size_t, Path> read_mapping(const SheetRow& header, std::size_t names, const Node* columns,
                                         Reader& reader) {
  std::map<std::size_t, Path> mapping;
  if (columns == nullptr) return mapping;
  if (columns->kind != NodeKind::Map) reader.mismatch(*columns, "columns", "a map from headings to stats");
  Names headings;
  std::multimap<std::string, std::size_t> alike;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (i == names || header[i].text.empty()) continue;
    headings.push_back(header[i].text);
    alike.emplace(squeezed(header[i].text), i);
  }
  for (const Entry& entry : columns->entries) {
    const auto [first, last] = alike.equal_range(squeezed(entry.name));
    if (first == last) {
      reader.diagnostics().error(entry.at, squeezed(entry.name) == squeezed(header[names].text)
                                               ? "this column holds the characters' names, so it cannot be "
                                                 "mapped; 'name' chooses another for them"
                                               : unknown_name("column", entry.name, headings));
    }
    const Path path = mapped_path(*entry.value, reader);
    const bool has_exact =
        std::any_of(first, last, [&](const auto& it) { return header[it.second].text == entry.name; });
    for (auto it = first; it != last; ++it) {
      if (!has_exact || header[it->second].text == entry.name) mapping[it->second] = path;
    }
  }
  return mapping;
}

void make_extra(SheetColumn& column, std::string_view name, const Sheet& sheet, Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  column.is_extra = true;
  column.path.clear();
  const std::string stat = own_stat_name(name);
  const Path later = path_of(name, reader, true);
  column.is_spare = later == path_of(name, reader);
  if (!column.is_spare) {
    diagnostics.warning(column.heading.at,
                        fmt::format("the column {0} does not set the built-in {1}; map it with 'columns: "
                                    "{{{2}: {1}}}', or with '{2}: stats.{3}' to keep it as your own",
                                    in_quotes(column.heading.text), later[0], column.heading.text, stat));
  }
  column.has_numbers = is_mostly_numbers(sheet, column.index);
  // A struct is one cell of text in Unreal's CSV, so in its JSON too the members go nowhere by themselves.
  if (!column.has_numbers || sheet.structs.contains(column.index)) return;
  const bool is_spare = std::exchange(column.is_spare, false);
  if (name == "---") return;  // Unreal's heading for its row names
  if (stat.empty() || stat.size() > max_name_bytes) {
    return diagnostics.warning(
        column.heading.at,
        fmt::format("column {} has numbers but no usable heading, so it is left out", column.index + 1));
  }
  if (const Field<Stats>* field = find_field(stat, reader);
      field != nullptr && field->parameter.release == 1) {
    return diagnostics.warning(
        column.heading.at,
        fmt::format("the column {} is left out, because it is not mapped to the stat of that name",
                    in_quotes(column.heading.text)));
  }
  column.path = {"stats", stat};
  column.is_spare = is_spare;
}

/// A heading's own unit wins. A word that is no unit, such as `points`, matters only where a unit would.
void take_unit(const SheetCell& cell, SheetColumn& column, Diagnostics& diagnostics) {
  if (!column.unit.empty() || cell.text.empty() || cell.text == "-" || column.takes_text) return;
  column.unit = unit_in(cell.text);
  if (column.unit.empty() && column.key != nullptr && !suffixes_of(column.key->unit).empty())
    diagnostics.error(cell.at, unknown_name("unit", cell.text, suffixes_of(column.key->unit)));
}

}  // namespace

std::string SheetColumn::dotted_path() const {
  std::string text;
  for (const std::string& part : path) text += (text.empty() ? "" : ".") + part;
  return text;
}

std::pair<std::string_view, std::string_view> name_and_unit(std::string_view heading) {
  const std::size_t open = heading.find_last_of("([");
  if (open == std::string_view::npos || !(heading.ends_with(')') || heading.ends_with(']')))
    return {heading, {}};
  const std::string_view unit = unit_in(heading.substr(open));
  if (unit.empty()) return {heading, {}};
  return {trimmed(heading.substr(0, open)), unit};
}

bool is_key_heading(std::string_view heading, const Reader& reader) {
  return !path_of(name_and_unit(heading).first, reader).empty();
}

bool is_expected_heading(std::string_view heading, const Node& table, const Reader& reader) {
  if (heading.empty() || heading.size() > max_name_bytes) return false;
  const Node* names = find(&table, "name");
  return heading == "---" || find_entry(find(&table, "columns"), heading) != nullptr ||
         (names != nullptr && squeezed(names->text) == squeezed(heading)) || is_key_heading(heading, reader);
}

std::vector<SheetColumn> columns_of(const Sheet& sheet, std::size_t names, const Node* columns,
                                    Reader& reader) {
  std::map<std::size_t, Path> mapping = read_mapping(sheet.header, names, columns, reader);
  for (const auto& [member, outer] : sheet.structs) {
    if (mapping.contains(outer)) mapping.emplace(member, Path{});
  }
  std::map<Path, std::size_t> filled_by;
  for (const auto& [index, path] : mapping) filled_by.emplace(path, index);
  std::vector<SheetColumn> result;
  for (std::size_t i = 0; i < sheet.header.size(); ++i) {
    if (i == names) continue;
    const auto [name, unit] = name_and_unit(sheet.header[i].text);
    SheetColumn column{i, sheet.header[i], mapping.contains(i) ? mapping.at(i) : path_of(name, reader),
                       std::string{unit}};
    const auto rival = filled_by.find(column.path);
    if (!mapping.contains(i) &&
        (column.path.empty() || (rival != filled_by.end() && mapping.contains(rival->second)))) {
      make_extra(column, name, sheet, reader);
    } else if (!mapping.contains(i) && column.path.size() == 2) {
      column.is_spare = column.has_numbers = true;
    }
    if (const std::size_t first = filled_by.emplace(column.path, i).first->second;
        first != i && !column.path.empty()) {
      reader.diagnostics().error(
          column.heading.at,
          fmt::format("columns {} and {} both go to {}; rename one, or map it to null under 'columns'",
                      first + 1, i + 1, in_quotes(column.dotted_path())));
      column.path.clear();
    }
    const keys::Shape& owner =
        column.path.size() == 1 ? reader.format().character : reader.format().any_action;
    const keys::Key* key = column.path.size() % 2 == 1 ? owner.find(column.path.back()) : nullptr;
    column.key = key;
    column.takes_text = key != nullptr && (key->type == keys::Type::Name || key->words_only || key->is_flag);
    if (i < sheet.units.size()) take_unit(sheet.units[i], column, reader.diagnostics());
    column.has_own_unit = !column.unit.empty();
    result.push_back(std::move(column));
  }
  return result;
}

std::string_view flag_as_number(std::string_view cell) {
  const std::string word = lower_case(cell.substr(0, 6));
  return word == "true" ? "1" : word == "false" ? "0" : cell;
}

}  // namespace infinity
