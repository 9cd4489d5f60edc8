#pragma once

#include <vector>

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a match that runs out of time with enemies alive, long after anyone was last hurt.
class ProgressWatch {
 public:
  void note_damage(Ticks next_tick) { quiet_since_ = next_tick; }
  void note_attack(Slot slot) { ++activity_of(slot).attacks; }
  void note_new_target(Slot slot) { ++activity_of(slot).new_targets; }

  /// Looks at everybody. It need not be called on every tick.
  void sample(const MatchSample& match);
  void finish(const MatchSample& match);

  /// The tick after anyone was last hurt.
  Ticks quiet_since() const { return quiet_since_; }

 private:
  /// What a combatant has done since `since`.
  struct Activity {
    Ticks since = none;
    std::uint64_t attacks = 0;
    std::uint64_t new_targets = 0;
    std::uint64_t samples = 0;
    std::uint64_t walking = 0;  ///< of the samples
  };

  Activity& activity_of(Slot slot);
  Occupation occupation_of(const MatchSample& match, Slot slot);

  Ticks quiet_since_ = 0;
  std::vector<Activity> activities_;  ///< by slot
};

}  // namespace infinity
