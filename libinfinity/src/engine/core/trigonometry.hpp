#pragma once

// The C library's sin, atan2 and log differ in their last bits between machines. These use only + - * /.

#include <cmath>
#include <numbers>

#include "engine/core/vector.hpp"

namespace infinity {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// Degrees from one point of a sunflower spiral to the next, which spaces them evenly.
inline constexpr double golden_angle = 137.50776405003785;

/// The nearest whole number, ties to even, for |x| < 2^51. Adding 1.5 * 2^52 leaves no bits for a fraction.
constexpr double nearest_whole(double x) {
  constexpr double shift = 6755399441055744.0;
  return (x + shift) - shift;
}

/// The sine of an angle given in whole turns, within 1e-11. It has no branch, for the waves of every tick.
inline double sin_turns(double turns) {
  const double reduced = turns - nearest_whole(turns);
  const double size = std::abs(reduced);
  const double x = std::copysign(std::min(size, 0.5 - size), reduced) * (2 * std::numbers::pi);
  const double x2 = x * x;
  const double x4 = x2 * x2;
  const double low = (1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
  const double high =
      (1.0 / 362880 - x2 * (1.0 / 39916800)) + x4 * (1.0 / 6227020800 - x2 * (1.0 / 1307674368000));
  return x * (low + (x4 * x4) * high);
}

inline double cos_turns(double turns) {
  return sin_turns(turns + 0.25);
}

/// (cos, sin) of an angle in degrees, within 1e-15 and exact on the axes. For a yaw this is forward.
Vec2 direction_of(double degrees);

/// The angle of `v` from +X toward +Y, in (-180, 180] degrees; 0 for the zero vector. Exact on the axes.
double degrees_of(Vec2 v);

/// The same angle in (-180, 180] degrees.
constexpr double wrap_degrees(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  const double wrapped = degrees - 360 * nearest_whole(degrees / 360);
  if (wrapped > 180) return wrapped - 360;
  return wrapped <= -180 ? wrapped + 360 : wrapped;
}

/// The natural logarithm of a positive, finite number.
double natural_log(double x);

}  // namespace infinity
