#include "tools/results/results_writer.hpp"

#include "engine/core/hash.hpp"
#include "engine/state/names.hpp"
#include "tools/results/csv_writer.hpp"

namespace infinity {
namespace {

struct NameWriter {
  void add(const ColumnName& name) { csv.text(name.text()); }

  void number(const ColumnName& name, auto /*number*/) { add(name); }
  void flag(const ColumnName& name, bool /*flag*/) { add(name); }
  void text(const ColumnName& name, std::string_view /*text*/) { add(name); }
  void hash(const ColumnName& name, std::uint64_t /*hash*/) { add(name); }
  void team(const ColumnName& name, TeamIndex /*team*/, const std::vector<std::string>& /*teams*/) {
    add(name);
  }
  void reason(const ColumnName& name, EndReason /*reason*/) { add(name); }
  void tick_or_none(const ColumnName& name, Ticks /*tick*/) { add(name); }
  void format(const ColumnName& name) { add(name); }

  CsvWriter& csv;
};

struct CellWriter {
  void number(const ColumnName& /*name*/, auto number) { csv.number(number); }
  void flag(const ColumnName& /*name*/, bool flag) { csv.number(flag ? 1 : 0); }
  void text(const ColumnName& /*name*/, std::string_view text) { csv.text(text); }
  void hash(const ColumnName& /*name*/, std::uint64_t hash) { csv.text(hash_text(hash)); }
  void team(const ColumnName& /*name*/, TeamIndex team, const std::vector<std::string>& teams) {
    csv.text(team == none ? std::string_view() : teams[team]);
  }
  void reason(const ColumnName& /*name*/, EndReason reason) { csv.text(name_of(reason)); }
  void tick_or_none(const ColumnName& /*name*/, Ticks tick) {
    tick == none ? csv.text("") : csv.number(tick);
  }
  void format(const ColumnName& /*name*/) { csv.number(results_format); }

  CsvWriter& csv;
};

std::string cells_of(const ResultsHeading& heading, const MatchRow& row) {
  std::string line;
  CsvWriter csv(line);
  CellWriter cells{csv};
  visit_columns(heading, row, cells);
  return line;
}

std::uint64_t checksum_of(std::string_view cells) {
  return hash_bytes(cells) % 1'000'000'000;
}

}  // namespace

std::string results_header(const RowLayout& layout) {
  const ResultsHeading heading{layout};
  const MatchRow row = blank_row(layout);
  std::string line;
  CsvWriter csv(line);
  NameWriter names{csv};
  visit_columns(heading, row, names);
  return line + ",checksum\n";
}

std::string results_row(const ResultsHeading& heading, const MatchRow& row) {
  std::string line = cells_of(heading, row);
  const std::uint64_t checksum = checksum_of(line);
  append_number(line += ',', checksum);
  return line += '\n';
}

std::uint64_t results_checksum(const ResultsHeading& heading, const MatchRow& row) {
  return checksum_of(cells_of(heading, row));
}

}  // namespace infinity
