#include "load/scenario/kit_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/action_parts.hpp"
#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

std::optional<Expression> read_mitigation(const Node* node, const StatScope& stats, Reader& reader) {
  return read_magnitude(node, *reader.format().kit.pool.find("mitigation"),
                        {.stats = &stats, .has_source = true, .in_hit = true}, reader);
}

void check_pool_name(const Entry& entry, const StatScope& stats, Reader& reader) {
  const std::optional<std::size_t> fact = find_last(reader.vocabulary().facts, entry.name);
  const Field<Stats>* field = find_field(entry.name, reader);
  const Names words{"self", "target", "source", "tag", "effect", "type", "amount", "not", "and", "or"};
  if (!is_stat_name(entry.name)) {
    reader.diagnostics().error(entry.at,
                               "a pool's name is made of letters, digits and '_', and no digit is first");
  } else if (stats.own.contains(entry.name) || (field != nullptr && field->parameter.release == 1) ||
             (fact && reader.vocabulary().facts[*fact].release == 1) ||
             std::find(words.begin(), words.end(), entry.name) != words.end()) {
    reader.diagnostics().error(
        entry.at,
        in_quotes(entry.name) + " already means something in an expression; give the pool another name");
  }
}

void read_pool(const Entry& entry, const StatScope& stats, KitSpec& kit, Reader& reader) {
  const MapReader map{entry.value.get(), entry.name, reader.format().kit.pool, reader};
  if (!map) return;
  const auto rate = [&](std::string_view key) {
    return read_expression(map[key], map.described(key), {.stats = &stats}, reader).value_or(Expression{});
  };
  PoolSpec pool{.name = index_in(reader.declared().names.pools, entry.name),
                .regen = rate("regen"),
                .delay = rate("delay"),
                .absorbs = map.number("absorbs") != 0,
                .mitigation = read_mitigation(map["mitigation"], stats, reader)};
  if (entry.name == "health") {
    for (const std::string_view key : {"max", "start", "absorbs"}) {
      if (map[key] != nullptr)
        reader.error(
            *map[key],
            "the pool 'health' takes only 'regen', 'delay' and 'mitigation'; its size is the stat 'health'");
    }
    kit.health = std::move(pool);
    return;
  }
  check_pool_name(entry, stats, reader);
  const auto max =
      read_constant(reader.required(*entry.value, "max", "a pool"), map.described("max"), stats, reader);
  pool.max = max.value_or(0);
  pool.start = read_constant(map["start"], map.described("start"), stats, reader).value_or(pool.max);
  if (max && pool.start > pool.max) reader.error(*map["start"], "'start' is more than 'max'");
  if (pool.mitigation && !pool.absorbs)
    reader.error(*map["mitigation"], "a pool's 'mitigation' needs 'absorbs: true'");
  if (kit.pools.size() == most_pools)
    reader.diagnostics().error(entry.at,
                               fmt::format("over the limit of {} pools in a character", most_pools));
  kit.pools.push_back(std::move(pool));
}

void read_trigger(const Node& node, const StatScope& stats, KitSpec& kit, Reader& reader) {
  const MapReader map{&node, "trigger", reader.format().kit.trigger, reader};
  const std::optional<double> number = map.given("event");
  if (!number) return;
  const auto event = static_cast<TriggerEvent>(static_cast<int>(*number));
  const ExpressionScope scope{.stats = &stats,
                              .has_source = event == TriggerEvent::Hurt || event == TriggerEvent::Death,
                              .in_hit = event == TriggerEvent::Dealt || event == TriggerEvent::Hurt};
  kit.triggers[static_cast<std::size_t>(event)].push_back(
      read_outcome(node, map, Party::Self, scope, reader));
}

void note_own_stats(const StatScope& stats, std::span<const StatScope> states, CharacterType& type,
                    const Declared& declared) {
  for (const auto& [name, stat] : stats.own) {
    type.own_stats.push_back(stat.value);
    type.kit.is_set = type.kit.is_set || index_in(declared.set, name) != none;
  }
  for (std::size_t i = 0; i < states.size(); ++i) {
    BrainState& state = type.brain.states[i];
    state.live_stats = states[i].live;
    for (const auto& [name, stat] : states[i].own) {
      const Names& overridden = states[i].overridden;
      state.own_stats.push_back({index_in(declared.names.stats, name), stat.value,
                                 std::find(overridden.begin(), overridden.end(), name) != overridden.end()});
    }
  }
}

}  // namespace

void read_kit(const Node& character, const StatScope& stats, std::span<const StatScope> states,
              CharacterType& type, Reader& reader) {
  const KitNames& names = reader.declared().names;
  KitSpec& kit = type.kit;
  kit.tags = read_all_declared(find(&character, "tags"), "tag", names.tags, reader);
  kit.immune = read_all_declared(find(&character, "immune"), "tag", names.tags, reader);
  kit.effects = read_all_declared(find(&character, "effects"), "effect", names.effects, reader);
  kit.mitigation = read_mitigation(find(&character, "mitigation"), stats, reader);
  for (const Entry* entry : reader.named(find(&character, "pools"), "pools"))
    read_pool(*entry, stats, kit, reader);
  for (const Node* node : reader.list(find(&character, "triggers"), "triggers"))
    read_trigger(*node, stats, kit, reader);
  kit.can_gain_max_health = index_in(reader.declared().modified, "health") != none;
  note_own_stats(stats, states, type, reader.declared());
}

bool uses_kits(const CharacterType& type) {
  const auto any = [](const auto& list, const auto& test) {
    return std::any_of(list.begin(), list.end(), test);
  };
  const KitSpec& kit = type.kit;
  return !kit.pools.empty() || !kit.effects.empty() || kit.mitigation || kit.health.mitigation ||
         !kit.health.regen.is(0) || any(kit.triggers, [](const Outcomes& list) { return !list.empty(); }) ||
         any(type.actions, needs_kits) || any(type.brain.states, [](const BrainState& state) {
           return !state.live_stats.empty() || !state.live_tasks.empty() || !state.on_enter.empty() ||
                  !state.on_exit.empty() || state.token != none;
         });
}

}  // namespace infinity
