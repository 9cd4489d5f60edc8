#include "load/scenario/event_filter.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "engine/state/tick_event.hpp"

namespace infinity {
namespace {

Names names_in_types(Refers refers, const std::vector<TypeIndex>& types, const Model& model) {
  std::set<std::string_view> names;
  const auto add = [&](const auto& things) {
    for (const auto& thing : things) names.insert(thing.name);
  };
  for (const TypeIndex index : types) {
    const CharacterType& type = model.types[index];
    if (refers == Refers::Character) names.insert(type.name);
    if (refers == Refers::Action) add(type.actions);
    if (refers == Refers::State) add(type.brain.states);
    for (const BrainState& state : type.brain.states) {
      if (refers == Refers::Pattern) add(state.patterns);
    }
  }
  return {names.begin(), names.end()};
}

Names known_names(Refers refers, std::string_view owner, const Model& model) {
  if (refers == Refers::Combatant) {
    Names names = names_of(model.members);
    for (const Summon& summon : model.summons) names.emplace_back(summon.name);
    return names;
  }
  if (refers == Refers::Box) return names_of(model.objectives.boxes);
  if (refers == Refers::Team) return names_of(model.teams);
  const KitNames& kit = model.kits.names;
  if (refers == Refers::Effect) return {kit.effects.begin(), kit.effects.end()};
  if (refers == Refers::DamageType) return {kit.types.begin(), kit.types.end()};
  return names_in_types(refers, types_of(owner, model), model);
}

/// Whether the node names a state, pattern, action or character that is defined, but is not `owner`'s.
bool is_anothers(const Node& node, Refers refers, std::string_view owner, const ExpectScope& scope,
                 Reader& reader) {
  if (!scope.types_known || node.kind != NodeKind::Scalar) return false;
  if (refers == Refers::Nothing || refers == Refers::Combatant || refers == Refers::Team) return false;
  const auto is_in = [&](const Names& names) {
    return std::binary_search(names.begin(), names.end(), node.text);
  };
  if (is_in(known_names(refers, owner, scope.model))) return false;
  std::vector<TypeIndex> all(scope.model.types.size());
  std::iota(all.begin(), all.end(), TypeIndex{0});
  reader.diagnostics().count_expansion(all.size(), node.at);
  return is_in(names_in_types(refers, all, scope.model));
}

/// All that a `state` event of `owner` can give as `because`.
Names known_causes(std::string_view owner, const Model& model) {
  std::set<std::string_view> causes{"spawn"};
  for (const TypeIndex index : types_of(owner, model)) {
    if (!model.types[index].brain.is_plain) causes.insert(ruleless_causes.begin(), ruleless_causes.end());
    for (const BrainState& state : model.types[index].brain.states) {
      for (const Rule& rule : state.rules) causes.insert(rule.when.text);
    }
  }
  return {causes.begin(), causes.end()};
}

std::optional<std::string> read_text(const Node& node, const EventField& field, std::string_view owner,
                                     const ExpectScope& scope, Reader& reader) {
  if (node.kind == NodeKind::Null) return "";
  if (field.name == "reason" &&
      !reader.choice(&node, "reason", {"elimination", "time_limit", "score_limit", "objective"})) {
    return std::nullopt;
  }
  if (field.refers != Refers::Nothing) return read_reference(&node, field.refers, owner, scope, reader);
  if (node.kind != NodeKind::Scalar) {
    reader.mismatch(node, field.name, "text");
  } else if (field.name == "because" && scope.types_known) {
    const Names causes = known_causes(owner, scope.model);
    reader.diagnostics().count_expansion(causes.size() + scope.model.members.size() / 16, node.at);
    if (!std::binary_search(causes.begin(), causes.end(), node.text))
      reader.error(node, unknown_name("guard", node.text, causes));
  }
  return node.text;
}

void read_field(const Node& node, const EventField& field, std::string_view owner, const ExpectScope& scope,
                EventFilter& filter, Reader& reader) {
  const keys::Key& key = *reader.format().filter.find(field.name);
  const auto add = [&](const auto& value) {
    if (value) filter.fields.push_back({std::string{field.name}, *value});
  };
  if (std::holds_alternative<std::string Event::*>(field.member)) {
    add(read_text(node, field, owner, scope, reader));
  } else if (std::holds_alternative<Vec3 Event::*>(field.member)) {
    add(reader.point(&node, key));
  } else if (key.many == keys::Many::List) {
    std::vector<std::string> names;
    for (const Node* item : reader.list(&node, field.name))
      names.push_back(read_reference(item, field.refers, owner, scope, reader).value_or(""));
    add(std::optional(names));
  } else if (key.is_flag) {
    add(reader.flag(&node, field.name));
  } else {
    add(reader.number(&node, key));
  }
}

/// `from` and `to` name leaves, so a parent's name would never match.
void check_is_leaf(const Node& node, std::string_view owner, const ExpectScope& scope, Reader& reader) {
  if (!scope.types_known) return;
  bool is_parent = false;
  for (const TypeIndex index : types_of(owner, scope.model)) {
    for (const BrainState& state : scope.model.types[index].brain.states) {
      if (state.name == node.text && state.children.empty()) return;
      is_parent = is_parent || state.name == node.text;
    }
  }
  if (is_parent)
    reader.error(
        node,
        fmt::format("events name the innermost state, and {} has children; 'state: {}' matches any of them",
                    in_quotes(node.text), node.text));
}

bool has_field(std::span<const EventField> fields, std::string_view name) {
  return std::any_of(fields.begin(), fields.end(),
                     [&](const EventField& field) { return field.name == name; });
}

/// Without `event`, fields of different kinds could be mixed so that nothing ever matches.
void check_some_kind_matches(const EventFilter& filter, const Node& node, Reader& reader) {
  for (const EventDescriptor& kind : event_descriptors()) {
    const auto is_there = [&](const FieldMatch& match) { return has_field(kind.fields, match.field); };
    if (std::all_of(filter.fields.begin(), filter.fields.end(), is_there)) return;
  }
  reader.error(node, "no kind of event has all of these fields");
}

}  // namespace

std::vector<TypeIndex> types_of(std::string_view who, const Model& model) {
  std::set<TypeIndex> types;
  for (const Member& member : model.members) {
    if (member.type != none && (who.empty() || member.name == who)) types.insert(member.type);
  }
  for (const Summon& summon : model.summons) {
    if (who.empty() || summon.name == who) types.insert(summon.type);
  }
  return {types.begin(), types.end()};
}

std::optional<std::string> read_reference(const Node* node, Refers refers, std::string_view owner,
                                          const ExpectScope& scope, Reader& reader) {
  constexpr std::array<std::string_view, 10> nouns{"name",    "combatant", "team",   "character", "state",
                                                   "pattern", "action",    "effect", "type",      "box"};
  const std::string_view noun = nouns[static_cast<std::size_t>(refers)];
  std::optional<std::string> name = reader.name(node, noun);
  const bool in_lineup = refers == Refers::Combatant || refers == Refers::Team;
  if (!name || !(in_lineup ? scope.names_known : scope.types_known)) return name;
  reader.diagnostics().count_expansion(1 + scope.model.members.size() / 16, node->at);
  return reader.choice(node, noun, known_names(refers, owner, scope.model)) ? name : std::nullopt;
}

std::vector<EventField> fields_of(const EventFilter& filter) {
  std::vector<EventField> fields;
  for (const EventDescriptor& kind :
       filter.kind ? std::span{&descriptor_of(*filter.kind), 1} : event_descriptors()) {
    for (const EventField& field : kind.fields) {
      if (!has_field(fields, field.name)) fields.push_back(field);
    }
  }
  return fields;
}

std::string name_in(const EventFilter& filter, std::string_view field) {
  for (const FieldMatch& match : filter.fields) {
    const auto* name = std::get_if<std::string>(&match.value);
    if (match.field == field && name != nullptr) return *name;
  }
  return {};
}

EventFilter read_filter(const Node& node, std::string_view key, const ExpectScope& scope, Reader& reader) {
  EventFilter filter;
  const auto kind = reader.choice(find(&node, "event"), "event", names_of(event_descriptors()));
  if (kind) filter.kind = static_cast<EventKind>(*kind);
  std::vector<EventField> fields = fields_of(filter);
  Names keys = names_of(fields);
  keys.insert(keys.end(), {"event", "tick", "time"});
  if (has_field(fields, "who")) keys.emplace_back("state");
  const std::string noun = kind ? fmt::format("{} field", event_descriptors()[*kind].name) : "event field";
  if (!reader.map(&node, key, keys, noun)) return filter;
  if (node.entries.empty()) reader.error(node, "an empty filter matches every event; give at least 'event'");

  // Combatants first, since they say whose states and actions the other names are.
  std::stable_partition(fields.begin(), fields.end(),
                        [](const EventField& field) { return field.refers == Refers::Combatant; });
  for (const EventField& field : fields) {
    const Entry* entry = find_entry(&node, field.name);
    if (entry == nullptr) continue;
    const bool is_theirs = field.refers == Refers::Action && has_field(fields, "by");
    const std::string owner = name_in(filter, is_theirs ? "by" : "who");
    const Node& value = *entry->value;
    // "The giant is never staggered" is true of a brain that cannot stagger, and guards against a change of
    // brain.
    if (key == "never" && field.name != "path" && is_anothers(value, field.refers, owner, scope, reader)) {
      reader.diagnostics().warning(
          value.at, fmt::format("this always holds, since {} does not apply to {}", in_quotes(value.text),
                                owner.empty() ? "anyone on a team" : in_quotes(owner)));
      filter.fields.push_back({std::string{field.name}, value.text});
    } else {
      read_field(value, field, owner, scope, filter, reader);
      if (field.name == "from" || field.name == "to") check_is_leaf(value, owner, scope, reader);
    }
  }
  filter.state =
      read_reference(find(&node, "state"), Refers::State, name_in(filter, "who"), scope, reader).value_or("");
  if (find(&node, "event") == nullptr) check_some_kind_matches(filter, node, reader);
  for (const char* moment : {"tick", "time"}) {
    const std::optional<double> value =
        reader.number(find(&node, moment), *reader.format().filter.find(moment));
    if (value) filter.fields.push_back({moment, *value});
  }
  return filter;
}

}  // namespace infinity
