#include <algorithm>
#include <limits>

#include "engine/reload/translation.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

constexpr double to_work_out = std::numeric_limits<double>::quiet_NaN();

StatId carried_stat(const Translation& translation, StatId stat) {
  const KitNames& was = translation.old_model.kits.names;
  const KitNames& now = translation.model.kits.names;
  if (stat.kind == StatId::Kind::Own) stat.index = translated(stat.index, was.stats, now.stats);
  if (stat.kind == StatId::Kind::PoolMax) stat.index = translated(stat.index, was.pools, now.pools);
  return stat;
}

/// A constant takes its new value. What an expression gave when the effect was applied stays.
double carried_magnitude(const Expression* was, const Expression& now, double value) {
  if (now.is_constant()) return now.constant;
  return was != nullptr && !was->is_constant() ? value : to_work_out;
}

INFINITY_CARRIES(Magnitudes, 4);

Magnitudes carried_magnitudes(const Translation& translation, const EffectSpec& was, const EffectSpec& now,
                              const Magnitudes& old) {
  Magnitudes magnitudes{
      .every = now.every.is_constant() ? translation.model.clock.duration(now.every.constant) : old.every,
      .damage = carried_magnitude(&was.damage, now.damage, old.damage),
      .heal = carried_magnitude(&was.heal, now.heal, old.heal)};
  for (std::size_t i = 0; i < now.modifiers.size(); ++i) {
    const Modifier& modifier = now.modifiers[i];
    const auto match = std::find_if(was.modifiers.begin(), was.modifiers.end(), [&](const Modifier& other) {
      return other.kind == modifier.kind && carried_stat(translation, other.stat) == modifier.stat;
    });
    const bool is_new = match == was.modifiers.end();
    magnitudes.modifiers[i] = carried_magnitude(is_new ? nullptr : &match->value, modifier.value,
                                                is_new ? 0 : old.modifiers[match - was.modifiers.begin()]);
  }
  return magnitudes;
}

INFINITY_CARRIES(ActiveEffect, 6);

void carry_effect(const Translation& translation, ActiveEffect active, std::vector<ActiveEffect>& effects) {
  const Kits& old_kits = translation.old_model.kits;
  const EffectSpec& was = old_kits.effects[active.effect];
  active.effect = translated(active.effect, old_kits.names.effects, translation.model.kits.names.effects);
  if (active.effect == none) return;
  const EffectSpec& now = translation.model.kits.effects[active.effect];
  active.stacks = std::min(active.stacks, now.stacks);
  active.source = translation.life(active.source);
  active.magnitudes = carried_magnitudes(translation, was, now, active.magnitudes);
  const Time every = active.magnitudes.every;
  active.pulse_due = every > 0 ? std::min(active.pulse_due, time_of(translation.state.tick) + every) : never;
  // The newest copy stays, of an effect that is no longer kept for each source.
  if (!now.per_source)
    std::erase_if(effects, [&](const ActiveEffect& other) { return other.effect == active.effect; });
  effects.push_back(active);
}

/// A stat that `set` has changed keeps its value, and the others take the new file's.
void carry_own_stats(const Translation& translation, Slot old, std::vector<double>& values) {
  const CharacterType& was = translation.old_type(old);
  const std::vector<double>& before = translation.old_state.roster[old].kit.own_stats;
  for (std::size_t i = 0; i < before.size() && !values.empty(); ++i) {
    const StatId stat =
        carried_stat(translation, {StatId::Kind::Own, was.brain.states.front().own_stats[i].name});
    const std::int32_t index = own_stat_index(translation.type(old), stat.index);
    if (index != none && before[i] != was.own_stats[i]) values[index] = before[i];
  }
}

INFINITY_CARRIES(PoolStatus, 2);

/// Each stays as full as it was, unless a host says how full it is.
void carry_pools(const Translation& translation, Slot old, std::vector<PoolStatus>& pools) {
  const std::vector<PoolSpec>& was = translation.old_type(old).kit.pools;
  const CharacterType& type = translation.type(old);
  for (std::size_t i = 0; i < was.size(); ++i) {
    const std::int32_t index =
        pool_index(type, carried_stat(translation, {StatId::Kind::PoolMax, was[i].name}).index);
    if (index == none) continue;
    pools[index] = translation.old_state.roster[old].kit.pools[i];
    if (!translation.brains_only)
      pools[index].amount = rescaled(pools[index].amount, was[i].max, type.kit.pools[index].max);
  }
}

/// Those of the state that it is in. The next tick works them out again, but a host may read them first.
void carry_live_stats(const Translation& translation, Slot old, std::vector<double>& values) {
  const Combatant& before = translation.old_state.roster[old];
  const StateIndex state = translation.state.roster[translation.slot(old)].mind.state;
  if (state == none) return;
  const std::vector<LiveStat>& was = brain_state_of(translation.old_model, before).live_stats;
  const std::vector<LiveStat>& now = translation.type(old).brain.states[state].live_stats;
  for (std::size_t i = 0; i < now.size(); ++i) {
    for (std::size_t j = 0; j < was.size(); ++j) {
      if (carried_stat(translation, was[j].stat) == now[i].stat) values[i] = before.kit.live_stats[j];
    }
  }
}

}  // namespace

INFINITY_CARRIES(CurrentStats, 1);
INFINITY_CARRIES(KitState, 8);

KitState carried_kit(const Translation& translation, Slot old, const KitState& fresh) {
  const KitState& before = translation.old_state.roster[old].kit;
  KitState kit = fresh;
  for (const std::int32_t tag : before.reported_tags) {
    const std::int32_t index =
        translated(tag, translation.old_model.kits.names.tags, translation.model.kits.names.tags);
    if (index != none) kit.reported_tags.push_back(index);
  }
  if (!translation.model.kits.in_use) return kit;
  kit.health_regen_from = before.health_regen_from;
  for (EffectIndex effect = 0; effect < std::ssize(before.effect_ticks); ++effect) {
    const EffectIndex index =
        translated(effect, translation.old_model.kits.names.effects, translation.model.kits.names.effects);
    if (index != none) kit.effect_ticks[index] = before.effect_ticks[effect];
  }
  carry_pools(translation, old, kit.pools);
  carry_own_stats(translation, old, kit.own_stats);
  carry_live_stats(translation, old, kit.live_stats);
  for (const ActiveEffect& active : before.effects) carry_effect(translation, active, kit.effects);
  return kit;
}

}  // namespace infinity
