#include "load/scenario/budget_warnings.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace infinity {
namespace {

const Node& action_node(const TypeNotes& notes, const ActionSpec& spec) {
  return blamed(find(find(notes.node.get(), "actions"), spec.name), nullptr, *notes.node);
}

void warn_of_coarse_history(const CharacterType& type, const TypeNotes& notes, Reader& reader) {
  const auto longest =
      std::max_element(type.actions.begin(), type.actions.end(),
                       [](const ActionSpec& a, const ActionSpec& b) { return a.seconds < b.seconds; });
  reader.warning(
      action_node(notes, *longest),
      fmt::format("the history for '{}' of '{}' is over its limit, so it keeps one tick in {} and may go "
                  "back that much further; lower 'seconds' or 'tick_rate'",
                  longest->name, type.name, type.history.stride));
}

/// It names the action that has the most in flight.
void warn_of_too_many_shots(const std::vector<double>& members, const Cast& cast, const Model& model,
                            Reader& reader) {
  double total = 0;
  double most = 0;
  const Node* culprit = nullptr;
  for (std::size_t i = 0; i < model.types.size(); ++i) {
    for (const ActionSpec& spec : model.types[i].actions) {
      if (hit_shape_of(spec.kind) != HitShape::Flight) continue;
      double flight = longest_flight(spec);
      if (model.rules.mode != Mode::Endless) flight = std::min(flight, model.rules.time_limit);
      const double shots = members[i] * most_shots_in(spec, flight, model.clock);
      total += shots;
      if (shots > most) culprit = &action_node(cast.notes[i], spec);
      most = std::max(most, shots);
    }
  }
  const std::size_t limit = most_shots_in_flight(model.members.size());
  if (culprit == nullptr || total <= static_cast<double>(limit)) return;
  reader.warning(
      *culprit, fmt::format("up to {:.0f} shots could be in flight, and past the limit of {} the oldest end; "
                            "lower 'pellets' or 'range', or raise 'cooldown' or 'speed'",
                            total, limit));
}

}  // namespace

void apply_budgets(const Cast& cast, Model& model, Reader& reader) {
  std::vector<double> members(model.types.size());
  for (const Member& member : model.members) ++members[member.type];
  for (const Summon& summon : model.summons) ++members[summon.type];
  for (std::size_t i = 0; i < model.types.size(); ++i) {
    CharacterType& type = model.types[i];
    type.history = plan_history(type, model);
    if (type.history.stride > 1 && members[i] > 0) warn_of_coarse_history(type, cast.notes[i], reader);
  }
  warn_of_too_many_shots(members, cast, model, reader);
}

}  // namespace infinity
