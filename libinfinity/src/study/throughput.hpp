#pragma once

#include <cstdint>

#include "infinity/scenario.hpp"
#include "study/execution.hpp"

namespace infinity {

struct Throughput {
  std::uint64_t brain_ticks = 0;
  double seconds = 0;         ///< by the wall clock
  std::uint64_t matches = 0;  ///< finished; the ticks of one that was cut short count all the same
  unsigned threads = 1;
};

/// Plays matches from `seed` on, with nobody listening, until `seconds` have passed or `matches` are done.
/// The execution names at least one thread.
Throughput measure_throughput(const Scenario& scenario, std::uint64_t seed, double seconds,
                              std::uint64_t matches, const Execution& execution);

}  // namespace infinity
