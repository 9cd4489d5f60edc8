#pragma once

#include <cstdint>

#include "infinity/export.h"

namespace infinity {

/// Turns a host's variable frame time into fixed ticks.
struct Pacer {
  int tick_rate = 60;
  std::uint32_t most_ticks =
      0;             ///< in one frame, beyond which time is dropped; 0 for a quarter of a second's
  double alpha = 0;  ///< how far into the next tick the frame is, in [0, 1): blend the last two ticks by it
};

/// Adds a frame's time, and returns the number of ticks to run now. A time that is negative or not finite
/// adds nothing.
INFINITY_API std::uint32_t advance(Pacer& pacer, double frame_seconds);

}  // namespace infinity
