#include "tools/study/mean.hpp"

#include <algorithm>
#include <cmath>

#include "tools/study/statistics.hpp"

namespace infinity {

// Fisher's expansion (Abramowitz and Stegun 26.7.5), which is too coarse for the first four.
double student_95(std::uint64_t degrees_of_freedom) {
  constexpr std::array fewest{12.7062, 4.3027, 3.1824, 2.7764};
  if (degrees_of_freedom <= fewest.size()) return fewest[std::max<std::uint64_t>(degrees_of_freedom, 1) - 1];
  const auto n = static_cast<double>(degrees_of_freedom);
  const double z2 = z_95 * z_95;
  const double g1 = (z2 + 1) / 4;
  const double g2 = ((5 * z2 + 16) * z2 + 3) / 96;
  const double g3 = (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
  const double g4 = ((((79 * z2 + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160;
  return z_95 * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

void RunningMean::add(double sample) {
  if (count_++ == 0) first_ = sample;
  double power = 1;
  for (double& sum : powers_) sum += power *= sample - first_;
}

Rate RunningMean::mean() const {
  const double shift = ratio(powers_[0], count_);
  const double mean = first_ + shift;
  const double variance = ratio(powers_[1], count_) - shift * shift;
  if (count_ < 2 || variance <= 0) return {mean, mean, mean};
  const auto n = static_cast<double>(count_);
  const double third = powers_[2] / n - 3 * shift * variance - shift * shift * shift;
  const double skewness = third / (variance * std::sqrt(variance));
  // The Cornish-Fisher term of a studentised mean (Johnson, 1978). It moves both ends; only the one that
  // widens the interval is taken.
  const double stretch = skewness * (2 * z_95 * z_95 + 1) / (6 * std::sqrt(n));
  const double error = std::sqrt(variance / (n - 1));
  const double reach = student_95(count_ - 1);
  return {mean, mean - error * (reach - std::min(stretch, 0.0)),
          mean + error * (reach + std::max(stretch, 0.0))};
}

}  // namespace infinity
