#pragma once

#include "engine/state/anatomy.hpp"
#include "infinity/views.hpp"

namespace infinity {

/// The combatant's name, or an empty one if that life is over.
inline std::string_view name_of(const State& state, LifeId id) {
  const Combatant* combatant = living(state, id);
  return combatant == nullptr ? "" : std::string_view(combatant->name);
}

/// From the start of the next tick; infinite for `never`.
inline double seconds_until(const Model& model, const State& state, Time time) {
  if (time >= never) return unlimited;
  const Time left = std::max<Time>(time - time_of(state.tick), 0);
  return static_cast<double>(left) / static_cast<double>(time_of(model.clock.tick_rate()));
}

/// As a host sees a combatant that is in the state `index` of its brain.
inline CombatantView view_of(const Model& model, const State& state, const Combatant& self, StateIndex index,
                             Handle handle) {
  const CharacterType& type = type_of(model, self);
  const BrainState& current = type.brain.states[index];
  const Stats& stats = self.has_changed_stats ? stats_of(model, self) : current.stats;
  return {.name = self.name,
          .team = model.teams[self.team].name,
          .character = type.name,
          .state = current.name,
          .target = name_of(state, self.alive ? self.mind.target : LifeId{}),
          .position = self.body.position,
          .velocity = self.body.velocity,
          .yaw = self.body.yaw,
          .health = self.health,
          .max_health = stats.health,
          .radius = type.stats.radius,
          .half_height = type.stats.half_height,
          .move_speed = stats.move_speed,
          .turn_rate = stats.turn_rate,
          .kills = self.tally.kills,
          .deaths = self.tally.deaths,
          .action_count = type.actions.size(),
          .alive = self.alive,
          .grounded = self.body.grounded,
          .handle = handle,
          .damage_dealt = self.tally.damage_dealt,
          .damage_taken = self.tally.damage_taken,
          .overkill = self.tally.overkill};
}

inline CombatantView view_of(const Model& model, const State& state, const Combatant& self,
                             StateIndex index) {
  return view_of(model, state, self, index, handle_of(self.name));
}

}  // namespace infinity
