#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a brain that goes round the same states quickly, again and again. A round is no flap if it is paced
/// by a timer or an action and starts an action, as a quick monster's is, or if a hit caused it.
class FlapWatch {
 public:
  void rule_taken(const Senses& senses, const Rule& rule, const Timeouts& timeouts);
  void after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  struct Visit {
    Ticks entered = long_ago;
    std::int32_t by_rule = none;
    int flaps = 0;  ///< in a row
    Ticks first_flap = 0;
  };

  void begin_episode(StateIndex state, Ticks round_began);
  void end_episode(const BrainSample& sample);

  std::vector<Visit> visits_;  ///< by state
  Ticks paced_ = long_ago;
  Ticks acted_ = long_ago;
  StateIndex flapping_in_ = none;  ///< the state whose returns are counted
  StateIndex named_for_ = 0;       ///< the first of the round in the brain's order
  Episode episode_;                ///< its `value` is the number of rounds
};

}  // namespace infinity
