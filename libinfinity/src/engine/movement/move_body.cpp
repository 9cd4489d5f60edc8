#include "engine/movement/move_body.hpp"

#include "engine/movement/move_router.hpp"
#include "engine/movement/velocity.hpp"

namespace infinity {
namespace {

void set_ground_velocity(Body& body, Vec2 velocity) {
  body.velocity = with_z(velocity, body.velocity.z);
}

/// Puts a body down at rest in Z.
[[gnu::noinline]] void put(const Walker& walker, Body& body, Vec3 feet) {
  body.position = feet;
  body.velocity.z = 0;
  body.grounded = stands_on_ground(walker.collision, capsule_at(walker, feet), walker.stats);
}

/// Moves by `displacement` in XY and as gravity has it in Z.
void advance(const Walker& walker, Body& body, Vec2 displacement, double gravity, double dt) {
  if (body.grounded) {
    walk(walker, body, displacement);
    if (body.grounded) return;
    displacement = {};
  }
  const double before = body.velocity.z;
  body.velocity.z = falling_velocity(before, gravity, dt);
  fly(walker, body, with_z(displacement, (before + body.velocity.z) / 2 * dt));
}

[[gnu::noinline]] void carry(const Walker& walker, Body& body, const Intent& intent, const Motion& motion,
                             const Physics& physics) {
  const Vec3 start = body.position;
  const double dt = physics.clock.dt();
  if (motion.carry == Carry::Along) {
    advance(walker, body, xy(motion.carried_by) + intent.displacement, physics.gravity, dt);
  } else {
    put(walker, body, glide(walker.collision, capsule_at(walker, start), motion.carried_by));
  }
  set_ground_velocity(body, xy(body.position - start) / dt);
}

bool is_in_world(Vec3 place) {
  return std::abs(place.x) <= world_extent && std::abs(place.y) <= world_extent &&
         std::abs(place.z) <= world_extent;
}

/// Brings back a body that has left the world since it was at `start`: to the edge, if the way there is free.
[[gnu::noinline]] void bring_back(const Walker& walker, Body& body, Vec3 start) {
  constexpr Vec3 corner{world_extent, world_extent, world_extent};
  const Vec3 inside = highest_of(-corner, lowest_of(corner, body.position));
  const Vec3 back = inside - body.position;
  if (back.x != 0) body.velocity.x = 0;
  if (back.y != 0) body.velocity.y = 0;
  if (back.z != 0) body.velocity.z = 0;
  body.position = !is_finite(back) || sweep(walker, body.position, back) ? start : inside;
}

/// Whether there is nothing under the middle of a body. A crack that it could not fall through does not
/// count.
bool is_over_void(const Walker& walker, Vec3 feet, const Physics& physics) {
  const Vec3 center = center_of(capsule_at(walker, feet));
  const Vec3 below = with_z(xy(feet), std::min(physics.bottom, feet.z) - 1);
  return !walker.collision.blocked(center, below) &&
         !walker.collision.sweep_sphere(center, below, walker.stats.radius / 4);
}

/// Whether a body that keeps its input would come to rest over the void, or not at all. Long steps are near
/// enough for that.
[[gnu::noinline]] bool would_fall_out(const Walker& walker, Body body, Vec2 move, const Physics& physics) {
  constexpr Clock coarse(15);
  constexpr int most_steps = 5 * coarse.tick_rate();
  for (int step = 0; step < most_steps && !body.grounded && body.position.z >= physics.bottom; ++step) {
    const Stride stride = walking_stride(xy(body.velocity), move, false, walker.stats, coarse);
    set_ground_velocity(body, stride.velocity);
    advance(walker, body, stride.way, physics.gravity, coarse.dt());
  }
  return is_over_void(walker, body.position, physics);
}

/// Whether a body that stood at `start` would rather go back there. At an edge it first sinks on its round
/// end. One that is being knocked or blasted along has no say.
bool shrinks_back(const Walker& walker, const Body& body, Vec3 start, const Intent& intent,
                  const Physics& physics) {
  if (body.grounded && body.position.z >= start.z) [[likely]]
    return false;
  return intent.wary && intent.displacement == Vec2{} &&
         length(xy(body.velocity)) <= overspeed * walker.stats.move_speed &&
         would_fall_out(walker, body, intent.move, physics);
}

}  // namespace

void move_body(const Walker& walker, Body& body, const Intent& intent, const Motion& motion,
               const Physics& physics) {
  const Stats& stats = walker.stats;
  const Clock& clock = physics.clock;
  if (intent.yaw) body.yaw = turned_toward(body.yaw, *intent.yaw, stats.turn_rate * clock.dt());
  if (motion.teleport) [[unlikely]] {
    put(walker, body, *motion.teleport);
    body.velocity = {};
  }
  const bool stood = body.grounded;
  if (motion.jump_speed > 0) [[unlikely]] {
    body.velocity.z = motion.jump_speed;
    body.grounded = false;
  }

  const Vec3 start = body.position;
  if (motion.carry == Carry::None) [[likely]] {
    Vec2 velocity = xy(body.velocity);
    if (body.carried) [[unlikely]]
      velocity = cut_to_top_speed(velocity, intent.move, stats);
    const Stride stride = walking_stride(velocity + motion.impulse, intent.move, body.grounded, stats, clock);
    set_ground_velocity(body, stride.velocity);
    advance(walker, body, stride.way + intent.displacement, physics.gravity, clock.dt());
    if (stood && shrinks_back(walker, body, start, intent, physics)) {
      body = {.position = start, .yaw = body.yaw, .grounded = true};
    }
  } else {
    carry(walker, body, intent, motion, physics);
  }
  body.carried = motion.carry != Carry::None;
  if (!is_in_world(body.position)) [[unlikely]]
    bring_back(walker, body, start);
}

[[gnu::noinline]] void shove(const Walker& walker, Body& body, Vec2 displacement, const Intent& intent,
                             const Physics& physics) {
  const Body before = body;
  walk(walker, body, displacement);
  if (!is_in_world(body.position)) bring_back(walker, body, before.position);
  body.velocity = before.velocity;
  if (before.grounded && shrinks_back(walker, body, before.position, intent, physics)) body = before;
}

bool stands_on_ground(Collision& collision, const Capsule& capsule, const Stats& stats) {
  const auto hit = collision.sweep_capsule(capsule, {0, 0, -ground_reach});
  return hit && is_ground({collision, stats}, *hit);
}

}  // namespace infinity
