#pragma once

// The studies that play a batch for each of several variants of a scenario, all on the same seeds: `infinity
// sweep`, `matrix` and `balance`. None takes a shard. See docs/studies.md.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/batch_report.hpp"
#include "infinity/export.h"
#include "infinity/study.hpp"

namespace infinity {

// ---- Sweep ----

/// A parameter and its values, each as it would be written in a scenario.
struct SweepAxis {
  std::string path;
  std::vector<std::string> values;
};

/// From `PATH=FROM:TO:STEP` or `PATH=A,B,C`.
INFINITY_API StudyResult<SweepAxis> read_sweep_axis(std::string_view text);

struct SweepRequest {
  std::vector<SweepAxis> axes;  ///< at most 10,000 combinations

  /// The team to plot. If absent, it is the one that the first path is about, or else the first.
  std::optional<std::string> team;
};

struct SweepPoint {
  std::vector<std::string> values;  ///< one for each axis
  BatchReport batch;
};

struct SweepReport {
  std::string scenario;
  std::string team;  ///< the one that the text and the page plot
  std::vector<SweepAxis> axes;
  std::vector<SweepPoint> points;      ///< every combination, the last axis changing fastest
  std::vector<std::string> no_effect;  ///< the paths whose values all gave the very same matches
  bool interrupted = false;            ///< if so, only finished points are there
};

/// Every point is loaded before any is played.
INFINITY_API StudyResult<SweepReport> study_sweep(const ScenarioSource& source, const SweepRequest& sweep,
                                                  const BatchRequest& each = {},
                                                  const Execution& execution = {});

INFINITY_API StudyResult<Illustrations> illustrate(const SweepReport& report, const ScenarioSource& source,
                                                   const Execution& execution = {});
INFINITY_API std::string to_text(const SweepReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const SweepReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_html(const SweepReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

// ---- Matrix ----

/// Two entrants, by their places in the list. The first plays for the batch's first team.
struct Pairing {
  std::size_t first = 0;
  std::size_t second = 0;
  BatchReport batch;
};

struct Standing {
  std::size_t character = 0;
  Rate score;  ///< its mean over its pairings, a draw counting as half a win

  /// Its share in the unbeatable mix of greatest entropy. Absent unless every pairing was played.
  std::optional<double> nash;
};

/// Each character beats the next, and the last beats the first.
using Cycle = std::vector<std::size_t>;

struct MatrixReport {
  std::string scenario;
  BatchPlan plan;
  std::vector<std::string> characters;  ///< the entrants
  bool of_teams = false;                ///< they are whole teams of the scenario
  std::vector<Pairing> pairings;
  std::vector<Standing> ranking;  ///< the best first; a tie goes to the lower name
  std::vector<Cycle> cycles;
  bool interrupted = false;  ///< if so, only finished pairings count
};

/// Each of 2 to 100 characters against each other, in the places of the scenario's first two teams. It always
/// swaps sides.
INFINITY_API StudyResult<MatrixReport> study_matrix(const ScenarioSource& source,
                                                    const std::vector<std::string>& characters,
                                                    const BatchRequest& each = {},
                                                    const Execution& execution = {});

/// The same for 2 to 100 of the scenario's teams, two at a time.
INFINITY_API StudyResult<MatrixReport> study_team_matrix(const ScenarioSource& source,
                                                         const std::vector<std::string>& teams,
                                                         const BatchRequest& each = {},
                                                         const Execution& execution = {});

/// How `character` scores against `opponent`, if they have met.
INFINITY_API std::optional<Rate> score_against(const MatrixReport& report, std::size_t character,
                                               std::size_t opponent);

INFINITY_API StudyResult<Illustrations> illustrate(const MatrixReport& report, const ScenarioSource& source,
                                                   const Execution& execution = {});
INFINITY_API std::string to_text(const MatrixReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const MatrixReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_html(const MatrixReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

// ---- Balance ----

/// A parameter and the range to search, in `unit`.
struct SearchRange {
  std::string path;
  double low = 0;
  double high = 0;
  std::string unit;  ///< the suffix of its values; empty for the scenario's plain numbers
};

/// From `PATH=FROM:TO`.
INFINITY_API StudyResult<SearchRange> read_search_range(std::string_view text);

struct Trial {
  double value = 0;
  Rate score;                   ///< or the mean of the metric
  std::uint64_t cut_short = 0;  ///< as in MetricMean
};

enum class BalanceStatus {
  Solved,        ///< the score at `best` is the target, within chance
  Jump,          ///< it passes the target between `low` and `high` without touching it
  NotBracketed,  ///< it stays on one side of the target from `low` to `high`
};

struct BalanceSolution {
  BalanceStatus status = BalanceStatus::Solved;
  Trial best;      ///< the nearest to the target
  double low = 0;  ///< if solved, `low` to `high` is the 95% interval of the value
  double high = 0;
  std::vector<Trial> sides;  ///< unless solved, the trials at `low` and `high`
};

struct BalanceGoal {
  SearchRange range;
  std::string team;
  double target = 0.5;      ///< the team's win rate, a draw counting as half a win
  std::string metric = {};  ///< if not empty, `target` is for its mean, and `team` is not needed
};

struct BalanceReport {
  std::string scenario;
  BalanceGoal goal;
  BatchPlan plan;             ///< of each trial
  std::vector<Trial> trials;  ///< in the order of their values, all on the same seeds
  bool no_effect = false;     ///< every value gave the very same matches

  /// No value's score differs from another's by more than chance, so `solution` is as good as any other.
  bool decides_nothing = false;

  /// Absent if it was interrupted. Its trials have been played again on seeds that the search did not see.
  std::optional<BalanceSolution> solution;
  std::uint64_t fresh_seed = 0;  ///< the first of those
  bool confirmed = false;        ///< the fresh seeds put the solved value on target, within chance
};

INFINITY_API StudyResult<BalanceReport> study_balance(const ScenarioSource& source, const BalanceGoal& goal,
                                                      const BatchRequest& each = {},
                                                      const Execution& execution = {});

INFINITY_API StudyResult<Illustrations> illustrate(const BalanceReport& report, const ScenarioSource& source,
                                                   const Execution& execution = {});
INFINITY_API std::string to_text(const BalanceReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const BalanceReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_html(const BalanceReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

}  // namespace infinity
