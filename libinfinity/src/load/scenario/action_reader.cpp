#include "load/scenario/action_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/map_reader.hpp"
#include "load/scenario/outcome_reader.hpp"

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

void read_kit_keys(const Node& node, const StatScope& stats, ActionSpec& action, Reader& reader) {
  action.interruptible = reader.flag(find(&node, "interruptible"), "interruptible").value_or(true);
  action.on_use = read_outcomes(find(&node, "on_use"), "on_use", Party::Self, {.stats = &stats}, reader);
  if (!is_weapon(action.kind)) return;
  action.type = read_declared(find(&node, "type"), "type", reader.declared().names.types, reader);
  action.on_hit = read_outcomes(find(&node, "on_hit"), "on_hit", Party::Target,
                                {.stats = &stats, .in_hit = true}, reader);
}

ActionSpec read_action(const Entry& entry, const StatScope& stats, Reader& reader) {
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
  read_kit_keys(node, stats, action, reader);
  if (reader.diagnostics().error_count() == errors) check_combination(action, node, reader);
  if (is_weapon(action.kind) && action.magazine == 0) {
    action.reserve = unlimited;
    action.reload = 0;
  }
  return action;
}

}  // namespace

std::vector<ActionSpec> read_actions(const Node* actions, const StatScope& stats, Reader& reader) {
  std::vector<ActionSpec> result;
  for (const Entry* entry : reader.named(actions, "actions"))
    result.push_back(read_action(*entry, stats, reader));
  std::sort(result.begin(), result.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return result;
}

}  // namespace infinity
