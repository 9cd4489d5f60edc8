// Closest-hit traces against a level. An item is a trace.

#include "engine/collision/bullet_world.hpp"
#include "engine/collision/collision.hpp"
#include "rays.hpp"

namespace infinity::bench {
namespace {

void trace_in_infinity(benchmark::State& state, const Level& level, double length) {
  const auto collision = make_collision(level, CollisionBackend::Native);
  time_casts(state, sight_lines(level, length), [&](const Ray& ray) {
    return collision->trace(ray.from, ray.to).value_or(SurfaceHit{}).distance;
  });
}

void trace_in_bullet(benchmark::State& state, const Level& level, double length) {
  BulletWorld bullet(level);
  time_casts(state, sight_lines(level, length), [&](const Ray& ray) {
    btCollisionWorld::ClosestRayResultCallback result(to_bullet(ray.from), to_bullet(ray.to));
    bullet.world().rayTest(result.m_rayFromWorld, result.m_rayToWorld, result);
    return result.hasHit() ? result.m_closestHitFraction * length : 0;
  });
}

[[maybe_unused]] const bool traces_registered =
    register_traces("infinity", trace_in_infinity) && register_traces("rayTest", trace_in_bullet);

}  // namespace
}  // namespace infinity::bench
