#include "engine/combat/damage.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/action/action_router.hpp"
#include "engine/action/use.hpp"
#include "engine/brain/transitions.hpp"
#include "engine/collision/level.hpp"

namespace infinity {
namespace {

constexpr double lethal_depth = 1000;  ///< cm below the level

/// By victim; healing before damage, so that no event shows the dead being healed; then by attacker.
void sort_hits(const State& state, std::vector<Hit>& hits) {
  const auto key = [&](const Hit& hit) {
    const std::int32_t by = hit.by == none ? none : state.roster[hit.by].rank;
    return std::tuple(state.roster[hit.victim].rank, hit.amount >= 0, by, hit.order);
  };
  std::sort(hits.begin(), hits.end(), [&](const Hit& a, const Hit& b) { return key(a) < key(b); });
}

void log_hit(World& world, EventKind kind, const Hit& hit, double amount) {
  world.events.add({.kind = kind,
                    .who = hit.victim,
                    .other = hit.by,
                    .index = hit.action,
                    .amount = amount,
                    .health = world.state.roster[hit.victim].health,
                    .flag = hit.headshot,
                    .crit = hit.crit,
                    .raw = hit.raw > 0 ? hit.raw : amount,
                    .absorbed = hit.absorbed,
                    .type = hit.type,
                    .effect = hit.effect});
}

void count_healing(World& world, const Hit& hit, double amount) {
  if (hit.by != none) world.state.roster[hit.by].tally.healing += amount;
  log_hit(world, EventKind::Heal, hit, amount);
}

void heal(World& world, const Hit& hit) {
  Combatant& victim = world.state.roster[hit.victim];
  const double before = victim.health;
  victim.health = std::min(before - hit.amount, stats_of(world.model, victim).health);
  if (victim.health > before) count_healing(world, hit, victim.health - before);
}

void count_damage(World& world, const Hit& hit) {
  world.state.roster[hit.victim].tally.damage_taken += hit.amount;
  world.state.roster[hit.victim].tally.absorbed += hit.absorbed;
  if (hit.by != none) world.state.roster[hit.by].tally.damage_dealt += hit.amount;
  log_hit(world, EventKind::Damage, hit, hit.amount);
}

/// What a hit leaves of `health`. The part of it that finds no health is its attacker's overkill.
double health_after(State& state, const Hit& hit, double health) {
  const double left = health - (hit.amount - hit.absorbed);
  // Ten hits of 0.1 leave 1e-16 of 1, which must not take an eleventh.
  const double rounding = 1e-12 * std::max(hit.amount, 1000.0);
  if (left < -rounding && hit.by != none) state.roster[hit.by].tally.overkill -= left;
  return left > rounding ? left : 0;
}

void hurt(World& world, const Hit& hit) {
  Combatant& victim = world.state.roster[hit.victim];
  victim.health = health_after(world.state, hit, victim.health);
  count_damage(world, hit);
}

void remember_wound(State& state, const Hit& hit) {
  Wound& wound = state.roster[hit.victim].wound;
  wound = {.tick = state.tick};
  if (hit.by == none) return;
  wound.by = life_of(state, hit.by);
  wound.from = xy(state.roster[hit.by].body.position);
}

/// Lands the hits on one victim. Returns the largest that did damage, if any did.
const Hit* land_hits(World& world, std::span<const Hit> hits) {
  const Hit* largest = nullptr;
  const Hit* felt = nullptr;  // the largest that raises the fact `hit`
  for (const Hit& hit : hits) {
    if (hit.by != none && hit.amount >= 0 && hit.push == Vec2{})
      claim_fall(world, hit.victim, hit.by, hit.action);
  }
  for (const Hit& hit : hits) {
    Body& body = world.state.roster[hit.victim].body;
    if (hit.push != Vec2{}) {
      body.velocity += with_z(hit.push, 0);
      if (hit.by != none)
        claim_fall(world, hit.victim, hit.by, hit.action);  // a push outranks the tick's other hits
    }
    if (hit.amount < 0) heal(world, hit);
    if (hit.amount <= 0) continue;
    hurt(world, hit);
    if (largest == nullptr || hit.amount > largest->amount) largest = &hit;
    if (hit.origin != HitOrigin::Pulse && !hit.is_direct && (felt == nullptr || hit.amount > felt->amount))
      felt = &hit;
  }
  if (felt != nullptr) remember_wound(world.state, *felt);
  return largest;
}

/// The killing blow of a fall, which is nobody's unless an enemy has a claim to it.
Hit fall_of(const World& world, Slot slot) {
  const Combatant& victim = world.state.roster[slot];
  const FallCredit& claim = victim.fall_credit;
  if (claim.tick < victim.born ||
      world.now() - time_of(claim.tick) > world.model.clock.duration(world.model.rules.fall_credit))
    return {.victim = slot};
  return {.victim = slot, .by = claim.by, .action = claim.action};
}

void die(World& world, Slot slot) {
  Combatant& victim = world.state.roster[slot];
  victim.alive = false;
  victim.health = 0;
  victim.body.velocity = {};
  ++victim.tally.deaths;
  if (world.model.rules.mode == Mode::Deathmatch && victim.owner == none) {
    victim.respawn_at = world.now() + world.model.clock.duration(world.model.rules.respawn);
  }
  halt_actions(world, slot);
  world.bodies.update(victim);
}

/// Killing a teammate or a summon is logged but scores nothing.
void credit(World& world, const Hit& blow) {
  TickEvent event{.kind = EventKind::Kill,
                  .who = blow.victim,
                  .other = blow.by,
                  .index = blow.action,
                  .effect = blow.effect};
  if (blow.by != none) {
    Combatant& killer = world.state.roster[owner_of(world.state, blow.by)];
    const Combatant& victim = world.state.roster[blow.victim];
    if (killer.team != victim.team && victim.owner == none) {
      ++killer.tally.kills;
      ++world.state.team_kills[killer.team];
    }
    event.by_kills = killer.tally.kills;
    event.by_deaths = killer.tally.deaths;
  }
  world.events.add(event);
}

void settle_deaths(World& world, std::span<const Hit> killing_blows) {
  for (const Hit& blow : killing_blows) die(world, blow.victim);
  world.census.take(world.state);
  for (const Hit& blow : killing_blows) {
    credit(world, blow);
    follow_last_rule(world, blow.victim);
  }
}

}  // namespace

void deal_damage(World& world, std::vector<Hit>& hits, std::vector<Hit>& killing_blows) {
  State& state = world.state;
  if (hits.size() > 1) sort_hits(state, hits);
  killing_blows.clear();
  const double lethal_z = world.model.level->bounds().low.z - lethal_depth;
  const auto has_fallen = [&](const Combatant& combatant) { return combatant.body.position.z < lethal_z; };
  if (hits.empty() && std::none_of(state.roster.begin(), state.roster.end(), has_fallen)) [[likely]]
    return;
  auto next = hits.begin();
  for (const Slot slot : state.by_name) {
    const Combatant& victim = state.roster[slot];
    if (!victim.alive) continue;
    const auto first = next;
    while (next != hits.end() && next->victim == slot) ++next;
    const Hit* largest =
        first == next ? nullptr : land_hits(world, {&*first, static_cast<std::size_t>(next - first)});
    if (largest != nullptr && victim.health == 0) {
      killing_blows.push_back(*largest);
    } else if (has_fallen(victim)) {
      killing_blows.push_back(fall_of(world, slot));
    }
  }
  if (!killing_blows.empty()) settle_deaths(world, killing_blows);
}

void end_life(World& world, Slot slot) {
  settle_deaths(world, std::array{Hit{.victim = slot}});
}

void note_overkill(State& state, std::vector<Hit>& hits) {
  sort_hits(state, hits);
  Slot victim = none;
  double health = 0;
  for (const Hit& hit : hits) {
    if (std::exchange(victim, hit.victim) != hit.victim) health = state.roster[victim].health;
    health = health_after(state, hit, health);
  }
}

void note_damage(World& world, std::vector<Hit>& hits, std::vector<Hit>& killing_blows) {
  State& state = world.state;
  sort_hits(state, hits);
  killing_blows.clear();
  auto next = hits.begin();
  for (const Slot slot : state.by_name) {
    Combatant& victim = state.roster[slot];
    if (!victim.alive) continue;
    Hit largest{.victim = slot};
    for (; next != hits.end() && next->victim == slot; ++next) {
      if (next->amount < 0) count_healing(world, *next, -next->amount);
      if (next->amount > 0) count_damage(world, *next);
      if (next->amount > largest.amount) largest = *next;
    }
    if (largest.amount > 0) remember_wound(state, largest);
    if (victim.health == 0) {
      killing_blows.push_back(largest);
    } else if (largest.amount > 0) {
      --victim.wound.tick;  // so that `hit` holds in this tick's Decide
    }
  }
  if (!killing_blows.empty()) settle_deaths(world, killing_blows);
}

}  // namespace infinity
