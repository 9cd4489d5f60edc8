#include "tools/replay/stored_inputs.hpp"

#include "engine/state/anatomy.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {

// As in state/fields.hpp, a field that is added to a struct and not to its list stops the build.

INFINITY_FIELDS(Press, action, target, aim, held, late, every)

void for_each_field(Of<Intent> auto& intent, auto&& visit) {
  // A host has no way to set `wary`.
  auto& [move, yaw, aim, displacement, presses, wary] = intent;
  visit("move", move);
  visit("yaw", yaw);
  visit("aim", aim);
  visit("displacement", displacement);
  visit("presses", presses);
}

INFINITY_FIELDS(Inputs::Arrival, name, type, team, at, yaw)
INFINITY_FIELDS(Inputs::Pose, who, body)
INFINITY_FIELDS(Inputs::Command, who, intent, newcomer)
INFINITY_FIELDS(Inputs::Damage, who, by, amount, newcomer, by_newcomer)
INFINITY_FIELDS(Inputs::Solid, box, solid)
INFINITY_FIELDS(Inputs, removals, arrivals, poses, commands, damage, boxes)

namespace {

void check_presses(const Intent& intent, const CharacterType& type) {
  for (const Press& press : intent.presses) {
    require_field(is_index(press.action, type.actions), "action");
    require_field(press.late >= 0 && press.late <= one_tick && press.every >= 0, "late");
  }
}

void check_command(const Inputs::Command& command, const Inputs& inputs, const Model& model,
                   const State& state) {
  // An id from the future could be that of one who arrives in this very tick, with other actions.
  const bool is_past =
      command.who.slot == none || command.who.generation <= state.roster[command.who.slot].generation;
  require_field(is_past, "who");
  if (const Combatant* self = living(state, command.who))
    check_presses(command.intent, type_of(model, *self));
  if (command.newcomer.empty()) return;
  const Slot namesake = find_slot(state, command.newcomer);
  require_field(namesake == none || std::ranges::count(inputs.removals, life_of(state, namesake)) > 0,
                "newcomer");
  for (const Inputs::Arrival& arrival : inputs.arrivals) {
    if (arrival.name == command.newcomer) check_presses(command.intent, model.types[arrival.type]);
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
  for (const Inputs::Solid& change : inputs.boxes) require_field(is_index(change.box, state.boxes), "box");
  for (const Inputs::Command& command : inputs.commands) check_command(command, inputs, model, state);
  return inputs;
}

}  // namespace infinity
