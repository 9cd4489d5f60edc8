#include "load/scenario/effect_reader.hpp"

#include <array>

#include <fmt/format.h>

#include "load/scenario/merge.hpp"
#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

constexpr ExpressionScope effect_scope{.has_source = true};

std::optional<StatId> modified_stat(const Entry& entry, Reader& reader) {
  const KitNames& names = reader.declared().names;
  if (entry.name == "radius" || entry.name == "half_height") {
    reader.diagnostics().error(entry.at, "an effect cannot change " + in_quotes(entry.name));
    return std::nullopt;
  }
  if (const auto stat = find_stat_id(entry.name == "max_health" ? "health" : entry.name, nullptr, reader))
    return stat;
  std::vector<std::string> known{"max_health"};
  for (const std::string& pool : names.pools) {
    known.push_back("max_" + pool);
    if (entry.name == known.back()) return StatId{StatId::Kind::PoolMax, index_in(names.pools, pool)};
  }
  known.insert(known.end(), names.stats.begin(), names.stats.end());
  for (const Field<Stats>& field : reader.format().stats) {
    if (field.member != nullptr) known.emplace_back(field.parameter.name);
  }
  reader.diagnostics().count_expansion(known.size(), entry.at);
  reader.diagnostics().error(
      entry.at, index_in(names.pools, entry.name) != none
                    ? fmt::format("{} is a pool; an effect can change 'max_{}', and an outcome can 'gain' it",
                                  in_quotes(entry.name), entry.name)
                : find_field(entry.name, reader) != nullptr
                    ? "an effect can change only a stat that is a number"
                    : unknown_name("stat", entry.name, Names(known.begin(), known.end())));
  return std::nullopt;
}

void read_modifiers(const MapReader& map, EffectSpec& effect, Reader& reader) {
  constexpr std::array<std::string_view, 4> kinds{"add", "increase", "multiply", "override"};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const auto kind = static_cast<Modifier::Kind>(i);
    for (const Entry* entry : sorted_entries(map[kinds[i]], kinds[i], reader)) {
      const std::optional<StatId> stat = modified_stat(*entry, reader);
      if (!stat) continue;
      std::optional<Unit> unit;
      if (stat->kind == StatId::Kind::BuiltIn) unit = reader.format().stats[stat->index].parameter.unit;
      if (kind == Modifier::Kind::Increase || kind == Modifier::Kind::Multiply) unit = Unit::Share;
      if (auto value = read_entry(*entry, unit, effect_scope, reader))
        effect.modifiers.push_back({kind, *stat, std::move(*value)});
      if (effect.modifiers.size() == most_modifiers + 1)
        reader.diagnostics().error(
            entry->at, fmt::format("over the limit of {} changes of stats in an effect", most_modifiers));
    }
  }
}

void check_pulse(const MapReader& map, Reader& reader) {
  bool has_pulse = false;
  for (const std::string_view key : {"damage", "heal", "on_tick"}) {
    if (map[key] == nullptr) continue;
    has_pulse = true;
    if (map["every"] == nullptr)
      reader.error(*map[key],
                   fmt::format("'{}' needs 'every'; what happens once goes under 'on_start'", key));
  }
  if (map["every"] != nullptr && !has_pulse)
    reader.warning(*map["every"], "'every' does nothing without 'damage', 'heal' or 'on_tick'");
}

EffectSpec read_effect(const MapReader& map, Reader& reader) {
  const KitNames& names = reader.declared().names;
  const auto magnitude = [&](std::string_view key, double usual) {
    return read_magnitude(map[key], map.described(key), effect_scope, reader)
        .value_or(Expression{.constant = usual});
  };
  const auto outcomes = [&](std::string_view key) {
    return read_outcomes(map[key], key, Party::Self, effect_scope, reader);
  };
  EffectSpec effect{.duration = magnitude("for", unlimited),
                    .every = magnitude("every", 0),
                    .damage = magnitude("damage", 0),
                    .heal = magnitude("heal", 0),
                    .type = read_declared(map["type"], "type", names.types, reader),
                    .stacks = static_cast<std::int32_t>(map.number("stacks")),
                    .per_source = map.number("per_source") != 0,
                    .tags = read_all_declared(map["tags"], "tag", names.tags, reader),
                    .on_start = outcomes("on_start"),
                    .on_tick = outcomes("on_tick"),
                    .on_end = outcomes("on_end")};
  for (const Node* word : map.list("blocks")) {
    if (const std::optional<double> bit = reader.number(word, map.described("blocks")))
      effect.blocks |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(*bit));
  }
  read_modifiers(map, effect, reader);
  check_pulse(map, reader);
  return effect;
}

}  // namespace

std::vector<EffectSpec> read_effects(const Node* effects, Reader& reader) {
  reader.named(effects, "effects");
  std::vector<EffectSpec> specs;
  for (const auto& [name, node] : resolve_extends(effects, Section::Effects, reader.diagnostics())) {
    const MapReader map{node.get(), name, reader.format().kit.effect, reader};
    specs.push_back(map ? read_effect(map, reader) : EffectSpec{});
  }
  return specs;
}

}  // namespace infinity
