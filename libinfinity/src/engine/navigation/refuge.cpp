#include "engine/navigation/refuge.hpp"

#include "engine/core/trigonometry.hpp"
#include "engine/navigation/clearance.hpp"

namespace infinity {
namespace {

/// How far the ground goes on level along a direction, up to `limit` and to within a radius.
double level_distance(Collision& collision, const RefugeQuery& query, Vec2 direction, double limit) {
  const Vec3 step{0, 0, query.step_height + 1};
  const auto has_ground = [&](double distance) {
    const Vec3 place = query.walker.feet + with_z(direction * distance, 0);
    return collision.blocked(place + step, place - step);
  };
  double reached = 0;
  for (const double stride : {8 * query.walker.radius, query.walker.radius}) {
    while (reached < limit && has_ground(std::min(reached + stride, limit)))
      reached = std::min(reached + stride, limit);
  }
  return reached;
}

}  // namespace

double refuge_value(const RefugeQuery& query, Vec2 bend, Vec2 end) {
  constexpr int moments = 8;
  constexpr double danger_weight = 6;
  // Turning round costs about this many seconds of running.
  constexpr double turn_seconds = 0.25;
  const Vec2 start = xy(query.walker.feet);
  const double first = length(bend - start);
  const double whole = first + length(end - bend);
  // No way escapes a faster threat, but the one that would escape a slower one takes longest to lose.
  const double pace = query.speed > 0 ? std::min(query.threat_speed / query.speed, 0.8) : 0;
  // It looks as far ahead as it takes to be well past the threat.
  const double horizon = 1.5 * length(start - query.threat);
  double nearest = query.danger;
  for (int moment = 1; moment <= moments; ++moment) {
    const double run = horizon * moment / moments;
    Vec2 place = end;
    if (run < first) {
      place = start + (bend - start) * (run / first);
    } else if (run < whole) {
      place = bend + (end - bend) * ((run - first) / (whole - first));
    }
    nearest = std::min(nearest, length(place - query.threat) - pace * run);
  }
  const Vec2 heading = unit_or((first > 0 ? bend : end) - start, Vec2{});
  return length(end - query.threat) - danger_weight * (query.danger - nearest) +
         turn_seconds * dot(query.velocity, heading);
}

std::optional<Vec3> find_refuge(Collision& collision, const RefugeQuery& query) {
  constexpr int headings = 32;
  const Vec3 feet = query.walker.feet;
  // A sphere finds the edge that a body hangs on.
  if (!collision.sweep_sphere(center_of(query.walker), feet - Vec3{0, 0, query.step_height},
                              0.95 * query.walker.radius))
    return std::nullopt;
  // Directions count from the one away from the threat, so that no side of a level is favoured.
  const double away = degrees_of(xy(feet) - query.threat);
  Vec2 best = xy(feet);
  double best_value = refuge_value(query, best, best);
  for (int i = 0; i < headings; ++i) {
    const Vec2 direction = direction_of(away + 360.0 * i / headings);
    const double clear =
        clear_distance(collision, query.walker, query.step_height, direction * query.range());
    const double distance = level_distance(collision, query, direction, std::min(clear, query.range()));
    // It stops short of the wall or the edge, from where more directions are open.
    const Vec2 end = xy(feet) + direction * (distance - query.walker.radius);
    if (distance <= 2 * query.walker.radius) continue;
    const double value = refuge_value(query, xy(feet), end);
    if (value <= best_value) continue;
    best = end;
    best_value = value;
  }
  return with_z(best, feet.z);
}

}  // namespace infinity
