#include "engine/movement/velocity.hpp"

#include "engine/core/decay.hpp"

namespace infinity {
namespace {

/// A pushed body that also has input takes at least this many steps a second.
constexpr int pushed_rate = 960;

struct Braked {
  double speed;
  double distance;
};

/// The exact solution of dv/dt = -(k v + b) over `dt`, where the speed stops falling at `lowest`.
[[gnu::noinline]] Braked braked(double speed, double lowest, const Stats& stats, double dt) {
  const double k = 2 * stats.friction;
  const double b = stats.braking;
  const double loss = (k * speed + b) * dt;
  const Decay decay = decay_over(k * dt);
  const double slower = speed - loss * decay.mean;
  if (slower >= lowest) return {slower, (speed - loss * decay.second_mean) * dt};

  const double excess = speed - lowest;
  const double last_rate = k * lowest + b;
  if (last_rate == 0) return {lowest, excess / k};
  // With so little friction the logarithm would cancel, and the rate is as good as constant.
  const bool is_steady = k * excess < 1e-5 * last_rate;
  const double seconds = is_steady ? excess / last_rate : natural_log(1 + k * excess / last_rate) / k;
  const double distance = is_steady ? (speed + lowest) / 2 * seconds : (excess - b * seconds) / k;
  return {lowest, distance + lowest * (dt - seconds)};
}

/// In the air, momentum within `move_speed` is kept.
Stride coasting_stride(Vec2 velocity, bool grounded, const Stats& stats, double dt) {
  const double speed = length(velocity);
  const double top = grounded ? 0 : stats.move_speed;
  if (speed <= overspeed * top) return {velocity, velocity * dt};
  const Braked slower = braked(speed, top, stats, dt);
  return {slower.speed > 0 ? velocity * (slower.speed / speed) : Vec2{},
          velocity * (slower.distance / speed)};
}

/// `speed` is the length of `velocity`, and the result's is at most `limit`.
Vec2 driven(Vec2 velocity, double speed, double limit, Vec2 heading, double strength, bool grounded,
            const Stats& stats, double dt) {
  if (grounded) velocity -= (velocity - heading * speed) * std::min(stats.friction * dt, 1.0);
  velocity += heading * (strength * (grounded ? 1 : stats.air_control) * stats.acceleration * dt);
  return at_most(velocity, limit);
}

/// Of a body that is faster than its input allows. Braking and steering together have no exact solution, so
/// after a push it takes short steps.
[[gnu::noinline]] Stride slowing_stride(Vec2 velocity, Vec2 heading, double strength, bool grounded,
                                        const Stats& stats, const Clock& clock) {
  const bool is_pushed = length(velocity) > overspeed * stats.move_speed;
  const int steps = is_pushed ? (pushed_rate + clock.tick_rate() - 1) / clock.tick_rate() : 1;
  const double dt = clock.dt() / steps;
  Vec2 way;
  for (int step = 0; step < steps; ++step) {
    double speed = length(velocity);
    double limit = stats.move_speed * strength;
    double seconds = dt;  // for which the final velocity would cover the step's distance
    if (speed > overspeed * limit) {
      const Braked slower = braked(speed, limit, stats, dt);
      velocity = velocity * (slower.speed / speed);
      speed = limit = slower.speed;
      if (is_pushed && speed > 0) seconds = std::min(slower.distance / speed, 2 * dt);
    }
    velocity = driven(velocity, speed, limit, heading, strength, grounded, stats, dt);
    way += velocity * seconds;
  }
  return {velocity, way};
}

}  // namespace

Stride walking_stride(Vec2 velocity, Vec2 move, bool grounded, const Stats& stats, const Clock& clock) {
  if (!(length_squared(move) > 0))
    return velocity == Vec2{} ? Stride{} : coasting_stride(velocity, grounded, stats, clock.dt());
  const double size = length(move);
  const Vec2 heading = move / size;
  const double strength = std::min(size, 1.0);
  const double speed = length(velocity);
  const double limit = stats.move_speed * strength;
  if (speed > overspeed * limit) [[unlikely]]
    return slowing_stride(velocity, heading, strength, grounded, stats, clock);
  velocity = driven(velocity, speed, limit, heading, strength, grounded, stats, clock.dt());
  return {velocity, velocity * clock.dt()};
}

Vec2 cut_to_top_speed(Vec2 velocity, Vec2 move, const Stats& stats) {
  return at_most(velocity, stats.move_speed * std::min(length(move), 1.0));
}

}  // namespace infinity
