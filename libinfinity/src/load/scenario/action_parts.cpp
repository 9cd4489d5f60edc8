#include "load/scenario/action_parts.hpp"

#include <algorithm>

#include "engine/expression/evaluate.hpp"
#include "load/scenario/formula_reader.hpp"
#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

/// A fresh character against its twin, with every draw in the middle of its range.
struct FactsAtLoad {
  const StatScope& stats;
  const KitNames& names;

  std::optional<double> read(const Reading& reading, double /*argument*/) const {
    switch (reading.fact) {
      case Fact::Stat: return stats.finished.*stat_fields()[reading.subject].member;
      case Fact::OwnStat: {
        const auto own = stats.own.find(names.stats[reading.subject]);
        return own != stats.own.end() ? own->second.value : 0;
      }
      case Fact::Health:
      case Fact::TargetHealth: return stats.finished.health;
      case Fact::HealthFraction:
      case Fact::TargetHealthFraction:
      case Fact::PoolFraction: return 1;
      default: return 0;
    }
  }

  static double draw() { return 0.5; }
};

void read_cost(const MapReader& map, const StatScope& stats, ActionSpec& action, Reader& reader) {
  Names known = stats.pools;
  known.emplace_back("health");
  for (const Entry* entry : sorted_entries(map["cost"], "cost", reader)) {
    if (std::find(known.begin(), known.end(), entry->name) == known.end()) {
      reader.diagnostics().count_expansion(known.size(), entry->at);
      reader.diagnostics().error(entry->at, unknown_name("pool", entry->name, known));
    } else if (auto value =
                   read_expression(entry->value.get(), map.described("cost"), {.stats = &stats}, reader)) {
      action.cost.push_back({index_in(reader.declared().names.pools, entry->name), std::move(*value)});
    }
  }
}

}  // namespace

double read_live_number(const MapReader& map, const keys::LiveKey& key, const StatScope& stats,
                        LiveNumbers& live, Reader& reader) {
  const keys::Key& described = map.described(key.name);
  const std::optional<Expression> value =
      read_expression(map[key.name], described, {.stats = &stats, .is_magnitude = key.may_be_random}, reader);
  if (!value) return described.fallback;
  if (value->is_constant()) return value->constant;
  live.*key.member = *value;
  return std::clamp(evaluate(value->code, FactsAtLoad{stats, reader.declared().names}).value, value->low,
                    value->high);
}

void read_terms(const MapReader& map, const StatScope& stats, ActionSpec& action, Reader& reader) {
  read_cost(map, stats, action, reader);
  for (const Node* guard : one_or_many(map["requires"])) {
    if (guard->kind != NodeKind::Scalar) {
      reader.error(*guard, "a guard is text such as 'distance < 200', not " + describe(*guard));
      continue;
    }
    for (Clause& clause : read_formula(*guard, {.stats = &stats}, reader))
      add_clause(action.requirement, std::move(clause));
  }
}

Crit read_crit(const Node* node, const StatScope& stats, Reader& reader) {
  Crit crit;
  const MapReader map{node, "crit", reader.format().kit.crit, reader};
  if (!map) return crit;
  reader.required(*node, "chance", "'crit'");
  crit.chance = read_expression(map["chance"], map.described("chance"), {.stats = &stats}, reader)
                    .value_or(crit.chance);
  crit.times =
      read_magnitude(map["times"], map.described("times"), {.stats = &stats}, reader).value_or(crit.times);
  return crit;
}

FalloffCurve read_falloff_curve(const Node* node, Reader& reader) {
  const MapReader map{node, "falloff", reader.format().kit.falloff, reader};
  if (!map) return {};
  reader.required(*node, "to", "'falloff'");
  const FalloffCurve curve{map.number("from"), map.given("to").value_or(longest_length), map.number("min")};
  if (curve.to < curve.from) reader.error(*map["to"], "'to' is less than 'from'");
  return curve;
}

Burst read_burst(const Node* node, Reader& reader) {
  const MapReader map{node, "burst", reader.format().kit.burst, reader};
  if (!map) return {};
  for (const std::string_view key : {"count", "every"}) reader.required(*node, key, "'burst'");
  return {static_cast<std::int32_t>(map.given("count").value_or(1)), map.given("every").value_or(0)};
}

bool has_terms(const ActionSpec& action) {
  return !action.cost.empty() || !action.requirement.clauses.empty() || !action.live.range.is_constant();
}

bool needs_kits(const ActionSpec& action) {
  const LiveNumbers& live = action.live;
  return action.type != none || !action.on_use.empty() || !action.on_hit.empty() || has_terms(action) ||
         !action.crit.chance.is(0) || action.max_targets != unlimited || !live.cooldown.is_constant() ||
         !live.windup.is_constant() || !live.damage.is_constant() || !live.heal.is_constant();
}

}  // namespace infinity
