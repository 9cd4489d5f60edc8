#include "engine/action/aim.hpp"

#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// Seconds until a shot can meet a target that keeps its velocity; if it never can, until it gets to where
/// the target is now.
double flight_time(Vec3 offset, Vec3 velocity, double speed) {
  const double closing = dot(offset, velocity);
  const double squared = length_squared(offset);
  const double discriminant = closing * closing + (speed * speed - length_squared(velocity)) * squared;
  const double divisor = discriminant >= 0 ? std::sqrt(discriminant) - closing : 0;
  return divisor > 0 ? squared / divisor : std::sqrt(squared) / speed;
}

/// Seconds until the action meets a point at `offset` that keeps its velocity.
double seconds_to_meet(const Use& use, Vec3 offset, Vec3 velocity) {
  // An instant shot lands after this tick's move.
  if (hit_shape_of(use.spec.kind) != HitShape::Flight) return use.world.model.clock.dt();
  const auto on_arc =
      is_lobbed(use.spec) ? ballistics_of(use.spec).seconds_to(offset, velocity) : std::nullopt;
  return on_arc ? std::min(*on_arc, longest_duration) : flight_time(offset, velocity, use.spec.speed);
}

Vec3 toward(const Use& use, const AimedAt& target, double lead) {
  const auto& [offset, velocity] = target;
  return launch_toward(use.spec, offset + velocity * (seconds_to_meet(use, offset, velocity) * lead));
}

Vec3 within_arc(Vec3 direction, double yaw, double arc) {
  if (arc >= 180) return direction;
  const double angle = wrap_degrees(degrees_of(xy(direction)) - yaw);
  if (std::abs(angle) <= arc) return direction;
  return with_z(direction_of(yaw + std::copysign(arc, angle)) * length(xy(direction)), direction.z);
}

/// Turns a unit direction by so many degrees to the right (x) and upward (y).
Vec3 deflect(Vec3 direction, Vec2 degrees) {
  const double angle = length(degrees);
  if (angle == 0) return direction;
  const Vec3 right = unit_or(Vec3{-direction.y, direction.x, 0}, Vec3{0, 1, 0});
  const Vec3 aside = (right * degrees.x + cross(direction, right) * degrees.y) / angle;
  const Vec2 turn = direction_of(angle);
  return direction * turn.x + aside * turn.y;
}

}  // namespace

Vec3 take_aim(const Use& use, Vec3 aim) {
  const Stats& stats = stats_of(use.world.model, use.self);
  if (descriptor_of(use.spec.kind).follows_move) {
    aim = with_z(use.intent.move, 0);
  } else if (const Combatant* target = living(use.world.state, use.status.target)) {
    if (const auto known = aimed_at(use.world, use.self, use.spec, *target))
      aim = toward(use, *known, stats.lead);
  }
  const double yaw = use.self.body.yaw;
  const Vec3 direction = within_arc(unit_or(aim, with_z(direction_of(yaw), 0)), yaw, use.spec.arc);
  const HitShape shape = hit_shape_of(use.spec.kind);
  const bool is_ranged = shape != HitShape::None && shape != HitShape::Arc && shape != HitShape::Area;
  if (!is_ranged || stats.aim_error == 0) return direction;
  return deflect(direction, draw_normal_pair(use.self.random, Purpose::Aim) * stats.aim_error);
}

Vec3 pellet_direction(const Use& use) {
  if (use.spec.spread == 0) return use.status.direction;
  return deflect(use.status.direction, draw_in_disc(use.self.random, Purpose::Spread) * use.spec.spread);
}

}  // namespace infinity
