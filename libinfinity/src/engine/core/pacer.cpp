#include "infinity/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace infinity {

std::uint32_t advance(Pacer& pacer, double frame_seconds) {
  // In ticks. Ten frames of a tenth of a tick add up to a hair under one, which must not cost a frame.
  constexpr double rounding = 1e-9;
  const double due = pacer.alpha + frame_seconds * pacer.tick_rate;
  if (frame_seconds < 0 || due < 0 || !std::isfinite(due)) return 0;
  const double whole = std::floor(due + rounding);
  pacer.alpha = std::max(due - whole, 0.0);
  const double most = pacer.most_ticks > 0 ? pacer.most_ticks : std::ceil(pacer.tick_rate / 4.0);
  return static_cast<std::uint32_t>(std::clamp(whole, 0.0, std::max(most, 0.0)));
}

}  // namespace infinity
