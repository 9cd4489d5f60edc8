#include "engine/movement/velocity.hpp"

namespace infinity {
namespace {

/// Braking takes at least this many steps a second.
constexpr int braking_rate = 60;

/// Braking keeps the direction, so it is worked out on the speed alone. It ends at `lowest`.
double braked(double speed, double lowest, const Stats& stats, const Clock& clock) {
  const int steps = (braking_rate + clock.tick_rate() - 1) / clock.tick_rate();
  const double dt = steps == 1 ? clock.dt() : clock.dt() / steps;
  for (int step = 0; step < steps; ++step) {
    speed = std::max(speed - (2 * stats.friction * speed + stats.braking) * dt, lowest);
  }
  return speed;
}

/// In the air, momentum within `move_speed` is kept.
Vec2 coasting_velocity(Vec2 velocity, bool grounded, const Stats& stats, const Clock& clock) {
  const double speed = length(velocity);
  const double top = grounded ? 0 : stats.move_speed;
  if (speed <= overspeed * top) return velocity;
  const double slower = braked(speed, top, stats, clock);
  return slower > 0 ? velocity * (slower / speed) : Vec2{};
}

}  // namespace

Vec2 walking_velocity(Vec2 velocity, Vec2 move, bool grounded, const Stats& stats, const Clock& clock) {
  if (!(length_squared(move) > 0))
    return velocity == Vec2{} ? velocity : coasting_velocity(velocity, grounded, stats, clock);
  const double size = length(move);
  const Vec2 heading = move / size;
  const double strength = std::min(size, 1.0);

  double speed = length(velocity);
  double limit = stats.move_speed * strength;
  if (speed > overspeed * limit) {
    limit = braked(speed, limit, stats, clock);
    velocity = velocity * (limit / speed);
    speed = limit;
  }
  if (grounded) velocity -= (velocity - heading * speed) * std::min(stats.friction * clock.dt(), 1.0);
  velocity += heading * (strength * (grounded ? 1 : stats.air_control) * stats.acceleration * clock.dt());
  return at_most(velocity, limit);
}

Vec2 cut_to_top_speed(Vec2 velocity, Vec2 move, const Stats& stats) {
  return at_most(velocity, stats.move_speed * std::min(length(move), 1.0));
}

}  // namespace infinity
