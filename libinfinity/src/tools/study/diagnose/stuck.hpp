#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a combatant that keeps walking against the level. One that is held up by a crowd, or fights on with
/// its back to a wall, is not stuck.
class StuckWatch {
 public:
  void after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  Ticks since_ = none;
  Ticks last_ = 0;
  Vec3 anchor_;
  StateIndex stuck_in_ = none;
};

}  // namespace infinity
