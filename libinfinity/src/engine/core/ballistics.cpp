#include "engine/core/ballistics.hpp"

#include <cmath>

namespace infinity {

// |undropped(point, t)| = speed * t is a quadratic in t^2.
std::optional<double> Ballistics::seconds_to(Vec3 point) const {
  const double middle = speed * speed - gravity * point.z;
  const double discriminant = middle * middle - gravity * gravity * length_squared(point);
  if (middle <= 0 || discriminant < 0) return std::nullopt;
  const double sum = middle + std::sqrt(discriminant);
  return high ? std::sqrt(2 * sum) / gravity : std::sqrt(2 * length_squared(point) / sum);
}

// Newton's method on how far the shot falls short, which is positive outside the two meetings. It starts
// before the first or after the second, and a slope of the wrong sign means that there is none.
std::optional<double> Ballistics::seconds_to(Vec3 point, Vec3 velocity) const {
  constexpr int most_steps = 32;
  constexpr double near_enough = 0.001;  // cm
  if (velocity == Vec3{}) return seconds_to(point);
  const double closing = speed + length(velocity);
  double seconds =
      high ? (closing + std::sqrt(closing * closing + 2 * gravity * length(point))) / gravity : 0;
  for (int step = 0; step < most_steps && seconds >= 0; ++step) {
    const Vec3 way = undropped(point + velocity * seconds, seconds);
    const double short_by = length(way) - speed * seconds;
    if (std::abs(short_by) < near_enough) return seconds;
    const double slope = dot(unit_or(way, Vec3{}), velocity + Vec3{0, 0, gravity * seconds}) - speed;
    if (!(high ? slope > 0 : slope < 0)) break;
    seconds -= short_by / slope;
  }
  return std::nullopt;
}

Vec3 Ballistics::launch_toward(Vec3 point) const {
  const std::optional<double> seconds = seconds_to(point);
  if (!seconds) return point + Vec3{0, 0, length(point)};
  // The same as `undropped`, but finite however slight the gravity.
  return high ? point / *seconds + Vec3{0, 0, gravity * *seconds / 2} : undropped(point, *seconds);
}

}  // namespace infinity
