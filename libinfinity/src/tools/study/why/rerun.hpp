#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "infinity/why.hpp"
#include "tools/replay/playback.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// A match that is played again under an observer. What it is made from must outlive it. Whatever goes wrong
/// is thrown as a Refusal.
class Rerun {
 public:
  Rerun(const Scenario& scenario, const WhyOptions& options, const Execution& execution);
  Rerun(const Recording& recording, const WhyOptions& options, const Execution& execution);

  Simulation& simulation() { return playback_ ? playback_->simulation() : *simulation_; }

  /// Plays up to `first` unobserved, and from there to `last` or the end with the observer, calling
  /// `after_tick` after each of those ticks. The match must not end before `first`.
  void observe(Ticks first, Ticks last, Observer& observer, const std::function<void()>& after_tick);

  /// Someone in the match must have the name now.
  ExplainedCombatant combatant(std::string_view name);

  /// False if there was no tick left.
  bool step();

  /// Only of a recording.
  const Scenario& recorded_scenario() const { return playback_->scenario(); }

 private:
  const Execution& execution_;
  const Recording* recording_ = nullptr;
  std::shared_ptr<void> user_;
  std::optional<Simulation> simulation_;  ///< of a scenario
  std::optional<Playback> playback_;      ///< of a recording
};

}  // namespace infinity
