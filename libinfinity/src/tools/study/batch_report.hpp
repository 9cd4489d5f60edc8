#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/batch.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {

struct NamedAmount {
  std::string name;
  double amount = 0;
};

/// One combatant's means over the matches.
struct CombatantMeans {
  std::string name;
  std::string team;
  std::string character;
  double kills = 0;
  double deaths = 0;
  double shots = 0;
  double hits = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
  std::vector<NamedAmount> damage_by_action;
  std::vector<NamedAmount> time_in_state;  ///< seconds alive
};

/// What the places are worth, whoever stands in them. A side is named for the team that has it unswapped.
struct SideReport {
  std::array<Rate, 2> win_rate;
  Rate advantage;  ///< the first side's win rate less the second's, from -1 to 1
};

struct NotableMatch {
  std::string_view why;  ///< shortest, longest, closest or upset
  MatchId id;
  double seconds = 0;
  std::string winner;  ///< empty in a draw
  double margin = 0;
};

struct BatchReport : BatchResult {
  std::string scenario;
  BatchPlan plan;
  bool interrupted = false;
  Spread length;
  Spread first_kill;  ///< over the matches in which anyone died
  TickCounts length_counts;
  int tick_rate = 60;
  std::optional<SideReport> sides;  ///< with swapped sides
  std::vector<CombatantMeans> combatants;
  std::vector<NotableMatch> worth_watching;
};

inline std::uint64_t samples_of(const BatchReport& report) {
  return report.matches / matches_per_sample(report.plan);
}

/// A team's win rate with a draw counting as half a win.
inline Rate score_of(const BatchReport& report, std::size_t team) {
  return wilson(ratio(2 * report.teams[team].wins + report.draws, 2 * report.matches), samples_of(report));
}

/// The largest half-width among the win and draw rates.
inline double precision_of(const BatchResult& result) {
  double widest = half_width(result.draw_rate);
  for (const TeamOutcome& team : result.teams) widest = std::max(widest, half_width(team.win_rate));
  return widest;
}

}  // namespace infinity
