#include "engine/combat/effects.hpp"

#include <algorithm>
#include <tuple>

#include "engine/action/action_router.hpp"
#include "engine/combat/outcomes.hpp"
#include "engine/combat/pools.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

void log_effect(World& world, Slot bearer, const ActiveEffect& active, std::int32_t stacks) {
  world.events.add({.kind = EventKind::Effect,
                    .who = bearer,
                    .other = active.source.slot,
                    .effect = active.effect,
                    .stacks = stacks});
}

void follow_effects(World& world, Slot bearer) {
  Combatant& self = world.state.roster[bearer];
  refresh_stats(world.model, self);
  clamp_pools(world.model, self);
  if ((self.blocks & blocks_act) != 0) interrupt_actions(world, bearer);
}

/// `by` is the deed that ends them, if it is not their time.
void end_effects(World& world, Slot bearer, const Deed* by, const auto& is_over) {
  const auto ends = [&](const ActiveEffect& active) {
    if (!is_over(active)) return false;
    log_effect(world, bearer, active, 0);
    if (!world.model.kits.effects[active.effect].on_end.empty()) {
      world.kits->changes.push_back(
          {bearer, active.effect, active.source, false, by != nullptr && by->by_trigger,
           by != nullptr ? by->at : std::max(active.ends, world.now() - one_tick + 1)});
    }
    return true;
  };
  if (std::erase_if(world.state.roster[bearer].kit.effects, ends) > 0) follow_effects(world, bearer);
}

}  // namespace

bool is_immune(const Model& model, const Combatant& self, EffectIndex effect) {
  const std::vector<std::int32_t>& tags = model.kits.effects[effect].tags;
  const std::vector<std::int32_t>& immune = type_of(model, self).kit.immune;
  return std::find_first_of(tags.begin(), tags.end(), immune.begin(), immune.end()) != tags.end();
}

Magnitudes magnitudes_of(const World& world, const EffectSpec& spec, const Parties& parties) {
  Magnitudes magnitudes{.every = world.model.clock.duration(value_of(world, spec.every, parties)),
                        .damage = value_of(world, spec.damage, parties),
                        .heal = value_of(world, spec.heal, parties)};
  for (std::size_t i = 0; i < spec.modifiers.size(); ++i)
    magnitudes.modifiers[i] = value_of(world, spec.modifiers[i].value, parties);
  return magnitudes;
}

void apply_effect(World& world, const Deed& deed) {
  const EffectSpec& spec = world.model.kits.effects[deed.subject];
  const auto is_same = [&](const ActiveEffect& active) {
    return active.effect == deed.subject && (!spec.per_source || active.source.slot == deed.by.slot);
  };
  // Within one tick, what ran out before it was applied again starts afresh, as it would at a higher rate.
  end_effects(world, deed.recipient, nullptr,
              [&](const ActiveEffect& active) { return is_same(active) && active.ends <= deed.at; });

  std::vector<ActiveEffect>& effects = world.state.roster[deed.recipient].kit.effects;
  const Magnitudes& magnitudes = world.kits->magnitudes[deed.magnitudes];
  if (const auto found = std::find_if(effects.begin(), effects.end(), is_same); found != effects.end()) {
    found->stacks = std::min(found->stacks + 1, spec.stacks);
    std::rotate(found, found + 1, effects.end());
  } else {
    effects.push_back(
        {.effect = deed.subject, .pulse_due = magnitudes.every > 0 ? deed.at + magnitudes.every : never});
    if (!spec.on_start.empty())
      world.kits->changes.push_back({deed.recipient, deed.subject, deed.by, true, deed.by_trigger, deed.at});
  }
  ActiveEffect& active = effects.back();
  active.source = deed.by;
  active.ends = std::min(deed.at + world.model.clock.duration(deed.amount), never);
  active.magnitudes = magnitudes;
  log_effect(world, deed.recipient, active, active.stacks);
  follow_effects(world, deed.recipient);
}

void remove_effects(World& world, const Deed& deed) {
  end_effects(world, deed.recipient, &deed, [&](const ActiveEffect& active) {
    if (deed.verb == Verb::RemoveEffect) return active.effect == deed.subject;
    const std::vector<std::int32_t>& tags = world.model.kits.effects[active.effect].tags;
    return std::find(tags.begin(), tags.end(), deed.subject) != tags.end();
  });
}

void queue_pulses(World& world, Slot bearer) {
  for (ActiveEffect& active : world.state.roster[bearer].kit.effects) {
    for (; next_pulse(active) <= world.now(); active.pulse_due += active.magnitudes.every) {
      const EffectSpec& spec = world.model.kits.effects[active.effect];
      const Occasion occasion{.parties = effect_parties(world.state, bearer, active.source),
                              .by = active.source,
                              .at = next_pulse(active),
                              .origin = HitOrigin::Pulse,
                              .effect = active.effect};
      queue_hit(world, bearer, active.magnitudes.damage * active.stacks, spec.type, occasion);
      queue_hit(world, bearer, -active.magnitudes.heal * active.stacks, none, occasion);
      queue_outcomes(world, spec.on_tick, occasion);
    }
  }
}

void expire_effects(World& world, Slot bearer) {
  end_effects(world, bearer, nullptr, [&](const ActiveEffect& active) {
    return active.ends <= world.now() && next_pulse(active) == never;
  });
}

void count_uptime(KitState& kit) {
  for (auto active = kit.effects.begin(); active != kit.effects.end(); ++active) {
    const auto is_copy = [&](const ActiveEffect& other) { return other.effect == active->effect; };
    if (std::none_of(kit.effects.begin(), active, is_copy)) ++kit.effect_ticks[active->effect];
  }
}

void end_effects_at_death(World& world, Slot bearer) {
  Combatant& self = world.state.roster[bearer];
  for (const ActiveEffect& active : self.kit.effects) log_effect(world, bearer, active, 0);
  self.kit.effects.clear();
  refresh_stats(world.model, self);
}

void queue_effect_changes(World& world) {
  std::vector<EffectChange>& changes = world.kits->changes;
  // Each is answered once in a round, so that effects that apply and remove each other cannot multiply.
  const auto key = [&](const EffectChange& change) {
    const Slot source = change.source.slot;
    return std::tuple(world.state.roster[change.bearer].rank, change.started, change.effect,
                      source == none ? none : world.state.roster[source].rank);
  };
  const auto whole_key = [&](const EffectChange& change) {
    return std::tuple(key(change), change.at, change.by_trigger, change.source.generation);
  };
  std::sort(changes.begin(), changes.end(),
            [&](const auto& a, const auto& b) { return whole_key(a) < whole_key(b); });
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const EffectChange& change = changes[i];
    if (i > 0 && key(changes[i - 1]) == key(change)) continue;
    const EffectSpec& spec = world.model.kits.effects[change.effect];
    queue_outcomes(world, change.started ? spec.on_start : spec.on_end,
                   {.parties = effect_parties(world.state, change.bearer, change.source),
                    .by = change.source,
                    .at = change.at,
                    .origin = change.by_trigger ? HitOrigin::Trigger : HitOrigin::Outcome,
                    .effect = change.effect});
  }
  changes.clear();
}

}  // namespace infinity
