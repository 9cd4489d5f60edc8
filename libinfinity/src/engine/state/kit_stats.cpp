#include "engine/state/kit_stats.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

std::int32_t index_by_name(const auto& list, const auto& name) {
  const auto found = std::find_if(list.begin(), list.end(), [&](const auto& it) { return it.name == name; });
  return found == list.end() ? none : static_cast<std::int32_t>(found - list.begin());
}

std::optional<double> base_of(const Model& model, const Combatant& self, StatId stat, StateIndex index) {
  const CharacterType& type = type_of(model, self);
  if (stat.kind == StatId::Kind::PoolMax) {
    const std::int32_t pool = pool_index(type, stat.index);
    return pool == none ? std::nullopt : std::optional(type.kit.pools[pool].max);
  }
  const BrainState& state = type.brain.states[index];
  for (std::size_t i = 0; index == self.mind.state && i < state.live_stats.size(); ++i) {
    if (state.live_stats[i].stat == stat) return self.kit.live_stats[i];
  }
  if (stat.kind == StatId::Kind::BuiltIn) return state.stats.*stat_fields()[stat.index].member;
  const std::int32_t own = own_stat_index(type, stat.index);
  if (own == none) return std::nullopt;
  const OwnStat& written = state.own_stats[own];
  return written.is_overridden || self.kit.own_stats.empty() ? written.value : self.kit.own_stats[own];
}

double under_effects(const Model& model, const Combatant& self, StatId stat, double base) {
  double added = 0;
  double increase = 0;
  double factor = 1;
  std::optional<double> replaced;
  for (const ActiveEffect& active : self.kit.effects) {
    const std::vector<Modifier>& modifiers = model.kits.effects[active.effect].modifiers;
    for (std::size_t i = 0; i < modifiers.size(); ++i) {
      if (modifiers[i].stat != stat) continue;
      const double value = active.magnitudes.modifiers[i];
      switch (modifiers[i].kind) {
        case Modifier::Kind::Add: added += value * active.stacks; break;
        case Modifier::Kind::Increase: increase += value * active.stacks; break;
        case Modifier::Kind::Multiply:
          for (std::int32_t stack = 0; stack < active.stacks; ++stack) factor *= value;
          break;
        case Modifier::Kind::Override: replaced = value; break;
      }
    }
  }
  const double value = replaced.value_or((base + added) * (1 + increase) * factor);
  return std::isnan(value) ? 0 : value;
}

double within_range(const Stats& character, StatId stat, double value) {
  if (stat.kind != StatId::Kind::BuiltIn)
    return std::clamp(value, stat.kind == StatId::Kind::Own ? -largest_amount : 0, largest_amount);
  const Field<Stats>& field = stat_fields()[stat.index];
  const Parameter& range = field.parameter;
  const auto is_value = [&](const Word& word) { return word.value == value; };
  if (std::any_of(range.words.begin(), range.words.end(), is_value)) return value;
  return std::clamp(value, range.low,
                    field.member == &Stats::eye_height ? 2 * character.half_height : range.high);
}

}  // namespace

std::int32_t pool_index(const CharacterType& type, std::int32_t name) {
  return index_by_name(type.kit.pools, name);
}

std::int32_t own_stat_index(const CharacterType& type, std::int32_t name) {
  return index_by_name(type.brain.states.front().own_stats, name);
}

ActionIndex action_index(const Model& model, const CharacterType& type, std::int32_t name) {
  return index_by_name(type.actions, model.kits.names.actions[name]);
}

double stat_value(const Model& model, const Combatant& self, StatId stat, StateIndex state) {
  const std::optional<double> base = base_of(model, self, stat, state);
  return base ? within_range(type_of(model, self).stats, stat, under_effects(model, self, stat, *base)) : 0;
}

bool has_tag(const Model& model, const Combatant& self, std::int32_t tag) {
  const auto is_in = [&](const std::vector<std::int32_t>& tags) {
    return std::find(tags.begin(), tags.end(), tag) != tags.end();
  };
  return is_in(type_of(model, self).kit.tags) || is_in(self.kit.reported_tags) ||
         std::any_of(self.kit.effects.begin(), self.kit.effects.end(), [&](const ActiveEffect& active) {
           return is_in(model.kits.effects[active.effect].tags);
         });
}

std::int32_t stacks_of(const Combatant& self, EffectIndex effect) {
  std::int32_t stacks = 0;
  for (const ActiveEffect& active : self.kit.effects) stacks += active.effect == effect ? active.stacks : 0;
  return stacks;
}

void refresh_stats(const Model& model, Combatant& self) {
  const BrainState& state = brain_state_of(model, self);
  self.kit.current.stats.resize(1);
  Stats& current = self.kit.current.stats.front();
  self.has_changed_stats = false;
  self.blocks = 0;
  const auto update = [&](StatId stat) {
    if (stat.kind != StatId::Kind::BuiltIn) return;
    if (!self.has_changed_stats) current = state.stats;
    self.has_changed_stats = true;
    const auto member = stat_fields()[stat.index].member;
    current.*member = stat_value(model, self, stat, self.mind.state);
    if (member == &Stats::max_slope) current.walkable_normal_z = direction_of(current.max_slope).x;
  };
  for (const LiveStat& live : state.live_stats) update(live.stat);
  for (const ActiveEffect& active : self.kit.effects) {
    const EffectSpec& spec = model.kits.effects[active.effect];
    self.blocks |= spec.blocks;
    for (const Modifier& modifier : spec.modifiers) update(modifier.stat);
  }
}

void reset_kit(const Model& model, Combatant& self) {
  const CharacterType& type = type_of(model, self);
  KitState& kit = self.kit;
  kit.pools.clear();
  for (const PoolSpec& pool : type.kit.pools) kit.pools.push_back({.amount = pool.start});
  kit.health_regen_from = 0;
  kit.effects.clear();
  kit.own_stats.clear();
  if (type.kit.is_set) kit.own_stats = type.own_stats;
  std::size_t live = 0;
  for (const BrainState& state : type.brain.states) live = std::max(live, state.live_stats.size());
  kit.live_stats.assign(live, 0);
  self.has_changed_stats = false;
  self.blocks = 0;
}

}  // namespace infinity
