#pragma once

#include <string>
#include <vector>

#include "infinity/scenario.hpp"
#include "tools/study/bench/meter.hpp"

namespace infinity {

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
  Work work;               ///< its seconds are by the wall clock; for decisions, the mean of those threads
  double slow_rate = 0;    ///< the 5th percentile of the slices, for all threads
  double fast_rate = 0;    ///< the 95th
  double median_tick = 0;  ///< seconds
  double slow_tick = 0;    ///< the 99th percentile
  double bytes_per_combatant = 0;
  std::vector<PartShare> steps;   ///< in order
  std::vector<PartShare> states;  ///< those that were seen, the costliest first
};

/// The execution names at least one thread.
Throughput measure_throughput(const Scenario& scenario, const BenchPlan& plan, const Execution& execution);

/// Sums up what that many threads have measured, of which `meter` is one.
Throughput throughput_of(const Meter& meter, const MeterReadings& readings, const BenchPlan& plan,
                         unsigned working);

}  // namespace infinity
