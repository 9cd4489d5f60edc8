#include "engine/combat/pools.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "engine/brain/values.hpp"
#include "engine/state/kit_scratch.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

/// Ten hits of 0.1 leave 1e-16 of 1, and sixty sixtieths fall short of it. A pool this near to empty or full,
/// as a share of its size, is so.
constexpr double pool_rounding = 1e-11;

Time after_delay(const World& world, const PoolSpec& pool, Slot slot) {
  return world.now() + world.model.clock.duration(value_of(world, pool.delay, parties_of(world.state, slot)));
}

/// A hit passes the victim's mitigation, then each pool that absorbs in the order written, then health. A
/// pool first applies its own mitigation to what reaches it, and passes on what it cannot hold.
void take_hit(const World& world, Hit& hit, std::span<PoolStatus> pools) {
  const KitSpec& kit = type_of(world.model, world.state.roster[hit.victim]).kit;
  Parties parties = parties_of(world.state, hit.victim, hit.by);
  parties.type = hit.type;
  double& left = parties.amount;
  const auto mitigate = [&](const std::optional<Expression>& mitigation) {
    if (mitigation && left > 0) left = value_of(world, *mitigation, parties);
  };

  left = hit.raw = hit.amount;
  mitigate(kit.mitigation);
  for (std::size_t i = 0; i < pools.size(); ++i) {
    double& held = pools[i].amount;
    if (!kit.pools[i].absorbs || held == 0) continue;
    mitigate(kit.pools[i].mitigation);
    const bool just_empties = std::abs(held - left) <= pool_rounding * std::max(left, kit.pools[i].max);
    const double taken = just_empties ? left : std::min(held, left);
    held = just_empties ? 0 : held - taken;
    left -= taken;
    hit.absorbed += taken;
  }
  mitigate(kit.health.mitigation);
  hit.amount = hit.absorbed + left;
}

void restart_delays(const World& world, const Hit& hit, std::span<PoolStatus> pools) {
  Combatant& victim = world.state.roster[hit.victim];
  const KitSpec& kit = type_of(world.model, victim).kit;
  if (hit.amount > hit.absorbed && !kit.health.delay.is(0))
    victim.kit.health_regen_from = after_delay(world, kit.health, hit.victim);
  for (std::size_t i = 0; i < pools.size(); ++i) {
    if (kit.pools[i].absorbs) pools[i].regen_from = after_delay(world, kit.pools[i], hit.victim);
  }
}

/// By victim, then attacker; and then by action, where pools make that matter.
void order_for_pools(const World& world, std::vector<Hit>& hits) {
  const auto number = [&] {
    for (std::size_t i = 0; i < hits.size(); ++i) hits[i].order = i;
  };
  const auto key = [&](const Hit& hit) {
    const Combatant& victim = world.state.roster[hit.victim];
    return std::tuple(victim.rank, hit.by == none ? none : world.state.roster[hit.by].rank,
                      victim.kit.pools.empty() ? none : hit.action, hit.order);
  };
  number();
  std::sort(hits.begin(), hits.end(), [&](const Hit& a, const Hit& b) { return key(a) < key(b); });
  number();
}

/// What a pool gains between this tick and the next.
double regen_of(const World& world, const PoolSpec& pool, Time from, Slot slot) {
  const Time slice = std::min(world.now() + one_tick - from, one_tick);
  if (slice <= 0 || pool.regen.is(0)) return 0;
  const double seconds = world.model.clock.dt() * (static_cast<double>(slice) / one_tick);
  return value_of(world, pool.regen, parties_of(world.state, slot)) * seconds;
}

double changed_by(double amount, double change, double max) {
  amount += change;
  if (change > 0) return amount >= max * (1 - pool_rounding) ? max : amount;
  return amount <= max * pool_rounding ? 0 : amount;
}

}  // namespace

void pass_pools(World& world, std::vector<Hit>& hits) {
  order_for_pools(world, hits);
  const auto is_first = [&](std::size_t i) { return i == 0 || hits[i - 1].victim != hits[i].victim; };
  for (std::size_t i = 0; i < hits.size(); ++i) {
    Hit& hit = hits[i];
    std::vector<PoolStatus>& pools = world.kits->pools[hit.victim];
    if (is_first(i)) pools = world.state.roster[hit.victim].kit.pools;
    if (hit.amount > 0 && !hit.is_direct) take_hit(world, hit, pools);
    if (hit.amount > 0) restart_delays(world, hit, pools);
  }
  for (std::size_t i = 0; i < hits.size(); ++i) {
    if (is_first(i)) world.state.roster[hits[i].victim].kit.pools = world.kits->pools[hits[i].victim];
  }
}

void gain(World& world, Slot slot, std::int32_t pool, double amount) {
  Combatant& self = world.state.roster[slot];
  const CharacterType& type = type_of(world.model, self);
  const std::int32_t index = pool_index(type, pool);
  if (index == none || amount == 0) return;
  PoolStatus& status = self.kit.pools[index];
  if (amount < 0 && status.amount > 0) status.regen_from = after_delay(world, type.kit.pools[index], slot);
  status.amount = changed_by(status.amount, amount, pool_max(world.model, self, pool));
}

void clamp_pools(const Model& model, Combatant& self) {
  self.health = std::min(self.health, stats_of(model, self).health);
  const std::vector<PoolSpec>& specs = type_of(model, self).kit.pools;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    double& amount = self.kit.pools[i].amount;
    amount = std::min(amount, pool_max(model, self, specs[i].name));
  }
}

void regenerate(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const KitSpec& kit = type_of(world.model, self).kit;
  for (std::size_t i = 0; i < kit.pools.size(); ++i) {
    PoolStatus& status = self.kit.pools[i];
    if (const double change = regen_of(world, kit.pools[i], status.regen_from, slot); change != 0)
      status.amount = changed_by(status.amount, change, pool_max(world.model, self, kit.pools[i].name));
  }
  const double change = regen_of(world, kit.health, self.kit.health_regen_from, slot);
  if (change == 0) return;
  if (const double health = changed_by(self.health, change, stats_of(world.model, self).health); health > 0) {
    self.health = health;
  } else {
    world.kits->hits.push_back(
        {.victim = slot, .amount = self.health, .origin = HitOrigin::Pulse, .is_direct = true});
  }
}

}  // namespace infinity
