#pragma once

#include <array>
#include <cstdint>

#include "infinity/batch.hpp"

namespace infinity {

/// The mean of independent samples, in constant memory.
class RunningMean {
 public:
  void add(double sample);

  /// The mean with its 95% interval: Student's, stretched on the side to which the samples are skewed. Of one
  /// sample, the interval is that sample.
  Rate mean() const;

 private:
  std::uint64_t count_ = 0;
  double first_ = 0;
  std::array<double, 3>
      powers_{};  ///< the sums of each sample's distance from the first, its square and cube
};

/// The point of Student's distribution with 2.5% beyond it, to three decimals.
double student_95(std::uint64_t degrees_of_freedom);

}  // namespace infinity
