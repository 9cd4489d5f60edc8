#pragma once

// Four floats at a time. They only choose which primitives get an exact test, so no result depends on them.

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace infinity {

using Lanes = float __attribute__((vector_size(16)));

inline Lanes all_lanes(float value) {
  return Lanes{value, value, value, value};
}

#ifdef __SSE2__

inline Lanes lower_lanes(Lanes a, Lanes b) {
  return _mm_min_ps(a, b);
}
inline Lanes higher_lanes(Lanes a, Lanes b) {
  return _mm_max_ps(a, b);
}
/// Bit i is set if a[i] <= b[i].
inline unsigned lanes_at_most(Lanes a, Lanes b) {
  return static_cast<unsigned>(_mm_movemask_ps(_mm_cmple_ps(a, b)));
}

#else

inline Lanes lower_lanes(Lanes a, Lanes b) {
  return a < b ? a : b;
}
inline Lanes higher_lanes(Lanes a, Lanes b) {
  return a > b ? a : b;
}
inline unsigned lanes_at_most(Lanes a, Lanes b) {
  const auto holds = a <= b;
  return static_cast<unsigned>((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
}

#endif

}  // namespace infinity
