#include "engine/expression/power.hpp"

#include <cmath>
#include <numbers>

#include "engine/core/vector.hpp"

namespace infinity {
namespace {

double whole_power(double base, unsigned exponent) {
  double result = 1;
  for (; exponent != 0; exponent >>= 1U) {
    if ((exponent & 1U) != 0) result *= base;
    base *= base;
  }
  return result;
}

/// By the series of 2 atanh((m - 1) / (m + 1)), for a mantissa m within a factor √2 of 1.
double binary_logarithm(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int odd = 23; odd >= 1; odd -= 2) sum = sum * (ratio * ratio) + 1.0 / odd;
  return exponent + 2 * ratio * sum * std::numbers::log2e;
}

/// By Taylor's series, for the part of `x` that is not whole.
double two_to_the(double x) {
  constexpr double beyond_any_double = 1100;
  if (std::abs(x) > beyond_any_double) return x > 0 ? unlimited : 0;
  const double whole = std::floor(x + 0.5);
  const double rest = (x - whole) * std::numbers::ln2;
  double sum = 1;
  for (int term = 14; term >= 1; --term) sum = 1 + sum * rest / term;
  return std::ldexp(sum, static_cast<int>(whole));
}

}  // namespace

double power(double base, double exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (base == 0) return 0;
  const bool is_whole = exponent == std::floor(exponent);
  if (is_whole && std::abs(exponent) <= 1024) {
    const auto count = static_cast<unsigned>(std::abs(exponent));
    return whole_power(exponent > 0 ? base : 1 / base, count);
  }
  if (base < 0) {
    const bool is_odd = exponent / 2 != std::floor(exponent / 2);
    return is_whole ? power(-base, exponent) * (is_odd ? -1 : 1) : 0;
  }
  if (base == unlimited) return exponent > 0 ? unlimited : 0;
  return exponent == 0.5 ? std::sqrt(base) : two_to_the(exponent * binary_logarithm(base));
}

}  // namespace infinity
