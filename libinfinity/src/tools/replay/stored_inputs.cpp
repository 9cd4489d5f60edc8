#include "tools/replay/stored_inputs.hpp"

#include "engine/state/anatomy.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {

// As in state/fields.hpp, a field that is added to a struct and not to its list stops the build.

void for_each_field(Of<Press> auto& press, auto&& visit) {
  auto& [action, target, aim, held, late, every] = press;
  visit("action", action);
  visit("target", target);
  visit("aim", aim);
  visit("held", held);
  visit("late", late);
  visit("every", every);
}

void for_each_field(Of<Intent> auto& intent, auto&& visit) {
  // A host has no way to set `wary`.
  auto& [move, yaw, aim, displacement, presses, wary] = intent;
  visit("move", move);
  visit("yaw", yaw);
  visit("aim", aim);
  visit("displacement", displacement);
  visit("presses", presses);
}

void for_each_field(Of<Inputs::Arrival> auto& arrival, auto&& visit) {
  auto& [name, type, team, at, yaw] = arrival;
  visit("name", name);
  visit("type", type);
  visit("team", team);
  visit("at", at);
  visit("yaw", yaw);
}

void for_each_field(Of<Inputs::Pose> auto& pose, auto&& visit) {
  auto& [who, body] = pose;
  visit("who", who);
  visit("body", body);
}

void for_each_field(Of<Inputs::Command> auto& command, auto&& visit) {
  auto& [who, intent] = command;
  visit("who", who);
  visit("intent", intent);
}

void for_each_field(Of<Inputs::Damage> auto& damage, auto&& visit) {
  auto& [who, by, amount] = damage;
  visit("who", who);
  visit("by", by);
  visit("amount", amount);
}

void for_each_field(Of<Inputs> auto& inputs, auto&& visit) {
  auto& [removals, arrivals, poses, commands, damage] = inputs;
  visit("removals", removals);
  visit("arrivals", arrivals);
  visit("poses", poses);
  visit("commands", commands);
  visit("damage", damage);
}

namespace {

void check_command(const Inputs::Command& command, const Model& model, const State& state) {
  const Combatant* self = living(state, command.who);
  // An id from the future could be that of one who arrives in this very tick, with other actions.
  const bool is_past =
      command.who.slot == none || command.who.generation <= state.roster[command.who.slot].generation;
  require_field(is_past, "who");
  if (self == nullptr) return;
  for (const Press& press : command.intent.presses) {
    require_field(is_index(press.action, type_of(model, *self).actions), "action");
    require_field(press.late >= 0 && press.late <= one_tick && press.every >= 0, "late");
  }
}

}  // namespace

std::string encode_inputs(const Inputs& inputs) {
  static const std::string nothing = encode(Inputs{});
  const std::string bytes = encode(inputs);
  return bytes == nothing ? "" : bytes;
}

Inputs decode_inputs(std::string_view bytes, std::span<const std::string> characters, const Model& model,
                     const State& state) {
  Inputs inputs;
  if (bytes.empty()) return inputs;
  decode(bytes, "inputs", inputs);
  ValueCheck{state.roster.size()}("inputs", inputs);
  for (Inputs::Arrival& arrival : inputs.arrivals) {
    arrival.type = renumbered(arrival.type, characters, model);
    require_field(arrival.type != none, "type");
    require_field(is_index(arrival.team, model.teams), "team");
  }
  for (const Inputs::Command& command : inputs.commands) check_command(command, model, state);
  return inputs;
}

}  // namespace infinity
