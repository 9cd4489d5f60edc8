#pragma once

#include <cstddef>
#include <utility>

#include "tools/replay/recorder.hpp"

namespace infinity {

/// Records a match for a page. It stops before a very long or crowded one fills the memory.
class PageRecorder {
 public:
  /// The simulation has just been started, and is listening for events.
  PageRecorder(const Simulation& simulation, CollisionBackend collision)
      : recorder_(simulation, collision, RecordFor::Page) {}

  /// Call after each tick.
  void add_tick(const Simulation& simulation) {
    if (recorder_.size() <= most_recorded_poses) recorder_.add_tick(simulation);
  }

  /// Its result is that of the whole match.
  Recording finish(const Simulation& simulation) && { return std::move(recorder_).recording(simulation); }

 private:
  /// About 400 MB.
  static constexpr std::size_t most_recorded_poses = 4'000'000;

  Recorder recorder_;
};

}  // namespace infinity
