#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/core/hash.hpp"
#include "infinity/batch_report.hpp"
#include "tools/study/match_row.hpp"
#include "tools/study/mean.hpp"

namespace infinity {

/// Sums up a batch from its rows, whether they are played or read from a file. Its size does not depend on
/// how many there are.
class BatchTally {
 public:
  BatchTally(RowLayout layout, const BatchPlan& plan);

  /// Rows come in the plan's order, since sums of doubles depend on it.
  void add(const MatchRow& row);

  const RowLayout& layout() const { return layout_; }
  const BatchPlan& plan() const { return plan_; }
  std::uint64_t matches() const { return matches_; }

  /// Whether the plan asks for no more: every match is in, or the precision is met at a checkpoint.
  bool finished() const;

  /// How many matches there will be in the end; with a precision, an estimate.
  std::uint64_t expected_matches() const;

  BatchReport report() const;

 private:
  using Pick = std::optional<NotableMatch>;

  struct MetricSums {
    RunningMean samples;
    double unswapped = 0;  ///< of the pair that is half in
    bool is_share = true;  ///< it has only been 0 or 1
  };

  void add_figures(const MatchRow& row);
  void add_metrics(const MatchRow& row);
  void compare_with_first(const MatchRow& row);
  void pick_notable(const MatchRow& row);
  BatchResult outcome() const;
  std::vector<CombatantMeans> combatant_means() const;
  std::vector<MetricMean> metric_means() const;
  std::vector<NotableMatch> worth_watching() const;

  RowLayout layout_;
  BatchPlan plan_;
  std::uint64_t matches_ = 0;
  std::uint64_t draws_ = 0;
  std::vector<std::uint64_t> wins_;
  std::array<std::uint64_t, 2> side_wins_{};
  Hasher hash_;
  MatchRow sums_;                       ///< of the ticks, `weapon_damage`, `state_ticks` and `effect_ticks`
  std::vector<CombatantMeans> totals_;  ///< of the tallies, whose own counts would overflow
  std::vector<MetricSums> metrics_;
  std::uint64_t cut_short_ = 0;
  TickCounts lengths_;
  TickCounts first_kills_;
  double precision_ = 1;                          ///< at the last checkpoint
  std::uint64_t needed_;                          ///< matches, as estimated there
  std::array<std::optional<MatchRow>, 2> first_;  ///< unswapped and swapped
  bool seed_matters_ = false;
  Pick shortest_;
  Pick longest_;
  Pick closest_;
  std::vector<Pick> clearest_win_;  ///< for each team
};

}  // namespace infinity
