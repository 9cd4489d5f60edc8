#include "tools/report/batch_text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "tools/report/commands.hpp"
#include "tools/report/kit_table.hpp"
#include "tools/report/metric_text.hpp"
#include "tools/report/shares.hpp"
#include "tools/results/numbers.hpp"

namespace infinity {
namespace {

/// With more combatants than this, those of one team and character share a row.
constexpr std::size_t most_combatant_rows = 30;

using Teams = std::vector<std::string>;

std::string title(std::string_view scenario, std::string_view extent, const BatchPlan& plan, bool interrupted,
                  const Palette& palette) {
  std::string text = fmt::format("{}, {} from seed {}", scenario, extent, plan.seed);
  if (plan.swap_sides) text += ", sides swapped";
  if (plan.shard.count > 1) text += fmt::format(", shard {} of {}", plan.shard.number, plan.shard.count);
  return palette.paint(interrupted ? text + " (interrupted)" : text, Tone::Strong) + "\n";
}

std::string rates(const BatchReport& report, const Teams& teams, const Palette& palette) {
  Table table("lr");
  table.add_heading({"", "matches", "rate", "95% interval"});
  for (const TeamOutcome& team : report.teams) {
    table.add({{team.name + " wins", team_tone(teams, team.name)},
               grouped(team.wins),
               {percent(team.win_rate.value), Tone::Strong},
               interval_text(team.win_rate)});
  }
  table.add(
      {"draws", grouped(report.draws), percent(report.draw_rate.value), interval_text(report.draw_rate)});
  return table.text(palette);
}

std::string sides(const BatchReport& report, const Palette& palette) {
  const SideReport& side = *report.sides;
  const std::size_t better = side.advantage.value >= 0 ? 0 : 1;
  const double sign = better == 0 ? 100 : -100;
  const auto [low, high] = std::minmax({sign * side.advantage.low, sign * side.advantage.high});
  const std::string rates =
      fmt::format("Whoever starts on {}'s side wins {}, on {}'s side {}.", report.teams[0].name,
                  percent(side.win_rate[0].value), report.teams[1].name, percent(side.win_rate[1].value));
  const std::string verdict =
      fmt::format("{}'s side has an advantage of {:.1f} points ({:.1f} to {:.1f}){}.",
                  report.teams[better].name, std::abs(100 * side.advantage.value), low, high,
                  contains(side.advantage, 0) ? ", which may be chance" : "");
  return "  " + palette.paint(rates) + "\n  " + palette.paint(verdict) + "\n";
}

std::string durations(const BatchReport& report, const Palette& palette) {
  Table table("lrrrrrrrrl");
  table.add_heading({"seconds", "mean", "min", "5%", "25%", "median", "75%", "95%", "max"});
  const auto add = [&](const char* name, const Spread& spread, const std::string& note) {
    if (spread.count == 0) return;
    std::vector<Cell> cells{name};
    for (const double seconds :
         {spread.mean, spread.min, spread.p5, spread.p25, spread.p50, spread.p75, spread.p95, spread.max})
      cells.emplace_back(fmt::format("{:.1f}", seconds));
    if (!note.empty()) cells.emplace_back(note, Tone::Faint);
    table.add(cells);
  };
  add("match length", report.length, cut_short_text(report.cut_short));
  add("first kill", report.first_kill,
      report.first_kill.count < report.matches ? "in " + counted(report.first_kill.count, "match", "matches")
                                               : "");
  return table.text(palette);
}

std::string metrics_table(const BatchReport& report, const Palette& palette) {
  const std::vector<std::vector<std::string>> rows = metric_rows(report);
  Table table("lrrl");
  table.add_heading({rows[0].begin(), rows[0].end()});
  for (const auto& row : std::span(rows).subspan(1))
    table.add({row[0], {row[1], Tone::Strong}, row[2], {row[3], Tone::Faint}});
  return table.text(palette);
}

/// One mean combatant for each team and character.
std::vector<CombatantMeans> by_character(const std::vector<CombatantMeans>& combatants) {
  std::map<std::pair<std::string, std::string>, std::vector<const CombatantMeans*>> groups;
  for (const CombatantMeans& means : combatants) groups[{means.team, means.character}].push_back(&means);
  std::vector<CombatantMeans> rows;
  for (const auto& [key, members] : groups) {
    CombatantMeans row{members.size() == 1 ? members[0]->name : fmt::format("each of {}", members.size()),
                       key.first, key.second};
    for (const CombatantMeans* member : members) {
      for (const auto figure :
           {&CombatantMeans::kills, &CombatantMeans::deaths, &CombatantMeans::shots, &CombatantMeans::hits,
            &CombatantMeans::damage_dealt, &CombatantMeans::damage_taken, &CombatantMeans::overkill,
            &CombatantMeans::healing, &CombatantMeans::absorbed})
        row.*figure += ratio(member->*figure, members.size());
      add_by_name(row.damage_by_action, member->damage_by_action);
      add_by_name(row.time_in_state, member->time_in_state);
      add_by_name(row.uptime, member->uptime);
    }
    for (NamedAmount& effect : row.uptime) effect.amount = ratio(effect.amount, members.size());
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string combatants(const BatchReport& report, const Teams& teams, const Palette& palette) {
  Table figures("lllr");
  Table shares("l");
  KitTable kits;
  figures.add_heading(
      {"per match", "team", "character", "kills", "deaths", "accuracy", "dealt", "taken", "overkill"});
  shares.add_heading({"", "", "damage by action", "time in states"});
  const bool crowd = report.combatants.size() > most_combatant_rows;
  for (const CombatantMeans& means : crowd ? by_character(report.combatants) : report.combatants) {
    const Cell name{means.name, team_tone(teams, means.team)};
    figures.add({name, means.team, means.character, fmt::format("{:.2f}", means.kills),
                 fmt::format("{:.2f}", means.deaths),
                 means.shots > 0 ? percent(means.hits / means.shots) : "-",
                 fmt::format("{:.0f}", means.damage_dealt), fmt::format("{:.0f}", means.damage_taken),
                 std::isnan(means.overkill) ? "-" : fmt::format("{:.0f}", means.overkill)});
    kits.add(name, means.healing, means.absorbed, means.uptime);
    shares.add({name, crowd ? means.character : "", largest_shares(means.damage_by_action),
                largest_shares(means.time_in_state)});
  }
  return figures.text(palette) + "\n" + shares.text(palette) + kits.text(palette);
}

std::string worth_watching(const BatchReport& report, std::string_view scenario_arguments,
                           const Palette& palette) {
  Table table("lrl");
  for (const NotableMatch& match : report.worth_watching) {
    table.add(
        {match.why, fmt::format("{:.1f} s", match.seconds),
         match.winner.empty() ? "draw" : fmt::format("{} by {}", match.winner, percent(match.margin, 0)),
         rerun_line(scenario_arguments, match.id)});
  }
  return palette.paint("Worth watching", Tone::Strong) + "\n" + table.text(palette);
}

}  // namespace

std::string study_title(std::string_view scenario, std::string_view batches, const BatchPlan& plan,
                        bool interrupted, const Palette& palette) {
  const std::string each = plan.precision > 0 ? fmt::format("to within {:g}%", 100 * plan.precision)
                                              : counted(plan.matches, "match", "matches");
  return title(scenario, fmt::format("{}, each {}", batches, each), plan, interrupted, palette);
}

std::string to_text(const BatchReport& report, const ReportStyle& style) {
  const Palette palette{style.colour};
  std::string out = title(report.scenario, counted(report.matches, "match", "matches"), report.plan,
                          report.interrupted, palette);
  if (report.matches == 0) return out;
  Teams teams;
  for (const TeamOutcome& team : report.teams) teams.push_back(team.name);
  out += "\n" + rates(report, teams, palette);
  if (report.same_on_every_seed) {
    out += "\n  " +
           palette.paint("The seed makes no difference to this fight: every seed gave the same figures.",
                         Tone::Yellow) +
           "\n  That is one sample, whatever the intervals say. Spawn areas or `aim_error` would vary it.\n";
  }
  if (!report.metrics.empty()) out += "\n" + metrics_table(report, palette);
  if (report.sides) out += "\n" + sides(report, palette);
  out += "\n" + durations(report, palette);
  out += "\n" + combatants(report, teams, palette);
  return out + "\n" + worth_watching(report, scenario_words(style, report.scenario), palette);
}

}  // namespace infinity
