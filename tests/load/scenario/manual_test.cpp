// The manual's tables of keys stand between `<!-- keys: NAME -->` and `<!-- end -->`. `./dev manual` rewrites
// them from the format's description.

#include <cstdlib>
#include <fstream>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "engine/model/event_fields.hpp"
#include "load/scenario/format.hpp"
#include "load/scenario/resolved_tree.hpp"
#include "load/text/quantity.hpp"
#include "load/yaml/writer.hpp"
#include "support/files.hpp"

namespace infinity::keys {
namespace {

std::string in_code(std::string_view text) {
  return fmt::format("`{}`", text);
}

/// `1e6` for 1000000, which reads back as the same number.
std::string short_number(double value) {
  std::string text = format_number(value);
  const std::size_t last = text.find_last_not_of('0');
  if (last != std::string::npos && text.size() - last > 6 && text.find_first_of(".e") == std::string::npos)
    return fmt::format("{}e{}", text.substr(0, last + 1), text.size() - last - 1);
  const std::size_t padded = text.find("e-0");
  return padded == std::string::npos ? text : text.erase(padded + 2, 1);
}

std::string with_unit(double value, Unit unit) {
  return short_number(value) + format_quantity(0, unit).substr(1);
}

std::string default_cell(const Key& key) {
  if (key.is_required) return "required";
  const NodePtr usual = default_of(key);
  if (!usual) return std::string{key.fallback_doc};
  const bool is_number = usual->kind == NodeKind::Scalar && !usual->quoted && !key.is_flag;
  if (key.name == "eye_height") return short_number(key.fallback);  // a share of the height
  return is_number ? with_unit(key.fallback, key.unit) : in_code(write_flow(*usual));
}

std::string range_cell(const Key& key) {
  if ((key.type == Type::Seed || key.name == "falloff" || key.words_only) && key.if_scalar)
    return range_cell(*key.if_scalar);
  if (key.type > Type::Point || key.many == Many::ByName) return "";
  if (key.is_flag) return "`true`, `false`";
  std::vector<std::string> parts;
  if (!key.words_only) {
    const std::string_view axes = key.least == 3  ? "`[x, y, z]`, each "
                                  : key.most == 2 ? "`[x, y]`, each "
                                  : key.most == 3 ? "`[x, y]` or `[x, y, z]`, each "
                                                  : "";
    parts.push_back(key.low == key.high ? short_number(key.low)
                                        : fmt::format("{}{} to {}", axes, short_number(key.low),
                                                      with_unit(key.high, key.unit)));
  }
  for (const Word& word : key.words) parts.push_back(in_code(word.word));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string table_row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += cell.empty() ? " |" : " " + cell + " |";
  return row + "\n";
}

std::string meaning_cell(const Key& key) {
  return std::string{key.doc} + (key.release > 1 ? fmt::format(" (since release {})", key.release) : "");
}

/// A table without ranges has no column for them.
std::string table_of(const Keys& keys) {
  const bool has_ranges =
      std::any_of(keys.begin(), keys.end(), [](const Key& key) { return !range_cell(key).empty(); });
  std::string table = has_ranges ? "| key | default | range | meaning |\n|---|---|---|---|\n"
                                 : "| key | default | meaning |\n|---|---|---|\n";
  for (const Key& key : keys) {
    std::vector<std::string> cells{in_code(key.name), default_cell(key), meaning_cell(key)};
    if (has_ranges) cells.insert(cells.begin() + 2, range_cell(key));
    table += table_row(cells);
  }
  return table;
}

/// One row for all the shapes that describe a key alike, under the heading `owners`.
std::string shared_table(const std::vector<Shape>& shapes, std::string_view owners, bool is_by_name) {
  std::vector<std::pair<std::vector<std::string>, std::vector<std::string>>> rows;
  for (const Shape& shape : shapes) {
    for (const Key& key : shape.keys) {
      if (key.name == "kind") continue;
      const std::vector<std::string> cells{in_code(key.name), default_cell(key), range_cell(key),
                                           meaning_cell(key)};
      auto row = std::find_if(rows.begin(), rows.end(), [&](const auto& it) { return it.first == cells; });
      if (row == rows.end()) {
        const auto namesake =
            std::find_if(rows.rbegin(), rows.rend(), [&](const auto& it) { return it.first[0] == cells[0]; });
        row = rows.insert(is_by_name && namesake != rows.rend() ? namesake.base() : rows.end(), {cells, {}});
      }
      row->second.push_back(in_code(shape.name));
    }
  }
  std::string table =
      fmt::format("| key | {} | default | range | meaning |\n|---|---|---|---|---|\n", owners);
  for (auto& [cells, names] : rows) {
    cells.insert(cells.begin() + 1,
                 names.size() == shapes.size() ? "all" : fmt::format("{}", fmt::join(names, ", ")));
    table += table_row(cells);
  }
  return table;
}

Keys without(Keys keys, const Keys& others) {
  std::erase_if(keys,
                [shape = Shape{"", others}](const Key& key) { return shape.find(key.name) != nullptr; });
  return keys;
}

/// A table for every shape that the scenario leads to, named after the key that holds it.
void add_tables(const Shape& shape, std::map<std::string, std::string>& tables) {
  for (const Key& key : shape.keys) {
    const bool is_filter =
        key.shape != nullptr && key.shape->find("event") != nullptr;  // the events have their own table
    if (key.type != Type::Map || is_filter || key.name == "any" || key.name.starts_with("on_")) continue;
    if (tables.emplace(key.name, table_of(key.shape->keys)).second || key.shape != &shape)
      add_tables(*key.shape, tables);
  }
}

std::string event_table() {
  std::string table = "| event | when | fields |\n|---|---|---|\n";
  for (const EventDescriptor& event : event_descriptors()) {
    table += table_row({in_code(event.name), std::string{event.doc},
                        fmt::format("`{}`", fmt::join(names_of(event.fields), "`, `"))});
  }
  return table;
}

std::map<std::string, std::string> manual_tables() {
  const Format& format = current_format();
  std::vector<Shape> tasks;
  for (const TaskDescriptor& task : format.tasks) tasks.push_back(task_shape(task));
  std::string kinds = "| kind | what it does |\n|---|---|\n";
  for (const ActionDescriptor& kind : action_descriptors())
    kinds += table_row({in_code(kind.name), std::string{kind.doc}});
  std::map<std::string, std::string> tables{
      {"scenario", table_of(format.scenario.keys)},
      {"characters", table_of(without(format.character.keys, format.stat_block.keys))},
      {"stats", table_of(format.stat_block.keys)},
      {"members", table_of(without(format.member.keys, format.character_keys))},
      {"accept", table_of(without(format.accepted.keys, {format.accepted.keys.front()}))},
      {"outcomes", table_of(format.kit.outcome.keys)},
      {"kinds", kinds},
      {"events", event_table()},
      {"actions", shared_table(format.actions, "kinds", true)},
      {"action parts", shared_table({format.kit.crit, format.kit.falloff, format.kit.burst}, "in", false)},
      {"tasks", shared_table(tasks, "tasks", false)}};
  add_tables(format.scenario, tables);
  return tables;
}

TEST(Manual, ItsTablesOfKeysAreThoseOfTheFormat) {
  const std::map<std::string, std::string> tables = manual_tables();
  std::set<std::string> printed;
  for (const auto& page : std::filesystem::directory_iterator(test::source_dir() / "docs")) {
    if (page.path().extension() != ".md") continue;
    const std::string written = test::read_file(page.path());
    std::string text = written;
    for (const auto& [name, table] : tables) {
      const std::string mark = fmt::format("<!-- keys: {} -->\n", name);
      if (text.find(mark) == std::string::npos) continue;
      const std::size_t start = text.find(mark) + mark.size();
      const std::size_t end = text.find("<!-- end -->", start);
      ASSERT_NE(end, std::string::npos) << page.path() << " has no end for " << mark;
      text.replace(start, end - start, table);
      printed.insert(name);
    }
    if (std::getenv("INFINITY_REWRITE_MANUAL") == nullptr) {  // NOLINT(concurrency-mt-unsafe): one thread
      EXPECT_TRUE(written == text) << page.path() << " is out of date; run ./dev manual";
    } else if (text != written) {
      std::ofstream{page.path(), std::ios::binary} << text;
    }
  }
  for (const auto& [name, table] : tables)
    EXPECT_TRUE(printed.contains(name)) << "no page has <!-- keys: " << name << " -->";
}

}  // namespace
}  // namespace infinity::keys
