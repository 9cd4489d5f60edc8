#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Why a combatant that is under attack does not answer.
enum class Distraction : std::uint8_t {
  BeyondSight,  ///< it has no target, and the attacker is beyond `sight_range`
  NoTarget,
  HiddenTarget,
  OtherTarget,
};

/// Finds an armed combatant that takes hit after hit from enemies that are not its target, while it neither
/// fights anyone else, goes after its target nor gets away.
class IgnoredAttackerWatch {
 public:
  void hurt_by(Slot attacker) { attacker_ = attacker; }

  /// `fought` is whether it has just released an attack that had a chance.
  void after_tick(const BrainSample& sample, bool fought);
  void finish(const BrainSample& sample);

 private:
  bool is_excused(const BrainSample& sample, Slot attacker) const;
  void note_hit(const BrainSample& sample, Slot attacker);

  Slot attacker_ = none;  ///< in the last tick
  Slot ignored_ = none;   ///< the last attacker of this run of hits
  int hits_ = 0;
  Ticks since_ = 0;
  Ticks last_ = 0;
  Vec3 anchor_;
  StateIndex state_ = 0;
  Distraction distraction_ = Distraction::NoTarget;
};

}  // namespace infinity
