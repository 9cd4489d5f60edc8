#include "engine/action/terms.hpp"

#include <array>

#include "engine/brain/guards.hpp"
#include "engine/brain/values.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

/// Sixty sixtieths fall short of 1, so a pool within this share of a cost holds exactly that.
constexpr double cost_rounding = 1e-11;

Obstacle lack_of(const World& world, Slot slot, const ActionSpec& spec) {
  for (const Assignment& cost : spec.cost) {
    if (!price_of(world, slot, cost).is_affordable) return Obstacle::Cost;
  }
  const bool is_met = spec.requirement.clauses.empty() || holds(Senses(world, slot), spec.requirement);
  return is_met ? Obstacle::None : Obstacle::Requires;
}

}  // namespace

Price price_of(const World& world, Slot slot, const Assignment& cost) {
  const Combatant& self = world.state.roster[slot];
  const double amount = value_of(world, cost.value, parties_of(world.state, slot));
  if (cost.name == none) return {amount, self.health, self.health > amount * (1 + cost_rounding)};
  const double held = self.kit.pools[pool_index(type_of(world.model, self), cost.name)].amount;
  return {amount, held, held >= amount * (1 - cost_rounding)};
}

[[gnu::noinline]] void update_terms(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const std::vector<ActionSpec>& specs = type_of(world.model, self).actions;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    if (!specs[i].live.range.is_constant())
      self.actions[i].range = value_of(world, specs[i].live.range, parties_of(world.state, slot));
  }
  for (std::size_t i = 0; i < specs.size(); ++i) self.actions[i].lack = lack_of(world, slot, specs[i]);
}

[[gnu::noinline]] void update_terms(World& world) {
  if (!world.model.kits.has_terms) return;
  for (const Slot slot : world.state.by_name) {
    if (world.state.roster[slot].alive) update_terms(world, slot);
  }
}

[[gnu::noinline]] void pay(World& world, Slot slot, const ActionSpec& spec) {
  Combatant& self = world.state.roster[slot];
  const CharacterType& type = type_of(world.model, self);
  // Every price is worked out before any is paid, since one may read another's pool.
  std::array<Price, most_pools + 1> prices;
  for (std::size_t i = 0; i < spec.cost.size(); ++i) prices[i] = price_of(world, slot, spec.cost[i]);
  const auto after_delay = [&](const PoolSpec& pool) {
    return world.now() +
           world.model.clock.duration(value_of(world, pool.delay, parties_of(world.state, slot)));
  };
  for (std::size_t i = 0; i < spec.cost.size(); ++i) {
    if (prices[i].amount == 0 || !prices[i].is_affordable) continue;
    const double left = prices[i].held - prices[i].amount;
    if (spec.cost[i].name == none) {
      self.health = left;
      if (!type.kit.health.delay.is(0)) self.kit.health_regen_from = after_delay(type.kit.health);
    } else {
      const std::int32_t pool = pool_index(type, spec.cost[i].name);
      self.kit.pools[pool] = {left > prices[i].amount * cost_rounding ? left : 0,
                              after_delay(type.kit.pools[pool])};
    }
  }
}

}  // namespace infinity
