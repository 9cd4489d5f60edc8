#pragma once

#include <span>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"
#include "engine/state/intent.hpp"
#include "engine/state/motion.hpp"

namespace infinity {

/// What actions ask of the later steps of a tick.
struct Effects {
  std::span<Motion> motions;  ///< by slot
  std::vector<HitRequest>& requests;
};

/// One action of one combatant, in one tick.
struct Use {
  World& world;
  Effects& effects;
  const Intent& intent;
  Slot slot;
  Combatant& self;
  ActionIndex index;
  const ActionSpec& spec;
  ActionStatus& status;

  Vec3 eye() const { return eye_of(world.model, self); }
  Motion& motion() const { return effects.motions[slot]; }

  /// Asks the Hit step to resolve this action along a direction from the eye.
  void request_hit(Vec3 direction, Time at = never) const {
    effects.requests.push_back({slot, index, eye(), direction, at});
  }

  /// Keeps the action running until `finish`.
  void keep_running(Time due) const {
    status.phase = Phase::Active;
    status.due = due;
  }

  void finish(Time at) const {
    status.phase = Phase::Idle;
    status.ready_at = std::max(status.ready_at, at);
  }
};

/// Notes a hit, push or pull, so that an enemy gets the kill if the victim soon falls to its death.
inline void claim_fall(World& world, Slot victim, Slot by, ActionIndex action) {
  Combatant& self = world.state.roster[victim];
  if (world.model.rules.fall_credit > 0 && world.state.roster[by].team != self.team)
    self.fall_credit = {world.state.tick, by, action};
}

}  // namespace infinity
