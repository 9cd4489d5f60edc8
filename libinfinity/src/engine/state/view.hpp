#pragma once

#include "engine/state/anatomy.hpp"
#include "infinity/views.hpp"

namespace infinity {

/// The combatant's name, or an empty one if that life is over.
inline std::string_view name_of(const State& state, LifeId id) {
  const Combatant* combatant = living(state, id);
  return combatant == nullptr ? "" : std::string_view(combatant->name);
}

/// As a host sees a combatant that is in the state `index` of its brain.
inline CombatantView view_of(const Model& model, const State& state, const Combatant& self,
                             StateIndex index) {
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
          .grounded = self.body.grounded};
}

}  // namespace infinity
