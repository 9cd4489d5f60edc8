#include "tools/report/html/excerpt.hpp"

#include <algorithm>

namespace infinity {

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

}  // namespace infinity
