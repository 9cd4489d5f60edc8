// Closest-hit traces against a level. An item is a trace.

#include <random>
#include <vector>

#include <fmt/core.h>

#include "collision/bullet_world.hpp"
#include "collision/collision.hpp"
#include "core/trigonometry.hpp"
#include "fights.hpp"

namespace infinity::bench {
namespace {

struct Ray {
  Vec3 from;
  Vec3 to;
};

/// Rays as combatants cast them: from eye height over some ground, at any yaw and within 6 degrees of level.
/// There are too many for a branch predictor to learn.
std::vector<Ray> sight_lines(const Level& level, double length) {
  constexpr std::size_t count = 1 << 16;
  const auto collision = make_collision(level, CollisionBackend::Native);
  std::mt19937 random(2);
  const auto share = [&] { return static_cast<double>(random()) * 0x1p-32; };
  const Vec3 size = level.bounds().high - level.bounds().low;
  std::vector<Ray> rays;
  while (rays.size() < count) {
    const Vec3 above = level.bounds().low + Vec3{size.x * share(), size.y * share(), size.z * share()};
    const auto ground = collision->trace(above, above - Vec3{0, 0, 500});
    if (!ground || ground->distance < 150) continue;
    const Vec3 eye = above + Vec3{0, 0, 150 - ground->distance};
    const Vec2 pitch = direction_of(12 * share() - 6) * length;
    rays.push_back({eye, eye + with_z(direction_of(360 * share()) * pitch.x, pitch.y)});
  }
  return rays;
}

/// `cast` gives the distance to a ray's hit, or 0.
template <class Cast>
void time_casts(benchmark::State& state, const std::vector<Ray>& rays, Cast cast) {
  double total = 0;
  while (state.KeepRunning()) {
    for (const Ray& ray : rays) total += cast(ray);
  }
  const std::int64_t casts = state.iterations() * static_cast<std::int64_t>(rays.size());
  state.SetItemsProcessed(casts);
  state.counters["mean_cm"] = total / static_cast<double>(casts);
}

void trace_in_infinity(benchmark::State& state, Arena arena, double length) {
  const auto model = load_fight(arena, state);
  if (!model) return;
  const auto collision = make_collision(*model->level, CollisionBackend::Native);
  time_casts(state, sight_lines(*model->level, length), [&](const Ray& ray) {
    return collision->trace(ray.from, ray.to).value_or(SurfaceHit{}).distance;
  });
}

void trace_in_bullet(benchmark::State& state, Arena arena, double length) {
  const auto model = load_fight(arena, state);
  if (!model) return;
  BulletWorld level(*model->level);
  time_casts(state, sight_lines(*model->level, length), [&](const Ray& ray) {
    btCollisionWorld::ClosestRayResultCallback result(to_bullet(ray.from), to_bullet(ray.to));
    level.world().rayTest(result.m_rayFromWorld, result.m_rayToWorld, result);
    return result.hasHit() ? result.m_closestHitFraction * length : 0;
  });
}

bool register_traces() {
  for (const auto& [name, arena] :
       {std::pair{"30_boxes", Arena::Boxes30}, std::pair{"3000_boxes", Arena::Boxes3000},
        std::pair{"dungeon", Arena::Dungeon}}) {
    for (const int metres : {2, 30}) {
      const std::string work = fmt::format("trace/{}/{}m/", name, metres);
      benchmark::RegisterBenchmark((work + "infinity").c_str(), trace_in_infinity, arena, metres * 100.0);
      benchmark::RegisterBenchmark((work + "rayTest").c_str(), trace_in_bullet, arena, metres * 100.0);
    }
  }
  return true;
}

[[maybe_unused]] const bool registered = register_traces();

}  // namespace
}  // namespace infinity::bench
