#include "load/scenario/declared.hpp"

#include <algorithm>
#include <span>

#include "load/scenario/state_tree.hpp"
#include "load/text/limits.hpp"
#include "load/text/quantity.hpp"

namespace infinity {
namespace {

using NameList = std::vector<std::string>;

std::span<const Entry> entries_in(const Node* map) {
  return map == nullptr ? std::span<const Entry>{} : map->entries;
}

void declare_keys(const Node* map, NameList& names) {
  for (const std::string_view name : keys_of(map)) names.emplace_back(name);
}

void declare_words(const Node* node, NameList& names) {
  for (const Node* word : one_or_many(node)) {
    if (word->kind == NodeKind::Scalar) names.push_back(word->text);
  }
}

void declare_character(const Node* character, Declared& declared) {
  declare_keys(find(character, "stats"), declared.names.stats);
  declare_keys(find(character, "pools"), declared.names.pools);
  declare_keys(find(character, "actions"), declared.names.actions);
  declare_words(find(character, "tags"), declared.names.tags);
  for (const Entry& action : entries_in(find(character, "actions")))
    declare_words(find(action.value.get(), "type"), declared.names.types);
}

/// Outcomes are items of lists, wherever those are.
void declare_outcomes(const Node& node, Declared& declared) {
  for (const NodePtr& item : node.items) {
    declare_keys(find(item.get(), "set"), declared.set);
    declared.has_summons = declared.has_summons || find(item.get(), "summon") != nullptr;
    if (find(item.get(), "damage") != nullptr) declare_words(find(item.get(), "type"), declared.names.types);
    declare_outcomes(*item, declared);
  }
  for (const Entry& entry : node.entries) declare_outcomes(*entry.value, declared);
}

void declare_brain(const Node* brain, Declared& declared) {
  declare_keys(find(brain, "stats"), declared.names.stats);
  declare_keys(find(brain, "tokens"), declared.tokens);
  for (const WrittenState& state : written_states(brain))
    declare_keys(find(state.entry->value.get(), "stats"), declared.overridden);
}

void declare_members(const Entry& team, NameList& names) {
  std::size_t position = 0;
  for (const Node* member : one_or_many(find(team.value.get(), "members"))) {
    const Node* counted = find(member, "count");
    const double count = counted == nullptr ? 1 : parse_quantity(counted->text).value_or(Quantity{1}).value;
    for (std::size_t i = 1; static_cast<double>(i) <= count && names.size() <= max_scenario_combatants; ++i)
      names.push_back(member_name(*member, team.name, i, ++position));
  }
}

void declare_objectives(const Node& scenario, Declared& declared) {
  declare_keys(find(&scenario, "teams"), declared.teams);
  for (const Entry& team : entries_in(find(&scenario, "teams"))) declare_members(team, declared.members);
  const Node* arena = find(&scenario, "arena");
  declare_keys(find(arena, "zones"), declared.zones);
  std::size_t position = 0;
  for (const Node* box : one_or_many(find(arena, "boxes"))) {
    if (std::string name = box_name(*box, ++position); !name.empty())
      declared.boxes.push_back(std::move(name));
  }
}

}  // namespace

std::string member_name(const Node& entry, std::string_view team, std::size_t number, std::size_t position) {
  const Node* stem = find(&entry, "name");
  if (stem == nullptr) return std::string{team} + std::to_string(position);
  return find(&entry, "count") != nullptr ? stem->text + std::to_string(number) : stem->text;
}

std::string box_name(const Node& box, std::size_t position) {
  if (const Node* name = find(&box, "name")) return name->text;
  const bool can_go = find(&box, "solid") != nullptr || find(&box, "health") != nullptr;
  return can_go ? "box" + std::to_string(position) : "";
}

Declared find_declared(const Node& scenario) {
  Declared declared;
  KitNames& names = declared.names;
  for (const Entry& character : entries_in(find(&scenario, "characters")))
    declare_character(character.value.get(), declared);
  for (const Entry& team : entries_in(find(&scenario, "teams"))) {
    for (const Node* member : one_or_many(find(team.value.get(), "members")))
      declare_character(member, declared);
  }
  for (const Entry& brain : entries_in(find(&scenario, "brains"))) declare_brain(brain.value.get(), declared);
  declare_keys(find(&scenario, "effects"), names.effects);
  for (const Entry& effect : entries_in(find(&scenario, "effects"))) {
    declare_words(find(effect.value.get(), "tags"), names.tags);
    declare_words(find(effect.value.get(), "type"), names.types);
    for (const std::string_view key : {"add", "increase", "multiply", "override"})
      declare_keys(find(effect.value.get(), key), declared.modified);
  }
  declare_outcomes(scenario, declared);
  declare_objectives(scenario, declared);
  declare_keys(find(&scenario, "characters"), declared.characters);

  std::erase(names.pools, "health");
  std::replace(declared.modified.begin(), declared.modified.end(), std::string{"max_health"},
               std::string{"health"});
  for (NameList* list :
       {&names.stats, &names.pools, &names.tags, &names.types, &names.actions, &names.effects,
        &declared.modified, &declared.set, &declared.overridden, &declared.characters, &declared.teams,
        &declared.members, &declared.zones, &declared.boxes, &declared.tokens}) {
    std::sort(list->begin(), list->end());
    list->erase(std::unique(list->begin(), list->end()), list->end());
  }
  return declared;
}

std::int32_t index_in(const std::vector<std::string>& sorted, std::string_view name) {
  const auto found = std::lower_bound(sorted.begin(), sorted.end(), name);
  return found != sorted.end() && *found == name ? static_cast<std::int32_t>(found - sorted.begin()) : none;
}

}  // namespace infinity
