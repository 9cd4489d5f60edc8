#pragma once

// What actions leave standing in the world. Each outlasts the life of its owner.

#include <cstdint>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// An area whose windup is over. Between ticks, only those with a `duration` are left.
struct Area {
  Slot owner = none;
  ActionIndex action = 0;
  LifeId carrier;  ///< whom it follows, and ends with
  Vec3 center;
  Vec2 heading;  ///< unit; its `arc` lies to either side
  Time pulse_due = 0;
  Time ends = 0;
  bool scored = false;  ///< it has been counted as a hit
};

struct Barrier {
  Slot owner = none;
  ActionIndex action = 0;
  std::uint64_t serial = 0;
  Vec3 center;
  Vec2 heading;       ///< unit; the X of its `size`
  double damage = 0;  ///< taken so far
  Time ends = 0;
};

}  // namespace infinity
