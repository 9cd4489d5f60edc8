// Match::input_error is here because it quotes names and suggests the nearest, as the loader's errors do.

#include "engine/sim/match_parts.hpp"
#include "load/text/diagnostics.hpp"
#include "load/text/suggestion.hpp"

namespace infinity {
namespace {

InputError describe_refusal(const RefusedInput& refused, const Simulation& simulation, const Inputs& inputs) {
  using enum RefusedInput::Cause;
  const Model& model = simulation.model();
  const std::string word = in_quotes(refused.word);
  const auto unknown = [&](std::string_view what, const Names& known) {
    return InputError{InputFault::Name, unknown_name(what, refused.word, known)};
  };
  const auto miscounted = [&](const std::string& rule, std::size_t count, const char* things) {
    return InputError{InputFault::Number, rule + " for each of the " + things + " of " +
                                              in_quotes(model.types[refused.type].name) + ", which has " +
                                              std::to_string(count)};
  };
  switch (refused.cause) {
    case None: break;
    case UnknownCombatant: {
      Names names = names_of(inputs.arrivals);
      for (const Slot slot : simulation.state().by_name)
        names.emplace_back(simulation.state().roster[slot].name);
      return unknown("combatant", names);
    }
    case UnknownCharacter:
      return unknown("character", names_of(std::span(model.types).first(model.named_types)));
    case UnknownTeam: return unknown("team", names_of(model.teams));
    case UnknownAction: return unknown("action", names_of(model.types[refused.type].actions));
    case UnknownHandle: return {InputFault::Name, "no combatant has the handle " + refused.word};
    case UnknownActionBit:
      return miscounted("'press' can have a bit", model.types[refused.type].actions.size(), "actions");
    case AmmoCount:
      return miscounted("'ammo' needs a number", model.types[refused.type].actions.size(), "actions");
    case PoolCount:
      return miscounted("'pools' needs an amount", model.types[refused.type].kit.pools.size(), "pools");
    case UnknownPool: {
      Names names;
      for (const PoolSpec& pool : model.types[refused.type].kit.pools)
        names.emplace_back(model.kits.names.pools[pool.name]);
      return unknown("pool", names);
    }
    case UnknownTag: return unknown("tag", {model.kits.names.tags.begin(), model.kits.names.tags.end()});
    case UnknownBox: return unknown("box", names_of(model.objectives.boxes));
    case BrainsOnly:
      return {InputFault::State, "a match that was created with a 'trace' has no level of its own"};
    case OutOfReach: return {InputFault::Number, word + " must be within 100 km of the origin"};
    case NoName: return {InputFault::Name, "a combatant needs a name"};
    case NameTaken: return {InputFault::Name, "the name " + word + " is taken"};
    case Dead: return {InputFault::State, word + " is dead"};
    case Leaving: return {InputFault::State, word + " is being removed"};
    case NotBrainsOnly:
      return {InputFault::State, "only a match that was created with a 'trace' takes reports"};
    case BadNumber: return {InputFault::Number, word + " must be a number within 1e15 of 0"};
    case Negative: return {InputFault::Number, word + " must be 0 or more"};
    case OutsideWorld:
      return {InputFault::Number, "'position' is outside the world, which reaches 2 km each way"};
  }
  return {};
}

}  // namespace

InputError Match::input_error() const {
  InputError error = describe_refusal(parts_->refused, parts_->simulation, parts_->inputs);
  if (error.fault != InputFault::None && parts_->refused.entry != none)
    error.message = "entry " + std::to_string(parts_->refused.entry) + ": " + error.message;
  return error;
}

}  // namespace infinity
