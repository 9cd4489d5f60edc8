#pragma once

// Shots, traces, beams and pulls as straight runs, so that a whole flight is one record.

#include <cstdint>
#include <vector>

#include "tools/report/html/excerpt.hpp"

namespace infinity {

/// In the order of `streakKinds` in page/data/fight.js.
enum class StreakKind : std::uint8_t { Shot, Trace, Beam, Pull };

/// A point that moves steadily from its first tick to its last: a projectile, or the far end of a line that
/// begins at its owner.
struct Streak {
  std::int64_t tick = 0;
  std::int64_t ticks = 1;
  StreakKind kind = StreakKind::Shot;
  std::int32_t owner = 0;
  double radius = 0;
  Vec2 from;
  Vec2 to;
};

/// How far a streak may be from what was recorded, in cm.
inline constexpr double streak_tolerance = 10;

/// Sorted by first tick.
std::vector<Streak> streaks_of(const Recording& recording, const Excerpt& excerpt);

}  // namespace infinity
