#include "load/scenario/outcome_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace infinity {
namespace {

void read_removal(const Node& node, Outcome& outcome, Reader& reader) {
  const KitNames& names = reader.declared().names;
  outcome.verb = index_in(names.effects, node.text) != none ? Verb::RemoveEffect : Verb::RemoveTag;
  outcome.subject = index_in(outcome.verb == Verb::RemoveEffect ? names.effects : names.tags, node.text);
  if (outcome.subject != none) return;
  Names known(names.effects.begin(), names.effects.end());
  known.insert(known.end(), names.tags.begin(), names.tags.end());
  reader.choice(&node, "effect or tag", known);
}

void read_assignments(const Node& map, Outcome& outcome, const ExpressionScope& scope, Reader& reader) {
  const bool gains = outcome.verb == Verb::Gain;
  const std::vector<std::string>& names =
      gains ? reader.declared().names.pools : reader.declared().names.stats;
  for (const Entry* entry : sorted_entries(&map, gains ? "gain" : "set", reader)) {
    const std::int32_t name = index_in(names, entry->name);
    if (name == none && !(gains && entry->name == "health")) {
      Names known(names.begin(), names.end());
      if (gains) known.emplace_back("health");
      reader.diagnostics().count_expansion(known.size(), entry->at);
      reader.diagnostics().error(
          entry->at, !gains && find_field(entry->name, reader) != nullptr
                         ? "'set' changes only your own stats; an effect can change " + in_quotes(entry->name)
                         : unknown_name(gains ? "pool" : "stat", entry->name, known));
    }
    if (auto value = read_entry(*entry, gains ? std::optional(Unit::Number) : std::nullopt, scope, reader))
      outcome.assignments.push_back({name, std::move(*value)});
  }
}

void read_summon(const Node* node, Outcome& outcome, const ExpressionScope& scope, Reader& reader) {
  const MapReader map{node, "summon", reader.format().kit.summon, reader};
  const auto magnitude = [&](std::string_view key, double usual) {
    return read_magnitude(map[key], map.described(key), scope, reader)
        .value_or(Expression{.constant = usual});
  };
  outcome.verb = Verb::Summon;
  outcome.subject = read_declared(map["character"], "character", reader.declared().characters, reader);
  outcome.amount = magnitude("count", 1);
  outcome.duration = magnitude("for", unlimited);
  outcome.limit = static_cast<std::int32_t>(map.number("limit"));
  if (outcome.amount.is_constant() && outcome.amount.constant >= outcome.limit + 1)
    reader.warning(*map["count"], fmt::format("only {} will come, which is the 'limit'", outcome.limit));
}

void read_verb(std::string_view verb, const MapReader& map, Outcome& outcome, const ExpressionScope& scope,
               Reader& reader) {
  const KitNames& names = reader.declared().names;
  const Node* value = map[verb];
  if (verb == "apply") {
    outcome.verb = Verb::Apply;
    outcome.subject = read_declared(value, "effect", names.effects, reader);
  } else if (verb == "remove") {
    read_removal(*value, outcome, reader);
  } else if (verb == "summon") {
    read_summon(value, outcome, scope, reader);
  } else if (verb == "reset") {
    outcome.verb = Verb::Reset;
    outcome.subject = read_declared(value, "action", names.actions, reader);
  } else if (verb == "gain" || verb == "set") {
    outcome.verb = verb == "gain" ? Verb::Gain : Verb::Set;
    read_assignments(*value, outcome, scope, reader);
  } else {
    outcome.verb = verb == "damage" ? Verb::Damage : verb == "heal" ? Verb::Heal : Verb::Push;
    outcome.amount = read_magnitude(value, map.described(verb), scope, reader).value_or(Expression{});
    if (verb == "damage") outcome.subject = read_declared(map["type"], "type", names.types, reader);
  }
  if (verb != "damage" && map["type"] != nullptr) reader.error(*map["type"], "'type' goes with 'damage'");
}

}  // namespace

Outcome read_outcome(const Node& node, const MapReader& map, Party to, const ExpressionScope& scope,
                     Reader& reader) {
  reader.diagnostics().count_expansion(2, node.at);
  Outcome outcome{.to = to, .when = read_condition(map["when"], scope, reader)};
  if (const std::optional<double> party = map.given("to"))
    outcome.to = static_cast<Party>(static_cast<int>(*party));
  if (outcome.to == Party::Source && !scope.has_source)
    reader.error(*map["to"],
                 "there is no 'source' here; an effect and the triggers 'hurt' and 'death' have one");
  outcome.chance =
      read_expression(map["chance"], map.described("chance"), scope, reader).value_or(outcome.chance);

  const Names verbs = names_of(reader.format().kit.verbs);
  std::string_view chosen;
  bool has_slip = false;
  for (const Entry& entry : node.entries) {
    has_slip = has_slip || reader.diagnostics().has_error_at(entry.at);
    if (std::find(verbs.begin(), verbs.end(), entry.name) == verbs.end() || map[entry.name] == nullptr)
      continue;
    if (chosen.empty()) {
      read_verb(chosen = entry.name, map, outcome, scope, reader);
    } else {
      reader.diagnostics().error(
          entry.at, fmt::format("an outcome has one verb, and this has '{}'; list another for '{}'", chosen,
                                entry.name));
    }
  }
  if (chosen.empty() && !has_slip)
    reader.error(node, fmt::format("an outcome needs one of {}", fmt::join(verbs, ", ")));
  return outcome;
}

Outcomes read_outcomes(const Node* list, std::string_view key, Party to, const ExpressionScope& scope,
                       Reader& reader) {
  Outcomes outcomes;
  for (const Node* node : reader.list(list, key)) {
    if (const MapReader map{node, "outcome", reader.format().kit.outcome, reader})
      outcomes.push_back(read_outcome(*node, map, to, scope, reader));
  }
  return outcomes;
}

std::int32_t read_declared(const Node* node, std::string_view noun, const std::vector<std::string>& names,
                           Reader& reader) {
  const std::optional<std::string> name = reader.name(node, noun);
  if (!name) return none;
  const std::int32_t index = index_in(names, *name);
  if (index == none) {
    reader.diagnostics().count_expansion(names.size(), node->at);
    reader.error(*node, unknown_name(noun, *name, Names(names.begin(), names.end())));
  }
  return index;
}

std::vector<std::int32_t> read_all_declared(const Node* node, std::string_view noun,
                                            const std::vector<std::string>& names, Reader& reader) {
  std::vector<std::int32_t> indices;
  for (const Node* name : one_or_many(node)) indices.push_back(read_declared(name, noun, names, reader));
  return indices;
}

std::vector<const Entry*> sorted_entries(const Node* map, std::string_view key, Reader& reader) {
  std::vector<const Entry*> entries = reader.named(map, key);
  std::sort(entries.begin(), entries.end(), [](const Entry* a, const Entry* b) { return a->name < b->name; });
  return entries;
}

std::optional<Expression> read_entry(const Entry& entry, std::optional<Unit> unit,
                                     const ExpressionScope& scope, Reader& reader) {
  const std::optional<Quantity> written = parse_quantity(entry.value->text);
  if (!unit && written) unit = written->unit;
  return read_magnitude(entry.value.get(),
                        {entry.name, unit.value_or(Unit::Number), 0, -largest_amount, largest_amount}, scope,
                        reader);
}

}  // namespace infinity
