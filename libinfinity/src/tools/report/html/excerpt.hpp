#pragma once

// How much of a match goes into a page.

#include <cstddef>
#include <cstdint>
#include <span>

#include "tools/replay/recorder.hpp"

namespace infinity {

struct FightBudget {
  std::size_t poses = 0;   ///< with more, only every few ticks' are stored
  std::size_t events = 0;  ///< with more, the rest of the match is left out
};

inline constexpr FightBudget lone_fight{1'500'000, 250'000};
inline constexpr FightBudget study_fight{100'000, 25'000};

/// The opening of a recording, or all of it.
struct Excerpt {
  std::span<const Recording::Frame> frames;  ///< what each tick left; with no tick, the start
  std::span<const Event> events;
  std::int64_t first_tick = 0;
  std::size_t stride = 1;  ///< ticks between stored poses
};

Excerpt excerpt_of(const Recording& recording, const FightBudget& budget);

/// Records a match for a page. It stops before a very long or crowded one fills the memory.
class PageRecorder {
 public:
  /// The simulation has just been started, and is listening for events.
  PageRecorder(const Simulation& simulation, CollisionBackend collision)
      : recorder_(simulation, collision, RecordFor::Viewing) {}

  /// Call after each tick.
  void add_tick(const Simulation& simulation);

  /// Its result is that of the whole match.
  Recording finish(const Simulation& simulation) && { return std::move(recorder_).recording(simulation); }

 private:
  Recorder recorder_;
  std::size_t size_ = 0;  ///< in poses
};

}  // namespace infinity
