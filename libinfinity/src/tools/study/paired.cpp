#include "tools/study/paired.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace infinity {

void PairedSums::add(double a, double b) {
  ++pairs;
  first += a;
  second += b;
  difference += b - a;
  squares += (b - a) * (b - a);
}

double z_score(const PairedSums& sums) {
  return sums.squares > 0 ? sums.difference / std::sqrt(sums.squares) : 0;
}

double standard_error(const PairedSums& sums) {
  if (sums.pairs < 2) return 0;
  const auto count = static_cast<double>(sums.pairs);
  const double spread = std::max(sums.squares - sums.difference * sums.difference / count, 0.0);
  return std::sqrt(spread / (count - 1) / count);
}

// The coarse steps hide the last bits of erfc, which differ between C libraries.
double critical_z(double chance) {
  int hundredths = 0;
  while (std::erfc(hundredths / 100.0 / std::numbers::sqrt2) > chance) ++hundredths;
  return hundredths / 100.0;
}

}  // namespace infinity
