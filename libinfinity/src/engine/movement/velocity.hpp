#pragma once

// How input, friction and gravity change a body's velocity and yaw in one tick. Geometry plays no part.

#include "engine/core/time.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/model/stats.hpp"

namespace infinity {

/// Falling stops accelerating at this many cm/s.
inline constexpr double terminal_speed = 4000;

/// Up to this multiple of top speed a body is clamped; above it, it brakes.
inline constexpr double overspeed = 1.01;

/// One tick of walking, in XY.
struct Stride {
  Vec2 velocity;  ///< at its end
  Vec2 way;       ///< cm covered
};

/// `move` is the intent's input, of any length.
Stride walking_stride(Vec2 velocity, Vec2 move, bool grounded, const Stats& stats, const Clock& clock);

/// `velocity`, slowed to the top speed that the input `move` allows.
Vec2 cut_to_top_speed(Vec2 velocity, Vec2 move, const Stats& stats);

constexpr double falling_velocity(double upward, double gravity, double dt) {
  return std::max(upward - gravity * dt, -terminal_speed);
}

/// `yaw` turned by at most `most` degrees toward `goal`, the shorter way. At exactly 180 it increases.
inline double turned_toward(double yaw, double goal, double most) {
  const double remaining = wrap_degrees(goal - yaw);
  return wrap_degrees(std::abs(remaining) <= most ? goal : yaw + std::copysign(most, remaining));
}

}  // namespace infinity
