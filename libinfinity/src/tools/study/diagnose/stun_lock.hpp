#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a combatant that hits keep staggered. A stagger is a state that a rule on `hit` leads to, and in
/// which it neither walks nor presses anything. The lock is broken when it starts an action, or stays out of
/// the stagger for longer than it was last in it.
class StunWatch {
 public:
  /// For a rule that was taken, or that held the brain in its state.
  void rule_fired(const Senses& senses, const Rule& rule);
  void after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  StateIndex stagger_ = none;
  std::int32_t rule_ = none;
  Ticks since_ = 0;
  Ticks last_ = 0;  ///< in the stagger
  Ticks entered_ = 0;
  int hits_ = 0;
};

}  // namespace infinity
