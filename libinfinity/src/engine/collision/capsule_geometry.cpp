#include "engine/collision/capsule_geometry.hpp"

namespace infinity {

std::optional<double> ray_capsule(Vec3 from, Vec3 unit_direction, double length, const Capsule& capsule,
                                  double extra_radius) {
  const double radius = capsule.radius + extra_radius;
  const double radius_squared = radius * radius;

  // Where the ray enters the endless cylinder decides which ball along the axis it can meet first.
  double entry = 0;
  const Vec2 offset = xy(from - capsule.feet);
  const double outside = length_squared(offset) - radius_squared;
  if (outside > 0) {
    const Vec2 heading = xy(unit_direction);
    const double approach = -dot(offset, heading);
    const double miss = cross(offset, heading);
    const double discriminant = length_squared(heading) * radius_squared - miss * miss;
    if (approach <= 0 || discriminant < 0) return std::nullopt;
    entry = outside / (approach + std::sqrt(discriminant));
    if (entry > length) return std::nullopt;
  }
  const Vec3 entry_point = from + unit_direction * entry;
  const Vec3 ball = nearest_on_axis(capsule, entry_point);
  if (ball.z == entry_point.z) return entry;

  const Vec3 to_ball = ball - from;
  if (length_squared(to_ball) <= radius_squared) return 0.0;
  const double approach = dot(to_ball, unit_direction);
  const double discriminant = radius_squared - length_squared(cross(to_ball, unit_direction));
  if (approach <= 0 || discriminant < 0) return std::nullopt;
  const double distance = std::max(approach - std::sqrt(discriminant), 0.0);
  if (distance > length) return std::nullopt;
  return distance;
}

}  // namespace infinity
