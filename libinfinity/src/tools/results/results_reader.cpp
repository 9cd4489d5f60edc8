#include "tools/results/results_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "engine/state/names.hpp"
#include "load/sheets/delimited.hpp"
#include "tools/results/csv_writer.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

/// The teams and combatants that a header names.
RowLayout layout_in(std::span<const std::string> names) {
  RowLayout layout{.is_of_release_1 = true};
  bool in_role = false;
  for (std::string_view name : names) {
    const auto take = [&](const std::string& prefix, std::vector<std::string>& into) {
      if (name.starts_with(prefix)) into.emplace_back(name.substr(prefix.size()));
    };
    if (!in_role && name.ends_with(".team")) {
      layout.roles.push_back({.name = std::string(name.substr(0, name.rfind('.')))});
      in_role = true;
    } else if (in_role) {
      Role& role = layout.roles.back();
      take(role.name + ".damage.", role.weapons);
      take(role.name + ".ticks.", role.states);
      in_role = name != role.name + ".damage_taken";
    } else if (name.ends_with(".overkill")) {
      layout.is_of_release_1 = false;
    } else if (!layout.roles.empty()) {
      take(layout.roles.front().name + ".uptime.", layout.effects);
    }
  }
  layout.is_of_release_1 &= !layout.roles.empty();
  return layout;
}

/// Takes the cells of one row in turn.
class CellReader {
 public:
  explicit CellReader(std::span<const std::string> cells) : cells_(cells) {}

  template <class Number>
  void number(const ColumnName& name, Number& number) {
    std::string cell = take();
    std::replace(cell.begin(), cell.end(), ',', '.');  // as saved where the decimal mark is a comma
    const std::optional<Number> read = read_number<Number>(cell);
    expect(read.has_value(), name);
    number = read.value_or(0);
  }
  void flag(const ColumnName& name, bool& flag) {
    const std::string& cell = take();
    expect(cell == "0" || cell == "1", name);
    flag = cell == "1";
  }
  void text(const ColumnName& /*name*/, std::string& text) { text = text_of_cell(take()); }
  void hash(const ColumnName& name, std::uint64_t& hash) {
    const std::string& cell = take();
    const char* end = cell.data() + cell.size();
    expect(!cell.empty() && std::from_chars(cell.data(), end, hash, 16).ptr == end, name);
  }
  void team(const ColumnName& name, TeamIndex& team, const std::vector<std::string>& teams) {
    const std::string_view cell = text_of_cell(take());
    const auto found = std::find(teams.begin(), teams.end(), cell);
    expect(cell.empty() || found != teams.end(), name);
    team = cell.empty() ? none : static_cast<TeamIndex>(found - teams.begin());
  }
  void reason(const ColumnName& name, EndReason& reason) {
    const std::string& cell = take();
    for (const EndReason each :
         {EndReason::Elimination, EndReason::TimeLimit, EndReason::ScoreLimit, EndReason::Objective})
      if (cell == name_of(each)) reason = each;
    expect(reason != EndReason::None, name);
  }
  void tick_or_none(const ColumnName& name, Ticks& tick) {
    if (!cells_[next_].empty()) return number(name, tick);
    take();
    tick = none;
  }
  void format(const ColumnName& /*name*/) { take(); }

 private:
  const std::string& take() { return cells_[next_++]; }

  void expect(bool holds, const ColumnName& name) const {
    if (!holds)
      throw Refusal(fmt::format("'{:.40}' makes no sense in the column {}", cells_[next_ - 1], name.text()));
  }

  std::span<const std::string> cells_;
  std::size_t next_ = 0;
};

std::string header_of(std::span<const std::string> names) {
  std::string line;
  CsvWriter csv(line);
  for (const std::string& name : names) csv.text(name);
  csv.end_row();
  return line;
}

}  // namespace

ResultsReader::ResultsReader(const std::string& path) : path_(path), lines_(path) {
  if (read_header()) first_ = read_row();
}

