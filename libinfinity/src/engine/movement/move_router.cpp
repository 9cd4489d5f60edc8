#include "engine/movement/move_router.hpp"

#include "engine/collision/level.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/movement/move_body.hpp"

namespace infinity {
namespace {

constexpr double push_units_per_cm = 1 << 24;

Walker walker_of(const World& world, Slot slot) {
  return {world.collision, stats_of(world.model, world.state.roster[slot])};
}

/// How far apart in XY two capsules at these heights are when they touch; 0 if one is wholly above the other.
double touching_distance(const Capsule& a, const Capsule& b) {
  const double reach = a.radius + b.radius;
  const double between_axes =
      std::max(std::abs(center_of(a).z - center_of(b).z) - (a.half_height + b.half_height - reach), 0.0);
  return std::sqrt(std::max(reach * reach - between_axes * between_axes, 0.0));
}

/// The way from `lower` to `higher`, which are in order of name. Bodies that have run past each other's
/// middles go back to the sides they came from. Bodies in one spot part along a line drawn from their names
/// and the seed, so that a stack of them spreads over the ground and favours no side.
Vec2 way_apart(const State& state, std::span<const Vec2> starts, const BodyEntry& lower,
               const BodyEntry& higher) {
  const Vec2 before = starts[higher.slot] - starts[lower.slot];
  const Vec2 now = xy(higher.capsule.feet - lower.capsule.feet);
  const Vec2 way = unit_or(dot(before, now) < 0 ? before : now, unit_or(before, Vec2{}));
  if (way != Vec2{}) return way;
  const std::uint64_t key = state.roster[lower.slot].random.key ^ state.roster[higher.slot].random.key;
  return direction_of(static_cast<double>(key % 360));
}

void add(Push& push, Vec2 way, double distance) {
  push.x += static_cast<std::int64_t>(way.x * distance * push_units_per_cm);
  push.y += static_cast<std::int64_t>(way.y * distance * push_units_per_cm);
  push.longest = std::max(push.longest, distance);
}

/// Whether any bodies overlap.
[[gnu::noinline, gnu::flatten]] bool gather_pushes(const World& world, std::span<const Motion> motions,
                                                   MoveScratch& scratch) {
  bool any = false;
  world.bodies.for_each_touching_pair([&](const BodyEntry& lower, const BodyEntry& higher) {
    const Vec2 offset = xy(higher.capsule.feet - lower.capsule.feet);
    const double touching = touching_distance(lower.capsule, higher.capsule);
    if (length_squared(offset) >= touching * touching) return;
    const Vec2 way = way_apart(world.state, scratch.starts, lower, higher);
    const double overlap = touching - dot(offset, way);
    const bool lower_yields = !motions[lower.slot].posed;
    const bool higher_yields = !motions[higher.slot].posed;
    const double each = lower_yields && higher_yields ? overlap / 2 : overlap;
    if (lower_yields) add(scratch.pushes[lower.slot], -way, each);
    if (higher_yields) add(scratch.pushes[higher.slot], way, each);
    any = true;
  });
  return any;
}

[[gnu::noinline]] void apply_pushes(World& world, std::span<Push> pushes, std::span<const Intent> intents,
                                    const Physics& physics) {
  for (const Slot slot : world.state.by_name) {
    Push& push = pushes[slot];
    if (push.x != 0 || push.y != 0) {
      const Vec2 sum = Vec2{static_cast<double>(push.x), static_cast<double>(push.y)} / push_units_per_cm;
      shove(walker_of(world, slot), world.state.roster[slot].body, at_most(sum, push.longest), intents[slot],
            physics);
      world.bodies.update(world.state.roster[slot]);
    }
    push = {};
  }
}

}  // namespace

[[gnu::flatten]] void move_bodies(World& world, std::span<const Intent> intents, std::span<Motion> motions,
                                  MoveScratch& scratch) {
  const Physics physics{world.model.clock, world.model.rules.gravity, world.model.level->bounds().low.z};
  const auto prefetch_item = [&](Slot slot) {
    world.collision.prefetch_at(world.state.roster[slot].body.position);
  };
  for_each_prefetched(world.state.by_name, prefetch_item, [&](Slot slot) {
    Combatant& combatant = world.state.roster[slot];
    scratch.starts[slot] = xy(motions[slot].teleport.value_or(combatant.body.position));
    if (!combatant.alive || motions[slot].posed) return;
    move_body(walker_of(world, slot), combatant.body, intents[slot], motions[slot], physics);
    world.bodies.update(combatant);
  });
  if (world.bodies.may_any_touch() && gather_pushes(world, motions, scratch))
    apply_pushes(world, scratch.pushes, intents, physics);
  static constexpr Motion still;
  std::fill(motions.begin(), motions.end(), still);
}

}  // namespace infinity
