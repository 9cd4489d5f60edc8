#pragma once

// How fast a scenario runs on this machine: `infinity bench`. See docs/studies.md.

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "infinity/export.h"
#include "infinity/study.hpp"

namespace infinity {

struct BenchRequest {
  std::optional<std::uint64_t> seed;     ///< of the first match; the scenario's if absent
  std::optional<double> seconds;         ///< by the wall clock; if absent 3, or with `matches` no limit
  std::optional<std::uint64_t> matches;  ///< it ends sooner once this many are done
  bool decisions = false;                ///< time only sensing and deciding
};

/// A step of the tick, or a state of a brain.
struct PartShare {
  std::string brain;  ///< empty for a step
  std::string name;
  double share = 0;    ///< of the time measured
  double seconds = 0;  ///< each time that it runs: a step once a tick, a state once for each combatant in it
  double traces = 0;   ///< likewise
  double sweeps = 0;
};

struct Throughput {
  std::string scenario;
  bool decisions = false;
  unsigned threads = 1;
  unsigned working = 1;  ///< the threads that had a match to play
  std::uint64_t matches = 0;
  std::uint64_t brain_ticks = 0;
  double seconds = 0;      ///< by the wall clock; for decisions, the mean of those threads
  double slow_rate = 0;    ///< the 5th percentile of the slices, for all threads
  double fast_rate = 0;    ///< the 95th
  double median_tick = 0;  ///< seconds
  double slow_tick = 0;    ///< the 99th percentile
  double bytes_per_combatant = 0;
  std::vector<PartShare> steps;   ///< in order
  std::vector<PartShare> states;  ///< those that were seen, the costliest first
};

/// It takes one thread unless the execution names a number, and reports no progress.
INFINITY_API StudyResult<Throughput> study_speed(const Scenario& scenario, const BenchRequest& request = {},
                                                 const Execution& execution = {});

/// How many times the baseline's time a brain tick takes, with a 95% interval.
struct CostRatio {
  double value = 1;
  double low = 0;
  double high = std::numeric_limits<double>::infinity();  ///< infinite if it was stopped too soon
};

struct SpeedComparison {
  Throughput candidate;
  Throughput baseline;
  CostRatio cost;
  std::optional<double> max_slowdown;  ///< the share by which the candidate may be slower
  bool too_slow = false;               ///< the whole interval lies beyond that, so noise alone never sets it
};

/// Times two scenarios in turns, on one thread. The request gives `seconds`, not `matches`.
INFINITY_API StudyResult<SpeedComparison> compare_speed(const Scenario& candidate, const Scenario& baseline,
                                                        const BenchRequest& request = {},
                                                        std::optional<double> max_slowdown = {},
                                                        const Execution& execution = {});

INFINITY_API std::string to_text(const Throughput& measured, const ReportStyle& style = {});
INFINITY_API std::string to_json(const Throughput& measured, const ReportStyle& style = {});
INFINITY_API std::string to_text(const SpeedComparison& compared, const ReportStyle& style = {});
INFINITY_API std::string to_json(const SpeedComparison& compared, const ReportStyle& style = {});

}  // namespace infinity
