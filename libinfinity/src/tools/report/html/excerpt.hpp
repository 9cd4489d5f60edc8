#pragma once

// How much of a match goes into a page.

#include <cstddef>
#include <cstdint>
#include <span>

#include "tools/replay/page_recorder.hpp"
#include "tools/study/illustrations.hpp"

namespace infinity {

struct FightBudget {
  std::size_t poses = 0;   ///< with more, only every few ticks' are stored
  std::size_t events = 0;  ///< with more, the rest of the match is left out
};

inline constexpr FightBudget lone_fight{1'500'000, 250'000};
inline constexpr FightBudget study_fight{100'000, most_illustration_events};

/// The opening of a recording, or all of it.
struct Excerpt {
  std::span<const Recording::Frame> frames;  ///< what each tick left; with no tick, the start
  std::span<const Event> events;
  std::int64_t first_tick = 0;
  std::size_t stride = 1;  ///< ticks between stored poses
};

Excerpt excerpt_of(const Recording& recording, const FightBudget& budget);

}  // namespace infinity
