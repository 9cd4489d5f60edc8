#pragma once

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// Finds a parent whose rethinks go back and forth between two children. `random` does not count, nor do
/// children that take turns by a timer or an action and start an action.
class ChoiceWatch {
 public:
  void child_changed(const Senses& senses, StateIndex left, StateIndex chosen, const Timeouts& timeouts);
  void after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  struct Changes {
    StateIndex left = none;  ///< at the last change, as is `tick`
    Ticks tick = long_ago;
    Ticks tick_before = long_ago;
    Episode run;  ///< of flaps in a row; its `value` is their number, and its `rules` the two children
    Episode longest;
  };

  std::map<StateIndex, Changes> parents_;
  Ticks acted_ = long_ago;
};

/// Finds one who waits for a token that does not change hands. A long queue that moves is healthy.
class TokenWatch {
 public:
  void after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  struct Wait {
    Ticks since = long_ago;  ///< the claim's
    Ticks wanted = 0;        ///< ticks, since then
    Episode longest;         ///< its `other` is the last to take the token
  };

  static void judge(const BrainSample& sample, std::int32_t token, Wait& wait);

  std::vector<Wait> waits_;  ///< by token
};

/// Completes a finding of `flapping_choice` or `token_starvation`.
void word_choice_warning(const Model& model, const Symptom& symptom, const Episode& worst, Finding& finding);

}  // namespace infinity