/// A row is one line, since no name holds a line end. Blank lines are skipped.
bool ResultsReader::read_cells(std::vector<std::string>& cells) {
  std::string line;
  while (line.empty())
    if (!lines_.next(line)) return false;
  if (separator_ == '\0') separator_ = (line + ',')[std::min(line.find_first_of(",;\t"), line.size())];
  cells.clear();
  for (std::string_view rest = line;; rest.remove_prefix(1)) {
    cells.push_back(take_cell(rest, separator_).text);
    if (rest.empty()) return true;
  }
}

bool ResultsReader::read_header() {
  if (!read_cells(names_)) return false;
  for (std::string& name : names_) name = text_of_cell(name);
  const std::string header = header_of(names_);
  const std::string_view start = "match,seed,swapped,winner,reason,ticks,hash,";
  const std::string_view unended(header.data(), header.size() - 1);
  if (!lines_.line_ended() && (start.starts_with(unended) || unended.starts_with(start))) return false;

  const auto format = std::find(names_.begin(), names_.end(), "format");
  if (!header.starts_with(start) || format == names_.end())
    throw Refusal(lines_.place() + ": this is not a results file of 'infinity batch --out'");
  scratch_.layout = layout_in({format, names_.end()});
  for (const std::string& name : std::span(names_.begin(), format)) {
    if (name.starts_with("kills.")) scratch_.layout.teams.push_back(name.substr(name.find('.') + 1));
    if (name.starts_with("metric.")) scratch_.layout.metrics.push_back(name.substr(name.find('.') + 1));
  }
  scratch_.plan.metrics = scratch_.layout.metrics;

  // The format comes first, since a later one may well have other columns.
  const std::string place = lines_.place();
  const bool has_row = read_cells(cells_);
  const std::size_t column = format - names_.begin();
  if (has_row && column < cells_.size() && read_number<int>(cells_[column]) > results_format) {
    throw Refusal(
        fmt::format("{}: this file has format {}, and this release reads format {}; use a newer one",
                    lines_.place(), cells_[column], results_format));
  }
  if (scratch_.layout.teams.empty() || header != results_header(scratch_.layout))
    throw Refusal(place +
                  ": columns have been added, removed or renamed; use the file as the batch wrote it");
  return has_row;
}

MatchRow ResultsReader::parse_row(ResultsHeading& heading) const {
  if (cells_.size() != names_.size())
    throw Refusal(fmt::format("this row has {} cells, and the header {}", cells_.size(), names_.size()));
  MatchRow row = blank_row(heading.layout);
  CellReader cells(cells_);
  visit_columns(heading, row, cells);
  if (read_number<std::uint64_t>(cells_.back()) != results_checksum(heading, row))
    throw Refusal(
        "this row does not match its checksum: it has been edited, or a spreadsheet has rounded its numbers");
  return row;
}

std::optional<MatchRow> ResultsReader::read_row() {
  bool intact = false;
  try {
    MatchRow row = parse_row(scratch_);
    intact = true;
    if (!heading_) {
      check_plan(scratch_.plan, scratch_.layout.teams.size());
      heading_ = scratch_;
    }
    if (scratch_.plan != heading_->plan || scratch_.origin != heading_->origin)
      throw Refusal("this row belongs to another batch or shard than the first; keep each in its own file");
    if (rows_ >= shard_matches(heading_->plan) || row.id != match_at(heading_->plan, rows_))
      throw Refusal(
          fmt::format("match {} is out of turn: rows have been removed, repeated or sorted", row.id.number));
    ++rows_;
    return row;
  } catch (const Refusal& refusal) {
    if (!intact && !lines_.line_ended()) return std::nullopt;
    throw Refusal(lines_.place() + ": " + refusal.what());
  }
}

std::optional<MatchRow> ResultsReader::next() {
  if (first_) return std::exchange(first_, std::nullopt);
  return heading_ && read_cells(cells_) ? read_row() : std::nullopt;
}

}  // namespace infinity
