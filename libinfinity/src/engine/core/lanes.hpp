#pragma once

// Four floats at a time. They only choose which primitives and bodies get an exact test, so no result depends
// on them.

#include <cstring>

#include "engine/core/platform.hpp"

namespace infinity {

/// What lanes stand for is padded by this many cm, which covers the rounding of floats within `float_range`.
inline constexpr double lane_padding = 0.5;
inline constexpr double float_range = 1e6;

inline Lanes all_lanes(float value) {
  return Lanes{value, value, value, value};
}

inline Lanes all_lanes(double value) {
  return all_lanes(static_cast<float>(value));
}

inline Lanes lanes_at(const float* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

}  // namespace infinity
