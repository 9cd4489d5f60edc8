#include "load/scenario/action_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "load/scenario/map_reader.hpp"

namespace infinity {
namespace {

void check_combination(const ActionSpec& action, const Node& node, Reader& reader) {
  if (action.damage > 0 && action.heal > 0) {
    reader.error(blamed(find(&node, "heal"), find(&node, "damage"), node),
                 "an action has 'damage' or 'heal', not both; 'damage: null' removes an inherited one");
  }
  // A magazine that has been removed, or is `unlimited`, may leave inherited keys behind.
  if (find_entry(&node, "magazine") == nullptr) {
    if (action.reload > 0) reader.error(*find(&node, "reload"), "'reload' needs a 'magazine'");
    if (find(&node, "reserve") != nullptr && action.reserve != unlimited) {
      reader.error(*find(&node, "reserve"), "'reserve' needs a 'magazine'");
    }
  }
  if (action.cooldown > 0 && action.cooldown < shortest_period) {
    reader.mismatch(*find(&node, "cooldown"), "cooldown", fmt::format("0 or at least {} s", shortest_period));
  }
}

ActionSpec read_action(const Entry& entry, Reader& reader) {
  const Node& node = *entry.value;
  const auto kinds = action_descriptors();
  const std::optional<std::size_t> index = reader.choice(find(&node, "kind"), "action kind", names_of(kinds));
  if (!index) {
    if (MapReader{&node, entry.name, reader.format().any_action, reader})
      reader.required(node, "kind", "action " + in_quotes(entry.name));
    return {.name = entry.name};
  }
  const ActionDescriptor& kind = kinds[*index];
  const std::size_t errors = reader.diagnostics().error_count();
  ActionSpec action{.name = entry.name, .kind = static_cast<ActionKind>(*index)};
  MapReader{&node, entry.name, reader.format().actions[*index], reader, fmt::format("{} key", kind.name)}
      .read(kind.fields, action);
  if (reader.diagnostics().error_count() == errors) check_combination(action, node, reader);
  if (is_weapon(action.kind) && action.magazine == 0) {
    action.reserve = unlimited;
    action.reload = 0;
  }
  return action;
}

}  // namespace

std::vector<ActionSpec> read_actions(const Node* actions, Reader& reader) {
  std::vector<ActionSpec> result;
  for (const Entry* entry : reader.named(actions, "actions")) result.push_back(read_action(*entry, reader));
  std::sort(result.begin(), result.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return result;
}

}  // namespace infinity
