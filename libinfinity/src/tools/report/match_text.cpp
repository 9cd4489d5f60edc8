// A match for a person: its timeline, its outcome, and the scoreboard, ranked by kills, then fewer deaths,
// then name.

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <tuple>

#include <fmt/format.h>

#include "infinity/run.hpp"
#include "tools/report/kit_table.hpp"
#include "tools/report/shares.hpp"
#include "tools/report/table.hpp"
#include "tools/results/numbers.hpp"

namespace infinity {
namespace {

/// A scoreboard with more combatants than the first shows only as many as the second.
constexpr std::size_t longest_scoreboard = 40;
constexpr std::size_t crowd_scoreboard = 20;

struct TeamTotals {
  int members = 0;
  int alive = 0;
  int kills = 0;
  int deaths = 0;
};

std::map<std::string, TeamTotals> team_totals(const MatchResult& result) {
  std::map<std::string, TeamTotals> totals;
  for (const CombatantResult& combatant : result.combatants) {
    TeamTotals& team = totals[combatant.team];
    ++team.members;
    team.alive += combatant.health > 0 ? 1 : 0;
    team.kills += combatant.kills;
    team.deaths += combatant.deaths;
  }
  return totals;
}

std::string outcome(const MatchResult& result) {
  if (result.reason.empty()) return fmt::format("Unfinished, after {:.2f} s", result.time);
  const std::string who = result.winner.empty() ? "Draw" : result.winner + " wins";
  const std::string_view how = result.reason == "elimination"   ? "by elimination"
                               : result.reason == "score_limit" ? "at the score limit"
                               : result.reason == "objective"   ? "on an objective"
                                                                : "at the time limit";
  return fmt::format("{} {}, after {:.2f} s", who, how, result.time);
}

std::string states_text(const CombatantResult& combatant) {
  std::vector<NamedAmount> times;
  times.reserve(combatant.time_in_state.size());
  for (const TimeInState& time : combatant.time_in_state) times.push_back({time.state, time.seconds});
  return largest_shares(times);
}

std::string scoreboard(std::vector<CombatantResult> ranked, std::size_t rows,
                       const std::vector<std::string>& teams, const Palette& palette) {
  std::sort(ranked.begin(), ranked.end(), [](const CombatantResult& a, const CombatantResult& b) {
    return std::tie(b.kills, a.deaths, a.name) < std::tie(a.kills, b.deaths, b.name);
  });
  Table table("lllrrrrrrrl");
  table.add_heading({"name", "team", "character", "kills", "deaths", "health", "hits", "dealt", "taken",
                     "overkill", "time in states"});
  KitTable kits;
  for (const CombatantResult& combatant : std::span(ranked).first(rows)) {
    std::vector<NamedAmount> uptime;
    uptime.reserve(combatant.uptime.size());
    for (const auto& [effect, seconds] : combatant.uptime) uptime.push_back({effect, seconds});
    kits.add({combatant.name, team_tone(teams, combatant.team)}, combatant.healing, combatant.absorbed,
             uptime);
    table.add({{combatant.name, team_tone(teams, combatant.team)},
               combatant.team,
               combatant.character,
               grouped(combatant.kills),
               grouped(combatant.deaths),
               fmt::format("{:.0f}", std::ceil(combatant.health)),
               fmt::format("{}/{}", combatant.hits, combatant.shots),
               fmt::format("{:.0f}", combatant.damage_dealt),
               fmt::format("{:.0f}", combatant.damage_taken),
               fmt::format("{:.0f}", combatant.overkill),
               states_text(combatant)});
  }
  return table.text(palette) +
         (rows < ranked.size() ? fmt::format("  and {} more\n", grouped(ranked.size() - rows)) : "") +
         kits.text(palette);
}

std::string timeline_text(const Timeline& timeline, const std::vector<std::string>& teams,
                          const Palette& palette) {
  if (timeline.entries.empty()) return "  Nobody changed state or died.\n";
  Table table("rl");
  for (const Timeline::Entry& entry : timeline.entries) {
    table.add({fmt::format("{:.2f} s", entry.time),
               {entry.who, team_tone(teams, entry.team)},
               {entry.what, entry.is_kill ? Tone::Strong : Tone::Plain},
               {entry.why, Tone::Faint}});
  }
  std::string out = table.text(palette);
  for (const std::string& omission : timeline.omissions) out += "  " + omission + '\n';
  return out;
}

}  // namespace

std::string to_text(const MatchReport& report, const ReportStyle& style) {
  const MatchResult& result = report.result;
  const Palette palette{style.colour};
  const std::map<std::string, TeamTotals> totals = team_totals(result);
  std::vector<std::string> teams;
  teams.reserve(totals.size());
  for (const auto& [name, team] : totals) teams.push_back(name);
  const std::size_t count = result.combatants.size();
  const std::size_t rows = report.timeline.full || count <= longest_scoreboard ? count : crowd_scoreboard;

  std::string out = palette.paint(
      fmt::format("{}, seed {}{}", result.scenario, result.seed, result.swapped ? ", sides swapped" : ""),
      Tone::Strong);
  out += "\n\n" + timeline_text(report.timeline, teams, palette) + "\n" +
         palette.paint(outcome(result), Tone::Strong) + "\n\n";
  out += scoreboard(result.combatants, rows, teams, palette);
  if (count > teams.size()) {
    Table table("lr");
    table.add_heading({"team", "kills", "deaths", "alive"});
    for (const auto& [name, team] : totals) {
      table.add({{name, team_tone(teams, name)},
                 grouped(team.kills),
                 grouped(team.deaths),
                 fmt::format("{}/{}", team.alive, team.members)});
    }
    out += "\n" + table.text(palette);
  }
  if (!report.timeline.omissions.empty() || rows < count)
    out += "\n" + palette.paint("--full leaves nothing out.", Tone::Faint) + "\n";
  return out;
}

}  // namespace infinity
