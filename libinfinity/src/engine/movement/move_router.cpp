#include "engine/movement/move_router.hpp"

#include "engine/collision/level.hpp"
#include "engine/core/prefetch.hpp"
#include "engine/movement/move_body.hpp"

namespace infinity {
namespace {

/// The share of its radius that a body may move among others before they are pushed apart.
constexpr double longest_stride = 0.75;

constexpr int most_parts = 64;

Walker walker_of(const World& world, Slot slot) {
  return {world.collision, stats_of(world.model, world.state.roster[slot])};
}

[[gnu::noinline, gnu::flatten]] void suspect_overlapping(World& world, Separation& separation) {
  world.bodies.for_each_touching_pair([&](const BodyEntry& lower, const BodyEntry& higher) {
    const double apart = length(xy(higher.capsule.feet - lower.capsule.feet));
    if (touching_distance(lower.capsule, higher.capsule) - apart > contact_tolerance)
      separation.suspect(lower.slot);
  });
}

/// How many parts its move needs: one, if there is nobody near whom it could have met.
int parts_needed(World& world, const FastBody& fast) {
  const Capsule capsule = capsule_of(world.model, world.state.roster[fast.slot]);
  const double stride = length(xy(capsule.feet - fast.before.position));
  // Twice the stride, for another who comes the other way as fast.
  const Bounds region = padded(bounds_of(capsule), 2 * stride);
  bool is_alone = true;
  world.bodies.for_each_in(region, [&](const BodyEntry& other) { is_alone &= other.slot == fast.slot; });
  int parts = 1;
  while (!is_alone && parts < most_parts && stride > parts * longest_stride * capsule.radius) parts *= 2;
  return parts;
}

[[gnu::noinline]] void move_part(const Separation::Tick& tick, const FastBody& fast, bool is_first) {
  const Intent& whole = tick.intents[fast.slot];
  const Intent intent{.move = whole.move,
                      .yaw = whole.yaw,
                      .displacement = whole.displacement / fast.parts,
                      .wary = whole.wary};
  Motion motion = tick.motions[fast.slot];
  motion.carried_by = motion.carried_by / fast.parts;
  if (!is_first) motion = {.carry = motion.carry, .carried_by = motion.carried_by};
  Physics physics = tick.physics;
  physics.clock = Clock(physics.clock.tick_rate() * fast.parts);
  Combatant& combatant = tick.world.state.roster[fast.slot];
  move_body(walker_of(tick.world, fast.slot), combatant.body, intent, motion, physics);
  tick.world.bodies.update(combatant);
}

/// Takes back the moves of the fast bodies that are near others, and makes them again in parts.
[[gnu::noinline]] void move_in_parts(const Separation::Tick& tick, MoveScratch& scratch) {
  World& world = tick.world;
  for (FastBody& fast : scratch.fast) fast.parts = parts_needed(world, fast);
  std::erase_if(scratch.fast, [](const FastBody& fast) { return fast.parts == 1; });
  int finest = 0;
  for (const FastBody& fast : scratch.fast) {
    world.state.roster[fast.slot].body = fast.before;
    finest = std::max(finest, fast.parts);
  }
  for (int part = 0; part < finest; ++part) {
    for (const FastBody& fast : scratch.fast) {
      if (part % (finest / fast.parts) != 0) continue;
      scratch.separation.start_at(fast.slot, xy(world.state.roster[fast.slot].body.position));
      move_part(tick, fast, part == 0);
      scratch.separation.suspect(fast.slot);
    }
    scratch.separation.run(tick);
  }
  scratch.fast.clear();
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
    const Motion& motion = motions[slot];
    scratch.separation.start_at(slot, xy(motion.teleport.value_or(combatant.body.position)));
    if (!combatant.alive || motion.posed) return;
    const Walker walker = walker_of(world, slot);
    const Body before = combatant.body;
    move_body(walker, combatant.body, intents[slot], motion, physics);
    world.bodies.update(combatant);
    const double longest = longest_stride * walker.stats.radius;
    if (length_squared(xy(combatant.body.position) - xy(before.position)) > longest * longest &&
        !motion.teleport) [[unlikely]]
      scratch.fast.push_back({slot, before});
  });
  if (!scratch.fast.empty()) move_in_parts({world, intents, motions, physics}, scratch);
  if (world.bodies.may_any_be_within(0)) {
    suspect_overlapping(world, scratch.separation);
    scratch.separation.run({world, intents, motions, physics});
  }
  static constexpr Motion still;
  std::fill(motions.begin(), motions.end(), still);
}

}  // namespace infinity
