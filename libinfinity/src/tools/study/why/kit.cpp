#include "tools/study/why/kit.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/state/kit_stats.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

Unit unit_of(StatId stat) {
  return stat.kind == StatId::Kind::BuiltIn ? stat_fields()[stat.index].parameter.unit : Unit::Number;
}

std::string stat_name(const KitNames& names, StatId stat) {
  if (stat.kind == StatId::Kind::Own) return names.stats[stat.index];
  if (stat.kind == StatId::Kind::PoolMax) return "max_" + names.pools[stat.index];
  const std::string_view name = stat_fields()[stat.index].parameter.name;
  return std::string(name == "health" ? "max_health" : name);
}

std::vector<StatId> stats_to_show(const Model& model, const Combatant& self) {
  const CharacterType& type = type_of(model, self);
  std::vector<StatId> stats;
  for (const OwnStat& own : brain_state_of(model, self).own_stats)
    stats.push_back({StatId::Kind::Own, own.name});
  for (const ActiveEffect& active : self.kit.effects) {
    for (const Modifier& modifier : model.kits.effects[active.effect].modifiers) {
      const StatId stat = modifier.stat;
      const bool has_it = stat.kind == StatId::Kind::BuiltIn ||
                          (stat.kind == StatId::Kind::PoolMax && pool_index(type, stat.index) != none);
      if (has_it && std::find(stats.begin(), stats.end(), stat) == stats.end()) stats.push_back(stat);
    }
  }
  return stats;
}

std::string change_text(const StatChange& change, Unit unit) {
  const std::string times = change.stacks > 1 ? fmt::format(", {} times", change.stacks) : "";
  if (change.kind == "increase") return fmt::format("{} {:+g}%{}", change.effect, 100 * change.value, times);
  if (change.kind == "multiply") return fmt::format("{} x{:g}{}", change.effect, change.value, times);
  if (change.kind == "override")
    return fmt::format("{} = {}", change.effect, amount_text(change.value, unit));
  return fmt::format("{} {}{}{}", change.effect, change.value < 0 ? "" : "+", amount_text(change.value, unit),
                     times);
}

StatReading explain_stat(const Model& model, const Combatant& self, const Combatant& without_effects,
                         StatId stat) {
  constexpr std::array kinds{"add", "increase", "multiply", "override"};
  StatReading out{.name = stat_name(model.kits.names, stat),
                  .value = stat_value(model, self, stat, self.mind.state),
                  .base = stat_value(model, without_effects, stat, self.mind.state)};
  for (const ActiveEffect& active : self.kit.effects) {
    const std::vector<Modifier>& modifiers = model.kits.effects[active.effect].modifiers;
    for (std::size_t i = 0; i < modifiers.size(); ++i) {
      if (modifiers[i].stat != stat) continue;
      out.changes.push_back({model.kits.names.effects[active.effect],
                             kinds[static_cast<std::size_t>(modifiers[i].kind)],
                             active.magnitudes.modifiers[i], active.stacks});
    }
  }
  out.reading = amount_text(out.value, unit_of(stat));
  if (!out.changes.empty()) out.reading += ", from " + amount_text(out.base, unit_of(stat));
  for (const StatChange& change : out.changes) out.reading += "; " + change_text(change, unit_of(stat));
  return out;
}

}  // namespace

KitReading explain_kit(const Model& model, const State& state, const Combatant& self) {
  const KitNames& names = model.kits.names;
  const std::vector<PoolSpec>& pools = type_of(model, self).kit.pools;
  KitReading out;
  for (std::size_t i = 0; i < pools.size(); ++i) {
    out.pools.push_back(
        {names.pools[pools[i].name], self.kit.pools[i].amount, pool_max(model, self, pools[i].name)});
  }
  for (const ActiveEffect& active : self.kit.effects) {
    EffectReading effect{.name = names.effects[active.effect], .stacks = active.stacks};
    if (active.source.slot != none) effect.source = state.roster[active.source.slot].name;
    if (active.ends < never)
      effect.seconds_left = model.clock.seconds(first_tick_from(active.ends) - state.tick);
    out.effects.push_back(std::move(effect));
  }
  Combatant without_effects = self;
  without_effects.kit.effects.clear();
  for (const StatId stat : stats_to_show(model, self))
    out.stats.push_back(explain_stat(model, self, without_effects, stat));
  return out;
}

}  // namespace infinity
