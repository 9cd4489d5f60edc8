#include "engine/combat/kits.hpp"

#include <algorithm>

#include "engine/action/terms.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/effects.hpp"
#include "engine/combat/outcomes.hpp"
#include "engine/combat/pools.hpp"

namespace infinity {
namespace {

void raise(World& world, TriggerEvent event, const Parties& parties, Slot past_life = none) {
  const Outcomes& outcomes = type_of(world.model, world.state.roster[parties.self]).kit.on(event);
  if (outcomes.empty()) return;
  Occasion occasion = occasion_of(world, parties);
  occasion.origin = HitOrigin::Trigger;
  occasion.past_life = past_life;
  queue_outcomes(world, outcomes, occasion);
}

void answer_hit(World& world, const Hit& hit) {
  if (hit.amount <= 0 || hit.is_direct || hit.origin == HitOrigin::Trigger) return;
  if (hit.by != none) raise(world, TriggerEvent::Dealt, {hit.by, hit.victim, none, hit.amount, hit.type});
  Parties parties = parties_of(world.state, hit.victim, hit.by);
  parties.amount = hit.amount;
  parties.type = hit.type;
  raise(world, TriggerEvent::Hurt, parties);
}

void answer_death(World& world, LifeId victim, Slot killer) {
  const Slot past_life = life_of(world.state, victim.slot) == victim ? none : victim.slot;
  if (killer != none && killer != victim.slot)
    raise(world, TriggerEvent::Kill, {killer, victim.slot}, past_life);
  raise(world, TriggerEvent::Death, parties_of(world.state, victim.slot, killer), past_life);
}

/// The dead keep their effects until the triggers have read them.
void answer_round(World& world) {
  KitScratch& scratch = *world.kits;
  State& state = world.state;
  for (const Hit& hit : scratch.landed) answer_hit(world, hit);
  for (const UnansweredDeath& death : scratch.answering) answer_death(world, death.victim, death.killer.slot);
  scratch.answering.clear();
  for (const Hit& blow : scratch.killing_blows) {
    const LifeId victim = life_of(state, blow.victim);
    if (blow.origin != HitOrigin::Trigger) {
      answer_death(world, victim, blow.by);
    } else {
      state.unanswered.push_back({victim, blow.by == none ? LifeId{} : life_of(state, blow.by)});
    }
  }
  queue_effect_changes(world);
  for (const Hit& blow : scratch.killing_blows) end_effects_at_death(world, blow.victim);
}

void queue_use(World& world, const ActionUse& use) {
  Occasion occasion = occasion_of(world, parties_of(world.state, use.owner));
  if (living(world.state, use.target) != nullptr) occasion.parties.target = use.target.slot;
  occasion.at = use.at;
  occasion.action = use.action;
  queue_outcomes(world, type_of(world.model, world.state.roster[use.owner]).actions[use.action].on_use,
                 occasion);
}

void queue_weapon_hit(World& world, Hit hit) {
  if (hit.action == none) return world.kits->hits.push_back(hit);
  const ActionSpec& spec = action_of(world.model, world.state, hit.by, hit.action);
  const Parties parties{hit.by, hit.victim};
  hit.type = spec.type;
  if (const Expression& live = heals(spec) ? spec.live.heal : spec.live.damage; !live.is_constant())
    hit.amount *= run_expression(world, live, parties);
  hit.crit = !spec.crit.chance.is(0) && value_of(world, spec.crit.chance, parties) >
                                            draw_uniform(world.state.roster[hit.by].random, Purpose::Crit);
  if (hit.crit) hit.amount *= value_of(world, spec.crit.times, parties);
  world.kits->hits.push_back(hit);
  if (spec.on_hit.empty()) return;
  Occasion occasion = occasion_of(world, {hit.by, hit.victim, none, std::abs(hit.amount), hit.type});
  occasion.action = hit.action;
  occasion.at = std::min(hit.at, world.now());
  queue_outcomes(world, spec.on_hit, occasion);
}

}  // namespace

[[gnu::noinline]] void land_rounds(World& world) {
  KitScratch& scratch = *world.kits;
  for (int round = 0; round < most_rounds; ++round) {
    scratch.landed.assign(scratch.hits.begin(), scratch.hits.end());
    scratch.hits.clear();
    if (!scratch.landed.empty()) pass_pools(world, scratch.landed);
    deal_damage(world, scratch.landed, scratch.killing_blows);
    land_deeds(world);
    for (const Slot slot : world.state.by_name) {
      const Combatant& self = world.state.roster[slot];
      if (self.alive && !self.kit.effects.empty()) expire_effects(world, slot);
    }
    answer_round(world);
    if (scratch.hits.empty() && scratch.deeds.empty()) return;
  }
  scratch.hits.clear();
  scratch.deeds.clear();
  scratch.magnitudes.clear();
}

[[gnu::noinline]] void start_kits(World& world, std::span<const Slot> slots) {
  if (world.kits->host_owns_combat) return;
  world.census.take(world.state);
  for (const Slot slot : slots) {
    const Occasion occasion = occasion_of(world, {slot});
    for (const EffectIndex effect : type_of(world.model, world.state.roster[slot]).kit.effects)
      queue_effect(world, slot, effect, occasion);
  }
  land_deeds(world);
  for (const Slot slot : slots) raise(world, TriggerEvent::Spawn, {slot});
  queue_effect_changes(world);
  if (!world.kits->hits.empty() || !world.kits->deeds.empty()) land_rounds(world);
  update_terms(world);
}

[[gnu::noinline]] void update_live_stats(World& world) {
  for (const Slot slot : world.state.by_name) {
    const Combatant& self = world.state.roster[slot];
    if (self.alive && !self.kit.live_stats.empty()) update_state_stats(world, slot);
  }
  update_terms(world);
}

[[gnu::noinline]] void block_intents(const World& world, std::span<Intent> intents) {
  for (const Slot slot : world.state.by_name) {
    const std::uint8_t blocks = world.state.roster[slot].blocks;
    if ((blocks & blocks_move) != 0) intents[slot].move = {};
    if ((blocks & blocks_turn) != 0) intents[slot].yaw.reset();
  }
}

[[gnu::noinline]] void resolve_kits(World& world, std::span<const Hit> hits) {
  KitScratch& scratch = *world.kits;
  State& state = world.state;
  scratch.answering = state.unanswered;
  state.unanswered.clear();
  for (const ActionUse& use : scratch.uses) queue_use(world, use);
  scratch.uses.clear();
  for (const Hit& hit : hits) {
    if (state.roster[hit.victim].alive) queue_weapon_hit(world, hit);
  }
  for (const Slot slot : state.by_name) queue_pulses(world, slot);
  land_rounds(world);

  for (const Slot slot : state.by_name) {
    if (state.roster[slot].alive) regenerate(world, slot);
  }
  if (!scratch.hits.empty()) land_rounds(world);
  update_terms(world);  // for the host, which reads between ticks what is ready
  for (const Slot slot : state.by_name) count_uptime(state.roster[slot].kit);
}

void forget_source(State& state, Slot slot) {
  state.roster[slot].kit.effects.clear();
  for (Combatant& other : state.roster) {
    for (ActiveEffect& active : other.kit.effects) {
      if (active.source.slot == slot) active.source = {};
    }
  }
  std::erase_if(state.unanswered, [&](const UnansweredDeath& death) { return death.victim.slot == slot; });
  for (UnansweredDeath& death : state.unanswered) {
    if (death.killer.slot == slot) death.killer = {};
  }
}

}  // namespace infinity
