#pragma once

#include <cstdint>

#include "engine/core/time.hpp"
#include "infinity/batch_report.hpp"

namespace infinity {

/// The point of the normal distribution with 2.5% beyond it.
inline constexpr double z_95 = 1.959963984540054;

/// Wilson's 95% interval for a share seen in that many independent samples. A sample may score anything from
/// 0 to 1, as a swapped pair does: its variance is then at most that of a coin, so the interval errs wide.
Rate wilson(double share, std::uint64_t samples);

inline double half_width(const Rate& rate) {
  return (rate.high - rate.low) / 2;
}

inline bool contains(const Rate& rate, double share) {
  return rate.low <= share && share <= rate.high;
}

/// `part / whole`, or 0 of nothing.
template <class Part, class Whole>
double ratio(Part part, Whole whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

Spread spread_of(const TickCounts& counts, Clock clock);

}  // namespace infinity
