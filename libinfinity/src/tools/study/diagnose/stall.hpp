#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a brain that has a target, does nothing, and waits for a guard that is not coming true.
class StallWatch {
 public:
  void after_tick(const BrainSample& sample);

  /// Ends the life or the match. `quiet_since` is the tick after anyone was last hurt, if the match ran out
  /// of time, and otherwise `never`.
  void finish(const BrainSample& sample, Ticks quiet_since);

 private:
  Ticks since_ = none;  ///< the first tick of this wait
  Ticks last_ = 0;
  Ticks entered_ = 0;
  StateIndex state_ = 0;
  double least_turn_ = 0;  ///< degrees left to turn, at best
  std::int32_t stalled_on_ = none;
  std::int32_t standoff_on_ = none;  ///< a rule that waits for a target that stands still
};

}  // namespace infinity
