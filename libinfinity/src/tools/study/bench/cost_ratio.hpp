#pragma once

#include <cmath>
#include <span>

#include "infinity/bench.hpp"

namespace infinity {

inline bool has_interval(const CostRatio& cost) {
  return std::isfinite(cost.high);
}

/// Whether the whole interval says that it is slower by more than that share. Noise alone then fails no
/// check.
inline bool exceeds(const CostRatio& cost, double slowdown) {
  return cost.low > 1 + slowdown;
}

inline constexpr std::size_t comparison_rounds = 20;

/// From the ratio of each round. Fewer rounds than `comparison_rounds` give no interval.
CostRatio cost_ratio(std::span<const double> rounds);

}  // namespace infinity
