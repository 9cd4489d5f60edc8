#pragma once

#include <span>

#include "tools/study/bench/throughput.hpp"

namespace infinity {

/// How many times the baseline's time a brain tick takes, with a 95% interval.
struct CostRatio {
  double value = 1;
  double low = 0;
  double high = unlimited;
};

inline bool has_interval(const CostRatio& cost) {
  return cost.high < unlimited;
}

/// Whether the whole interval says that it is slower by more than that share. Noise alone then fails no
/// check.
inline bool exceeds(const CostRatio& cost, double slowdown) {
  return cost.low > 1 + slowdown;
}

/// Two scenarios that were timed in turns.
struct Race {
  Throughput candidate;
  Throughput baseline;
  CostRatio cost;
};

inline constexpr std::size_t race_rounds = 20;

/// From the ratio of each round. Fewer rounds than `race_rounds` give no interval.
CostRatio cost_ratio(std::span<const double> rounds);

/// Shares the plan's seconds between the two, on one thread.
Race run_race(const Scenario& candidate, const Scenario& baseline, const BenchPlan& plan,
              const Execution& execution);

}  // namespace infinity
