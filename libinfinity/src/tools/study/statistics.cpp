#include "tools/study/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace infinity {

Rate wilson(double share, std::uint64_t samples) {
  if (samples == 0) return {};
  const auto n = static_cast<double>(samples);
  const double z2 = z_95 * z_95;
  const double centre = (share + z2 / (2 * n)) / (1 + z2 / n);
  const double reach = z_95 * std::sqrt(share * (1 - share) / n + z2 / (4 * n * n)) / (1 + z2 / n);
  // At 0 and 1 the formula is exact only up to rounding.
  return {share, share <= 0 ? 0 : centre - reach, share >= 1 ? 1 : centre + reach};
}

Spread spread_of(const TickCounts& counts, Clock clock) {
  if (counts.empty()) return {};
  std::uint64_t count = 0;
  Ticks sum = 0;
  for (const auto& [ticks, times] : counts) {
    count += times;
    sum += ticks * static_cast<Ticks>(times);
  }
  const auto percentile = [&](std::uint64_t percent) {
    auto entry = counts.begin();
    for (std::uint64_t seen = entry->second; seen * 100 < percent * count; seen += entry->second) ++entry;
    return clock.seconds(entry->first);
  };
  return {.count = count,
          .mean = ratio(clock.seconds(sum), count),
          .min = percentile(0),
          .p5 = percentile(5),
          .p25 = percentile(25),
          .p50 = percentile(50),
          .p75 = percentile(75),
          .p95 = percentile(95),
          .max = percentile(100)};
}

}  // namespace infinity
