#pragma once

// Four floats at a time. They only choose which primitives and bodies get an exact test, so no result depends
// on them.

#include <cstring>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace infinity {

/// What lanes stand for is padded by this many cm, which covers the rounding of floats within `float_range`.
inline constexpr double lane_padding = 0.5;
inline constexpr double float_range = 1e6;

using Lanes = float __attribute__((vector_size(16)));

/// What comparing lanes gives: all ones where it holds.
using LaneFlags = decltype(Lanes{} < Lanes{});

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

// Where a lane of `a` is not a number, `lower_lanes` and `higher_lanes` give `b`'s.

#ifdef __SSE2__

inline Lanes lower_lanes(Lanes a, Lanes b) {
  return _mm_min_ps(a, b);
}
inline Lanes higher_lanes(Lanes a, Lanes b) {
  return _mm_max_ps(a, b);
}
/// Bit i is set if lane i is.
inline unsigned bits_of(LaneFlags flags) {
  return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<Lanes>(flags)));
}

#else

inline Lanes lower_lanes(Lanes a, Lanes b) {
  return a < b ? a : b;
}
inline Lanes higher_lanes(Lanes a, Lanes b) {
  return a > b ? a : b;
}
inline unsigned bits_of(LaneFlags flags) {
  return static_cast<unsigned>((flags[0] & 1) | (flags[1] & 2) | (flags[2] & 4) | (flags[3] & 8));
}

#endif

}  // namespace infinity
