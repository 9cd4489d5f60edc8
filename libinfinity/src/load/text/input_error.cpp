// Match::input_error is here because it quotes names and suggests the nearest, as the loader's errors do.

#include "engine/sim/match_parts.hpp"
#include "load/text/diagnostics.hpp"
#include "load/text/suggestion.hpp"

namespace infinity {

InputError Match::input_error() const {
  using enum RefusedInput::Cause;
  const Model& model = parts_->simulation.model();
  const RefusedInput& refused = parts_->refused;
  const std::string word = in_quotes(refused.word);
  const auto unknown = [&](std::string_view what, const Names& known) {
    return InputError{InputFault::Name, unknown_name(what, refused.word, known)};
  };
  switch (refused.cause) {
    case None: break;
    case UnknownCombatant: {
      Names names = names_of(parts_->inputs.arrivals);
      for (std::size_t i = 0; i < combatant_count(); ++i) names.push_back(combatant(i).name);
      return unknown("combatant", names);
    }
    case UnknownCharacter:
      return unknown("character", names_of(std::span(model.types).first(model.named_types)));
    case UnknownTeam: return unknown("team", names_of(model.teams));
    case UnknownAction: return unknown("action", names_of(model.types[refused.type].actions));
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

}  // namespace infinity
