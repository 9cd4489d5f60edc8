#pragma once

// The results file of a batch: plain CSV with a row for each match. Every row also says which batch it
// belongs to, so the file needs no preamble, and ends in a checksum of itself.

#include <cstdint>
#include <string>
#include <string_view>

#include "tools/study/match_row.hpp"

namespace infinity {

inline constexpr int results_format = 1;

/// What made a results file.
struct ResultsOrigin {
  std::uint64_t fingerprint = 0;
  int simulation = 0;
  std::string scenario_arguments;  ///< as shell words, for the commands that play its matches again

  friend bool operator==(const ResultsOrigin&, const ResultsOrigin&) = default;
};

/// What all the rows of a file share.
struct ResultsHeading {
  RowLayout layout;
  BatchPlan plan;
  ResultsOrigin origin;
};

/// A column's name in up to three parts, which dots join.
struct ColumnName {
  ColumnName(const char* whole) : first(whole) {}
  ColumnName(std::string_view owner, std::string_view figure, std::string_view item = {})
      : first(owner), second(figure), third(item) {}

  std::string text() const {
    std::string name(first);
    for (const std::string_view part : {second, third})
      if (!part.empty()) name.append(".").append(part);
    return name;
  }

  std::string_view first;
  std::string_view second;
  std::string_view third;
};

/// The one list of the columns before the checksum, for writing the header, writing a row and reading one.
/// A combatant's columns begin with `.team` and end with `.damage_taken`, so that a header can be taken apart
/// whatever the names in it. Those added since release 1 follow all of these.
template <class Heading, class Row, class Columns>
void visit_columns(Heading& heading, Row& row, Columns& columns) {
  columns.number("match", row.id.number);
  columns.number("seed", row.id.seed);
  columns.flag("swapped", row.id.swapped);
  columns.team("winner", row.winner, heading.layout.teams);
  columns.reason("reason", row.reason);
  columns.number("ticks", row.ticks);
  columns.hash("hash", row.hash);
  columns.tick_or_none("first_kill_tick", row.first_kill);
  columns.number("margin", row.margin);
  for (std::size_t team = 0; team < row.team_kills.size(); ++team)
    columns.number({"kills", heading.layout.teams[team]}, row.team_kills[team]);

  for (std::size_t i = 0; i < row.metrics.size(); ++i)
    columns.number({"metric", heading.layout.metrics[i]}, row.metrics[i]);

  columns.format("format");
  columns.number("simulation", heading.origin.simulation);
  columns.text("scenario", heading.layout.scenario);
  columns.hash("fingerprint", heading.origin.fingerprint);
  columns.text("arguments", heading.origin.scenario_arguments);
  columns.number("tick_rate", heading.layout.tick_rate);
  columns.number("first_seed", heading.plan.seed);
  columns.number("matches", heading.plan.matches);
  columns.flag("swap_sides", heading.plan.swap_sides);
  columns.number("precision", heading.plan.precision);
  columns.number("shard", heading.plan.shard.number);
  columns.number("shards", heading.plan.shard.count);

  auto tally = row.tallies.begin();
  auto damage = row.weapon_damage.begin();
  auto ticks = row.state_ticks.begin();
  for (auto& role : heading.layout.roles) {
    columns.text({role.name, "team"}, role.team);
    columns.text({role.name, "character"}, role.character);
    columns.number({role.name, "kills"}, tally->kills);
    columns.number({role.name, "deaths"}, tally->deaths);
    columns.number({role.name, "shots"}, tally->shots);
    columns.number({role.name, "hits"}, tally->hits);
    for (const std::string& weapon : role.weapons) columns.number({role.name, "damage", weapon}, *damage++);
    for (const std::string& state : role.states) columns.number({role.name, "ticks", state}, *ticks++);
    columns.number({role.name, "damage_dealt"}, tally->damage_dealt);
    columns.number({role.name, "damage_taken"}, tally->damage_taken);
    ++tally;
  }
  auto uptime = row.effect_ticks.begin();
  for (std::size_t i = 0; !heading.layout.is_of_release_1 && i < row.tallies.size(); ++i) {
    const std::string& name = heading.layout.roles[i].name;
    columns.number({name, "overkill"}, row.tallies[i].overkill);
    columns.number({name, "healing"}, row.tallies[i].healing);
    columns.number({name, "absorbed"}, row.tallies[i].absorbed);
    for (const std::string& effect : heading.layout.effects)
      columns.number({name, "uptime", effect}, *uptime++);
  }
}

}  // namespace infinity
