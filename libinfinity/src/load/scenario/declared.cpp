#include "load/scenario/declared.hpp"

#include <algorithm>
#include <span>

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
    if (find(item.get(), "damage") != nullptr) declare_words(find(item.get(), "type"), declared.names.types);
    declare_outcomes(*item, declared);
  }
  for (const Entry& entry : node.entries) declare_outcomes(*entry.value, declared);
}

void declare_states(const Node* parent, Declared& declared) {
  for (const Entry& state : entries_in(find(parent, "states")))
    declare_keys(find(state.value.get(), "stats"), declared.overridden);
}

}  // namespace

Declared find_declared(const Node& scenario) {
  Declared declared;
  KitNames& names = declared.names;
  for (const Entry& character : entries_in(find(&scenario, "characters")))
    declare_character(character.value.get(), declared);
  for (const Entry& team : entries_in(find(&scenario, "teams"))) {
    for (const Node* member : one_or_many(find(team.value.get(), "members")))
      declare_character(member, declared);
  }
  for (const Entry& brain : entries_in(find(&scenario, "brains")))
    declare_states(brain.value.get(), declared);
  declare_keys(find(&scenario, "effects"), names.effects);
  for (const Entry& effect : entries_in(find(&scenario, "effects"))) {
    declare_words(find(effect.value.get(), "tags"), names.tags);
    declare_words(find(effect.value.get(), "type"), names.types);
    for (const std::string_view key : {"add", "increase", "multiply", "override"})
      declare_keys(find(effect.value.get(), key), declared.modified);
  }
  declare_outcomes(scenario, declared);

  std::erase(names.pools, "health");
  std::replace(declared.modified.begin(), declared.modified.end(), std::string{"max_health"},
               std::string{"health"});
  for (NameList* list : {&names.stats, &names.pools, &names.tags, &names.types, &names.actions,
                         &names.effects, &declared.modified, &declared.set, &declared.overridden}) {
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
