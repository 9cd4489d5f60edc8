#pragma once

// Exponential decay with only + - * /, since the C library's exp differs in its last bits between machines.

namespace infinity {

/// Of a quantity that decays from 1 to exp(-x). These forms keep their precision as x nears 0.
struct Decay {
  double mean;         ///< (1 - exp(-x)) / x
  double second_mean;  ///< (1 - mean) / x
};

/// Within 1e-10, for a finite x that is not negative.
constexpr Decay decay_over(double x) {
  int halvings = 0;
  for (; x > 0.3; ++halvings) x /= 2;
  const double x2 = x * x;
  const double low = (1.0 / 2 - x * (1.0 / 6)) + x2 * (1.0 / 24 - x * (1.0 / 120));
  const double high = (1.0 / 720 - x * (1.0 / 5040)) + x2 * (1.0 / 40320 - x * (1.0 / 362880));
  double second_mean = low + (x2 * x2) * high;
  double mean = 1 - x * second_mean;
  for (; halvings > 0; --halvings, x *= 2) {
    second_mean = second_mean / 2 + mean * mean / 4;
    mean *= 1 - x * mean / 2;
  }
  return {mean, second_mean};
}

}  // namespace infinity
