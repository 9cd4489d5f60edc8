#include "load/scenario/action_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/action_parts.hpp"
#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

void check_combination(const ActionSpec& action, const Node& node, Reader& reader) {
  if (deals_damage(action) && heals(action)) {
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
  if (action.live.cooldown.is_constant() && action.cooldown > 0 && action.cooldown < shortest_period) {
    reader.mismatch(*find(&node, "cooldown"), "cooldown", fmt::format("0 or at least {} s", shortest_period));
  }
}

void check_what_lasts(const ActionSpec& action, const Node& node, Reader& reader) {
  const auto refuse = [&](std::string_view key, const char* why) { reader.error(*find(&node, key), why); };
  if (action.fuse > 0 && action.splash == 0)
    refuse("fuse", "'fuse' needs a 'splash', or it would hit nobody");
  if (action.fuse > 0 && action.return_after > 0)
    refuse("fuse", "a shot has 'fuse' or 'return_after', not both");
  if (action.kind == ActionKind::Area) {
    if (action.duration > 0 && action.every == 0)
      refuse("duration", "an area with a 'duration' needs 'every', the time between its pulses");
    if (action.every > action.duration)
      refuse("every", "'every' needs a 'duration' that is at least as long");
  }
  const bool stays =
      action.kind == ActionKind::Barrier || (action.kind == ActionKind::Area && !action.follows);
  if (stays && action.cooldown > 0 &&
      action.duration > most_placed * std::max(action.cooldown, action.windup)) {
    reader.warning(
        *find(&node, "cooldown"),
        fmt::format(
            "at this 'cooldown' more than the limit of {} could stand at once, and then the oldest ends",
            most_placed));
  }
}

void read_numbers(const MapReader& map, const StatScope& stats, ActionSpec& action, Reader& reader) {
  const std::span<const Field<ActionSpec>> fields = descriptor_of(action.kind).fields;
  for (const Field<ActionSpec>& field : fields) {
    const std::string_view name = field.parameter.name;
    if (const keys::LiveKey* key = keys::find_live_key(name)) {
      field.set(action, read_live_number(map, *key, stats, action.live, reader));
    } else if (name == "falloff" && map[name] != nullptr && map[name]->kind == NodeKind::Map) {
      action.falloff_curve = read_falloff_curve(map[name], reader);
    } else {
      field.set(action, map.number(name));
    }
  }
  derive_defaults(fields, action);
}

void read_keys_of_kind(const MapReader& map, const StatScope& stats, ActionSpec& action, Reader& reader) {
  const HitShape shape = hit_shape_of(action.kind);
  if (shape != HitShape::None) action.crit = read_crit(map["crit"], stats, reader);
  if (shape == HitShape::Ray || shape == HitShape::Flight) action.burst = read_burst(map["burst"], reader);
  if (action.kind == ActionKind::Barrier) action.size = map.point("size").value_or(Vec3{20, 400, 250});
  if (action.kind != ActionKind::Area) return;
  action.affects = heals(action) ? Affects::Allies : Affects::Enemies;
  if (const std::optional<double> word = map.given("affects"))
    action.affects = static_cast<Affects>(static_cast<int>(*word));
  if (action.at == AreaPlace::Self) {
    action.range = action.radius;
    action.live.range = {};
  }
}

void read_kit_keys(const Node& node, const StatScope& stats, ActionSpec& action, Reader& reader) {
  action.interruptible = reader.flag(find(&node, "interruptible"), "interruptible").value_or(true);
  action.noise = reader.number(find(&node, "noise"), *reader.format().actions.front().find("noise"))
                     .value_or(is_weapon(action.kind) ? 1 : 0);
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
  const MapReader map{&node, entry.name, reader.format().actions[*index], reader,
                      fmt::format("{} key", kind.name)};
  read_numbers(map, stats, action, reader);
  read_terms(map, stats, action, reader);
  read_keys_of_kind(map, stats, action, reader);
  read_kit_keys(node, stats, action, reader);
  if (reader.diagnostics().error_count() == errors) {
    check_combination(action, node, reader);
    check_what_lasts(action, node, reader);
  }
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
