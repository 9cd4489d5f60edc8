#pragma once

// A batch with its full report and its rows: `infinity batch` and `infinity merge`. See docs/studies.md.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/batch.hpp"
#include "infinity/export.h"
#include "infinity/study.hpp"

namespace infinity {

/// Keeps every count of matches, and a hundred times it, exact in a double.
inline constexpr std::uint64_t most_matches = 1'000'000'000'000;

/// The finest `precision`, which takes a hundred million samples.
inline constexpr double finest_precision = 0.0001;

/// Of every `count` consecutive samples, a shard plays the one at `number`, counted from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

/// The matches to play. A sample is all that is played on one seed: a match, or a swapped pair.
struct BatchRequest {
  std::optional<std::uint64_t> seed;  ///< of the first match; the scenario's if absent
  std::optional<std::uint64_t>
      matches;              ///< over all shards; if absent 1,000, or as many as `precision` takes
  bool swap_sides = false;  ///< play each seed from both sides; needs two teams and even `matches`
  double precision = 0;     ///< if above 0, stop once no interval's half-width is larger
  Shard shard;
  std::vector<std::string> metrics = {};  ///< expressions to read at the end of each match; at most 100
};

/// A request with its defaults filled in.
struct BatchPlan {
  std::uint64_t seed = 1;
  std::uint64_t matches = 1000;  ///< over all shards; with `precision`, the most to play
  bool swap_sides = false;
  double precision = 0;  ///< the half-width to stop at; 0 to play every match
  Shard shard;
  std::vector<std::string> metrics = {};

  friend bool operator==(const BatchPlan&, const BatchPlan&) = default;
};

/// Durations in seconds. A percentile is the least duration that so many of them do not exceed.
struct Spread {
  std::uint64_t count = 0;
  double mean = 0;
  double min = 0;
  double p5 = 0;
  double p25 = 0;
  double p50 = 0;
  double p75 = 0;
  double p95 = 0;
  double max = 0;
};

/// How often each duration occurred. Durations are whole ticks, so this is exact, and the time limit bounds
/// it.
using TickCounts = std::map<std::int64_t, std::uint64_t>;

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
  std::vector<NamedAmount> uptime;         ///< seconds with each effect

  // These are NaN in results of release 1.
  double overkill = 0;  ///< the part of `damage_dealt` beyond the victims' health
  double healing = 0;
  double absorbed = 0;  ///< the part of `damage_taken` that its pools held
};

/// The win rates of the two starting sides, whichever team has them. A side is named for the team that has it
/// unswapped.
struct SideReport {
  std::array<Rate, 2> win_rate;
  Rate advantage;  ///< the first side's win rate less the second's, from -1 to 1
};

struct MetricMean {
  std::string metric;           ///< as given
  Rate mean;                    ///< in the metric's own unit, with its 95% interval
  std::uint64_t cut_short = 0;  ///< if it reads the time, the matches that the time limit ended
};

struct NotableMatch {
  std::string why;  ///< shortest, longest, closest or upset
  MatchId id;
  double seconds = 0;
  std::string winner;  ///< empty in a draw
  double margin = 0;
};

struct BatchReport : BatchResult {
  std::string scenario;
  BatchPlan plan;
  bool interrupted = false;
  double precision = 1;  ///< the largest half-width among the win and draw rates
  Spread length;
  Spread first_kill;  ///< over the matches in which anyone died
  TickCounts length_counts;
  int tick_rate = 60;
  std::optional<SideReport> sides;  ///< with swapped sides
  std::vector<CombatantMeans> combatants;
  std::vector<NotableMatch> worth_watching;

  /// Two or more seeds were played, and all gave the same figures: the batch is worth one sample.
  bool same_on_every_seed = false;

  std::uint64_t cut_short = 0;  ///< the matches that the time limit ended
  std::vector<MetricMean> metrics = {};
};

/// A team's win rate with a draw counting as half a win. `team` indexes `report.teams`.
INFINITY_API Rate score_of(const BatchReport& report, std::size_t team);

/// How one match ended.
struct BatchRow {
  MatchId id;
  std::string winner;  ///< empty in a draw
  std::string reason;  ///< elimination, time_limit, score_limit or objective
  std::int64_t ticks = 0;
  std::uint64_t hash = 0;
};

/// Takes the next whole lines of a results file. Returning false ends the study with an error.
using CsvSink = std::function<bool(std::string_view lines)>;

/// Where a batch's matches go, in the plan's order and one call at a time. All of it is optional.
struct BatchOutput {
  std::function<void(const BatchRow&)> on_row;  ///< for each match that this call plays
  CsvSink write_csv;                            ///< the file of `--out`, with the figures of each combatant
  std::string scenario_words;                   ///< stored in that file; see ReportStyle

  /// An earlier results file of this batch. Its matches are counted and written again, but not played.
  std::string resume_from;

  /// Called before the first match is played, once the header and the `resumed` matches have been written.
  std::function<void(std::uint64_t resumed)> on_start;
};

INFINITY_API StudyResult<BatchReport> study_batch(const Scenario& scenario, const BatchRequest& request = {},
                                                  const Execution& execution = {},
                                                  const BatchOutput& output = {});

struct MergedBatch {
  BatchReport report;
  int simulation_version = 0;  ///< that played it
  std::string scenario_words;  ///< as stored in its files
};

/// Joins the results files of every shard of a batch, in any order. The report and the lines are those of the
/// same batch in one piece.
INFINITY_API StudyResult<MergedBatch> merge_batch(const std::vector<std::string>& paths,
                                                  const CsvSink& write_csv = {});

/// Give it the scenario, collision back end and `make_user` that the study had.
INFINITY_API StudyResult<Illustrations> illustrate(const BatchReport& report, const Scenario& scenario,
                                                   const Execution& execution = {});

INFINITY_API std::string to_text(const BatchReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const BatchReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_html(const BatchReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

}  // namespace infinity
