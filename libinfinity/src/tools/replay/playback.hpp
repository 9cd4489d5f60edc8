#pragma once

#include "engine/sim/simulation.hpp"
#include "infinity/scenario.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

class RecordedHost;

/// Simulates a recording again, with its seed, its inputs and its host's answers. The recording must outlive
/// it.
class Playback {
 public:
  /// Stands at the first frame, listening for events. Throws BadBytes if the scenario no longer loads.
  explicit Playback(const Recording& recording, void* user = nullptr);

  /// Takes up the next part of the recording, which must last until it has been played.
  void go_on_with(const Recording& part) { part_ = &part; }

  /// Whether every recorded tick has run, or the match has ended sooner than it did.
  bool done() const;

  /// What the host gave the next tick. Throws BadBytes.
  Inputs next_inputs() const;

  /// Runs the next tick.
  void step();

  const Scenario& scenario() const { return scenario_; }
  const Simulation& simulation() const { return simulation_; }
  Simulation& simulation() { return simulation_; }  ///< to attach an observer

 private:
  const Recording::Frame& next_frame() const;

  const Recording& recording_;
  const Recording* part_ = &recording_;
  std::shared_ptr<RecordedHost> host_;  ///< null if none took part
  Scenario scenario_;
  Simulation simulation_;
};

}  // namespace infinity
