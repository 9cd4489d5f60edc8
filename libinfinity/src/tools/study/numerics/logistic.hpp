#pragma once

// With only + - * /, since the C library's exp and log differ in their last bits between machines.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/trigonometry.hpp"

namespace infinity {

/// e to the `x`, within a few units in the last place, for `x` from -700 to 700. Beyond, it is as at the end.
inline double exponential(double x) {
  x = std::clamp(x, -700.0, 700.0);
  const double doublings = std::round(x / std::numbers::ln2);
  const double rest = x - doublings * std::numbers::ln2;
  double sum = 1;
  for (int term = 14; term > 0; --term) sum = 1 + sum * rest / term;
  return std::ldexp(sum, static_cast<int>(doublings));
}

inline double logistic(double log_odds) {
  return 1 / (1 + exponential(-log_odds));
}

inline double log_odds_of(double share) {
  return natural_log(share / (1 - share));
}

}  // namespace infinity
