#pragma once

#include <vector>

#include "engine/sim/simulation.hpp"
#include "engine/state/intent.hpp"
#include "tools/study/diagnose/evidence.hpp"

namespace infinity {

/// The thresholds that are durations, in ticks.
struct Timeouts {
  Ticks stall = 0;
  Ticks flap = 0;
  Ticks stuck = 0;
  Ticks stun = 0;
  Ticks progress = 0;
  Ticks deadlock = 0;
  Ticks ignored = 0;
  Ticks choice = 0;
  Ticks token = 0;
  Ticks recheck = 1;  ///< how often a suspect is examined again
};

/// One combatant with a brain, as the watchers of lasting symptoms see it after a tick.
struct BrainSample {
  const World& world;
  const Timeouts& timeouts;
  Evidence& evidence;
  Slot slot;
  std::int32_t brain;
  const Combatant& self;
  const Intent& intent;
  bool acted;  ///< an action of its own started
  bool dealt_damage;
  bool in_hosts_world;

  Ticks tick() const { return world.state.tick - 1; }
  const Thresholds& thresholds() const { return world.model.diagnose.thresholds; }

  /// Counts a symptom that lasted from `episode.tick` to `episode.last_tick`; the longest is the worst.
  void report(FindingKind kind, StateIndex state, Episode episode, std::int32_t cause = 0) const {
    episode.seed = world.state.seed;
    episode.who = self.name;
    episode.type = self.type;
    episode.size = static_cast<double>(episode.last_tick - episode.tick + 1);
    evidence.symptoms[{kind, brain, state, none, cause}].add(std::move(episode));
  }
};

/// The whole match after a tick, for the watchers of symptoms that several combatants share.
struct MatchSample {
  const Simulation& simulation;
  const World& world;
  const BrainRoles& roles;
  const Timeouts& timeouts;
  Evidence& evidence;

  Ticks tick() const { return world.state.tick - 1; }
  const Thresholds& thresholds() const { return world.model.diagnose.thresholds; }
};

/// Whether it has a weapon that deals damage and is not empty for good.
inline bool can_attack(const World& world, const Combatant& self) {
  const std::vector<ActionSpec>& specs = type_of(world.model, self).actions;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    if (deals_damage(specs[i]) &&
        obstacle_to(specs[i], self.actions[i], true, world.now()) != Obstacle::Empty)
      return true;
  }
  return false;
}

}  // namespace infinity
