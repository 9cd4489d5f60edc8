#pragma once

#include "engine/state/intent.hpp"
#include "tools/study/diagnose/evidence.hpp"

namespace infinity {

/// The thresholds that are durations, in ticks.
struct Timeouts {
  Ticks stall = 0;
  Ticks flap = 0;
  Ticks stuck = 0;
  Ticks stun = 0;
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

  Ticks tick() const { return world.state.tick - 1; }
  const Thresholds& thresholds() const { return world.model.diagnose.thresholds; }

  /// Counts a symptom that lasted from `episode.tick` to `episode.last_tick`; the longest is the worst.
  void report(FindingKind kind, StateIndex state, Episode episode) const {
    episode.seed = world.state.seed;
    episode.who = self.name;
    episode.size = static_cast<double>(episode.last_tick - episode.tick + 1);
    evidence.symptoms[{kind, brain, state}].add(std::move(episode));
  }
};

}  // namespace infinity
