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
    if (size_ + recorder_.detail_bytes() / detail_bytes_per_pose > most_recorded_poses) return;
    const State& state = simulation.state();
    size_ += poses_per_frame + state.by_name.size() + state.projectiles.size() +
             poses_per_event * simulation.events().size();
    recorder_.add_tick(simulation);
  }

  /// Its result is that of the whole match.
  Recording finish(const Simulation& simulation) && { return std::move(recorder_).recording(simulation); }

 private:
  /// About 400 MB, counting a frame and an event each as so many poses.
  static constexpr std::size_t most_recorded_poses = 4'000'000;
  static constexpr std::size_t poses_per_frame = 3;
  static constexpr std::size_t poses_per_event = 6;
  static constexpr std::size_t detail_bytes_per_pose = 20;

  Recorder recorder_;
  std::size_t size_ = 0;  ///< in poses
};

}  // namespace infinity
