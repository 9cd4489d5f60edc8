#include "engine/combat/barriers.hpp"

#include "engine/collision/oriented_box.hpp"

namespace infinity {
namespace {

/// Ten hits of 0.1 fall short of 1 by less than this share of it.
constexpr double barrier_rounding = 1e-12;

OrientedBox box_of(const World& world, const Barrier& barrier, double margin) {
  const Vec2 x = barrier.heading;
  const Vec3 size = action_of(world.model, world.state, barrier.owner, barrier.action).size;
  return {.center = barrier.center,
          .half = size / 2 + Vec3{margin, margin, margin},
          .axes = {with_z(x, 0), Vec3{-x.y, x.x, 0}, Vec3{0, 0, 1}}};
}

}  // namespace

[[gnu::noinline]] std::optional<BarrierImpact> first_barrier(World& world, TeamIndex team, Vec3 from,
                                                             Vec3 direction, double length, double radius) {
  std::optional<BarrierImpact> first;
  for (Barrier& barrier : world.state.barriers) {
    if (world.state.roster[barrier.owner].team == team) continue;
    const double share = ray_fraction(box_of(world, barrier, radius), from, direction * length);
    if (share <= 1 && (!first || share * length < first->distance)) first = {share * length, &barrier};
  }
  return first;
}

Vec3 barrier_normal(const World& world, const Barrier& barrier, Vec3 from, Vec3 way, double radius) {
  return ray_normal(box_of(world, barrier, radius), from, way);
}

double distance_to(const World& world, const Barrier& barrier, Vec3 point) {
  const OrientedBox box = box_of(world, barrier, 0);
  const Vec3 local = to_local(box, point - box.center);
  return length(highest_of(highest_of(local, -local) - box.half, Vec3{}));
}

[[gnu::noinline]] void end_barriers(World& world) {
  std::erase_if(world.state.barriers, [&](const Barrier& barrier) {
    const double health = action_of(world.model, world.state, barrier.owner, barrier.action).health;
    return barrier.ends <= world.now() || barrier.damage >= health * (1 - barrier_rounding);
  });
}

}  // namespace infinity
