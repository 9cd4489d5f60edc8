#pragma once

#include <cstdint>

namespace infinity {

/// Two measurements on each of many seeds.
struct PairedSums {
  std::uint64_t pairs = 0;
  double first = 0;
  double second = 0;
  double difference = 0;  ///< of second less first
  double squares = 0;     ///< of the differences

  void add(double a, double b);
};

/// The sum of the differences over the root of the sum of their squares. For wins and losses this is
/// McNemar's statistic. Unlike Student's it stays small when only a few seeds differ, however equal they are.
double z_score(const PairedSums& sums);

/// Of the mean difference.
double standard_error(const PairedSums& sums);

/// The least multiple of 0.01 beyond which, on both sides together, a normal variable falls with no more than
/// that chance.
double critical_z(double chance);

}  // namespace infinity
