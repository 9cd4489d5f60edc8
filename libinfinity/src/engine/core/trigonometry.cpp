#include "engine/core/trigonometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace infinity {
namespace {

/// 1 + s/3 + s^2/5 + ...: atanh(x)/x for s = x^2, and atan(x)/x for s = -x^2.
template <int Terms>
constexpr double odd_series(double s) {
  double sum = 1.0 / (2 * Terms - 1);
  for (int k = Terms - 2; k >= 0; --k) sum = sum * s + 1.0 / (2 * k + 1);
  return sum;
}

/// 1 - s/(n(n+1)) (1 - s/((n+2)(n+3)) (...)): with s = x^2, cos x for n = 1 and sin(x)/x for n = 2.
template <int N>
double alternating_series(double s) {
  double sum = 1;
  for (int k = N + 14; k >= N; k -= 2) sum = 1 - s * (1.0 / (k * (k + 1))) * sum;
  return sum;
}

constexpr int atan_steps = 16;

/// atan(k / 16) in degrees, by Euler's series, whose terms at least halve.
constexpr std::array<double, atan_steps + 1> atan_table = [] {
  std::array<double, atan_steps + 1> table{};
  for (int k = 0; k < atan_steps; ++k) {
    const double x = static_cast<double>(k) / atan_steps;
    const double ratio = x * x / (1 + x * x);
    double sum = 1;
    for (int n = 64; n > 0; --n) sum = 1 + sum * ratio * (2.0 * n) / (2.0 * n + 1);
    table[static_cast<std::size_t>(k)] = sum * x / (1 + x * x) / radians_per_degree;
  }
  table[atan_steps] = 45;
  return table;
}();

/// atan(x) in degrees for x in [0, 1]: the nearest table entry, plus a short series for the rest.
double atan_degrees(double x) {
  const double step = nearest_whole(x * atan_steps);
  const double anchor = step * (1.0 / atan_steps);
  const double rest = (x - anchor) / (1 + x * anchor);
  return atan_table[static_cast<std::size_t>(static_cast<int>(step))] +
         rest * (1 / radians_per_degree) * odd_series<5>(-rest * rest);
}

}  // namespace

[[gnu::noinline]] Vec2 direction_of(double degrees) {
  const double quadrant = nearest_whole(degrees / 90);
  const double x = (degrees - 90 * quadrant) * radians_per_degree;
  const double cosine = alternating_series<1>(x * x);
  const double sine = x * alternating_series<2>(x * x);
  // Subtracting from zero, unlike negating, never gives -0.
  switch (static_cast<std::int64_t>(quadrant) & 3) {
    case 0: return {cosine, sine};
    case 1: return {0 - sine, cosine};
    case 2: return {-cosine, 0 - sine};
    default: return {sine, -cosine};
  }
}

double degrees_of(Vec2 v) {
  const double x = std::abs(v.x);
  const double y = std::abs(v.y);
  const double longer = std::max(x, y);
  if (!(longer > 0)) return 0;
  // Tables in place of branches, which a crowd that faces every way would mispredict.
  static constexpr std::array<double, 2> right_angle{0, 90};
  static constexpr std::array<double, 2> half_turn{0, 180};
  static constexpr std::array<double, 2> sign{1, -1};
  double angle = atan_degrees(std::min(x, y) / longer);
  angle = std::abs(right_angle[static_cast<std::size_t>(y > x)] - angle);
  angle = std::abs(half_turn[static_cast<std::size_t>(v.x < 0)] - angle);
  return angle < 180 ? 0 + sign[static_cast<std::size_t>(v.y < 0)] * angle : angle;
}

double natural_log(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < 1 / std::numbers::sqrt2) {
    mantissa *= 2;
    --exponent;
  }
  const double z = (mantissa - 1) / (mantissa + 1);
  return 2 * z * odd_series<11>(z * z) + exponent * std::numbers::ln2;
}

}  // namespace infinity
