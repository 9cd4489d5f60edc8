#pragma once

// Four floats at a time. They only choose which primitives and bodies get an exact test, so no result depends
// on them.

#include <bit>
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

inline LaneFlags all_flags(int value) {
  return LaneFlags{value, value, value, value};
}

/// Each lane with only the bits of `keep`, and with those of `set`.
inline Lanes with_bits(Lanes lanes, LaneFlags keep, LaneFlags set) {
  return std::bit_cast<Lanes>((std::bit_cast<LaneFlags>(lanes) & keep) | set);
}

inline float lowest_lane(Lanes lanes) {
  const Lanes two = lower_lanes(lanes, Lanes{lanes[2], lanes[3], lanes[0], lanes[1]});
  return lower_lanes(two, Lanes{two[1], two[0], two[3], two[2]})[0];
}

inline float highest_lane(Lanes lanes) {
  return -lowest_lane(Lanes{} - lanes);
}

inline Lanes lanes_at(const float* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

}  // namespace infinity
