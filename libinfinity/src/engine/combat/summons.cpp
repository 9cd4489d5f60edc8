#include "engine/combat/summons.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/combat/damage.hpp"
#include "engine/combat/effects.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/movement/move_router.hpp"
#include "engine/movement/placement.hpp"

namespace infinity {
namespace {

/// The first of the owner's slots for that character that is free, unless `limit` of them live.
Slot free_summon_slot(const State& state, const SummonOrder& order) {
  Slot free = none;
  std::int32_t alive = 0;
  for (Slot slot = 0; slot < std::ssize(state.roster); ++slot) {
    const Combatant& each = state.roster[slot];
    if (each.owner != order.owner || each.type != order.type) continue;
    alive += each.alive ? 1 : 0;
    if (!each.alive && free == none) free = slot;
  }
  return alive < order.limit ? free : none;
}

bool touches_a_body(World& world, const Capsule& capsule) {
  bool touches = false;
  world.bodies.for_each_in(bounds_of(capsule), [&](const BodyEntry& body) {
    touches = touches || length(xy(body.capsule.feet - capsule.feet)) < body.capsule.radius + capsule.radius;
  });
  return touches;
}

/// Searches outward from in front of `beside`, on a sunflower spiral, for free ground that is in sight of it
/// and about level with the ground under it. Failing that, the summon shares its place.
Vec3 summon_place(World& world, const Combatant& summon, const SummonOrder& order) {
  constexpr int most_tries = 256;
  const Stats& stats = type_of(world.model, summon).stats;
  Capsule beside = order.beside;
  beside.feet = ground_below(world.collision, beside, unlimited).value_or(beside.feet);
  Capsule capsule = capsule_of(world.model, summon);
  for (int i = 0; i < most_tries; ++i) {
    const double distance = beside.radius + stats.radius * (1.1 + std::sqrt(i));
    const Vec2 offset = direction_of(order.yaw + golden_angle * i) * distance;
    const double rise = stats.step_height + stats.radius;
    for (const double lift : {0.0, rise}) {
      capsule.feet = beside.feet + with_z(offset, lift);
      if (!fits(world.collision, capsule)) continue;
      const std::optional<Vec3> feet = ground_below(world.collision, capsule, lift + rise);
      capsule.feet = feet.value_or(capsule.feet);
      if (feet && stands_on_ground(world.collision, capsule, stats) && !touches_a_body(world, capsule) &&
          !world.collision.blocked(center_of(beside), center_of(capsule)))
        return capsule.feet;
      break;
    }
  }
  capsule.feet = beside.feet;
  return nearest_free_place(world.collision, *world.model.level, capsule).value_or(beside.feet);
}

void land_order(World& world, const SummonOrder& order, Ticks born) {
  for (std::int32_t i = 0; i < order.count; ++i) {
    const std::array slot{free_summon_slot(world.state, order)};
    if (slot[0] == none) return;
    Combatant& self = world.state.roster[slot[0]];
    self.home = summon_place(world, self, order);
    self.home_yaw = order.yaw;
    self.leaves_at = order.leaves_at;
    if (!self.present) make_present(world, slot);
    spawn(world, slot, born);
  }
}

}  // namespace

void queue_summon(World& world, const Outcome& outcome, Slot recipient, double count,
                  const Occasion& occasion) {
  if (occasion.by.slot == none) return;
  const Combatant& beside = world.state.roster[recipient];
  const Time lasts = world.model.clock.duration(value_of(world, outcome.duration, occasion.parties));
  world.kits->summons.push_back({.owner = owner_of(world.state, occasion.by.slot),
                                 .type = outcome.subject,
                                 .count = static_cast<std::int32_t>(count),
                                 .limit = outcome.limit,
                                 .leaves_at = std::min(occasion.at + lasts, never),
                                 .beside = capsule_of(world.model, beside),
                                 .yaw = beside.body.yaw});
}

[[gnu::noinline]] void land_summons(World& world, Ticks born) {
  std::vector<SummonOrder>& orders = world.kits->summons;
  for (int round = 0; round < most_rounds && !orders.empty(); ++round) {
    const auto count = std::ssize(orders);
    // A spawn may add to the list, so each order is copied out of it.
    for (std::ptrdiff_t i = 0; i < count; ++i) land_order(world, SummonOrder{orders[i]}, born);
    orders.erase(orders.begin(), orders.begin() + count);
  }
  orders.clear();
}

[[gnu::noinline]] void expire_summons(World& world) {
  for (const Slot slot : world.state.by_name) {
    const Combatant& self = world.state.roster[slot];
    if (!self.alive || self.leaves_at > world.now()) continue;
    end_life(world, slot);
    end_effects_at_death(world, slot);
    world.state.unanswered.push_back({life_of(world.state, slot), {}});
  }
}

[[gnu::noinline]] void credit_owners(State& state) {
  for (const Slot slot : state.by_name) {
    Combatant& self = state.roster[slot];
    if (self.owner == none) continue;
    const auto hand_over = [&](auto... deeds) {
      ((state.roster[self.owner].tally.*deeds += std::exchange(self.tally.*deeds, 0)), ...);
    };
    hand_over(&Tally::shots, &Tally::hits, &Tally::damage_dealt, &Tally::overkill, &Tally::healing);
  }
}

}  // namespace infinity
