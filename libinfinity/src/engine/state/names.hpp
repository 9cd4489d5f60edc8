#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/state/state.hpp"

namespace infinity {

/// As written in outputs; empty for a match that is not over.
constexpr std::string_view name_of(EndReason reason) {
  constexpr std::array<std::string_view, 5> names{"", "elimination", "time_limit", "score_limit",
                                                  "objective"};
  return names[static_cast<std::size_t>(reason)];
}

/// The slot of the present combatant of that name, or `none`.
inline Slot find_slot(const State& state, std::string_view name) {
  const auto found =
      std::lower_bound(state.by_name.begin(), state.by_name.end(), name,
                       [&](Slot slot, std::string_view key) { return state.roster[slot].name < key; });
  return found != state.by_name.end() && state.roster[*found].name == name ? *found : none;
}

/// The slot that is kept for a member or a summon of that name who has not yet appeared, or `none`.
inline Slot find_kept_slot(const State& state, std::string_view name) {
  if (state.by_name.size() == state.roster.size()) return none;
  const auto found = std::find_if(state.roster.begin(), state.roster.end(), [&](const Combatant& each) {
    return !each.present && !is_vacant(each) && each.name == name;
  });
  return found == state.roster.end() ? none : static_cast<Slot>(found - state.roster.begin());
}

}  // namespace infinity
