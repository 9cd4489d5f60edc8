#include "tools/report/html/excerpt.hpp"

#include <algorithm>

namespace infinity {
namespace {

/// About 400 MB, counting a frame and an event each as so many poses.
constexpr std::size_t most_recorded_poses = 4'000'000;
constexpr std::size_t poses_per_frame = 3;
constexpr std::size_t poses_per_event = 6;

}  // namespace

Excerpt excerpt_of(const Recording& recording, const FightBudget& budget) {
  Excerpt excerpt{recording.frames, recording.events, recording.first_tick};
  if (excerpt.frames.size() > 1) excerpt.frames = excerpt.frames.subspan(1);
  if (excerpt.events.size() > budget.events) {
    const std::int64_t ticks = excerpt.events[budget.events].tick - excerpt.first_tick;
    excerpt.frames = excerpt.frames.first(std::clamp<std::int64_t>(ticks, 1, std::ssize(excerpt.frames)));
  }
  const std::int64_t end = excerpt.first_tick + std::ssize(excerpt.frames);
  const auto rest = std::find_if(excerpt.events.begin(), excerpt.events.end(),
                                 [&](const Event& event) { return event.tick >= end; });
  excerpt.events = {excerpt.events.begin(), rest};
  excerpt.stride = 1 + excerpt.frames.size() * recording.combatants.size() / (budget.poses + 1);
  return excerpt;
}

void PageRecorder::add_tick(const Simulation& simulation) {
  if (size_ > most_recorded_poses) return;
  const State& state = simulation.state();
  size_ += poses_per_frame + state.by_name.size() + state.projectiles.size() +
           poses_per_event * simulation.events().size();
  recorder_.add_tick(simulation);
}

}  // namespace infinity
