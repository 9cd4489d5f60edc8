#pragma once

// All that differs between compilers and processors. No other file of the library or the command line names a
// builtin or tests for a compiler. Hints such as [[gnu::noinline]] may stand anywhere, since a compiler must
// ignore an attribute that it does not know. What differs between operating systems is behind a system.hpp.
//
// With INFINITY_PLAIN_CPP, g++ and clang take the standard C++ that other compilers get.

#include <array>
#include <cstddef>
#include <functional>

#if defined(__GNUC__) && !defined(INFINITY_PLAIN_CPP)
#define INFINITY_GNU_EXTENSIONS
#endif

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace infinity {

inline constexpr std::size_t cache_line = 64;  ///< bytes

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(INFINITY_GNU_EXTENSIONS)
  __builtin_prefetch(address);
  // g++ drops a call to a function that does nothing but prefetch.
  __asm__ volatile("");
#elif defined(_M_X64)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

// `Lanes` is four floats, and `LaneFlags` four ints. A comparison gives all ones in each lane where it holds.
// Where a lane of `a` is not a number, `lower_lanes` and `higher_lanes` give `b`'s.

#ifdef INFINITY_GNU_EXTENSIONS

using Lanes = float __attribute__((vector_size(16)));
using LaneFlags = decltype(Lanes{} < Lanes{});

inline LaneFlags truncated_lanes(Lanes lanes) {
  return __builtin_convertvector(lanes, LaneFlags);
}

#else

template <class Lane>
struct alignas(16) FourLanes {
  std::array<Lane, 4> lanes;

  Lane& operator[](std::size_t i) { return lanes[i]; }
  Lane operator[](std::size_t i) const { return lanes[i]; }
};

using Lanes = FourLanes<float>;
using LaneFlags = FourLanes<int>;

template <class Lane, class Operation>
auto lane_by_lane(const FourLanes<Lane>& a, const FourLanes<Lane>& b, Operation operation) {
  return FourLanes<decltype(operation(a[0], b[0]))>{operation(a[0], b[0]), operation(a[1], b[1]),
                                                    operation(a[2], b[2]), operation(a[3], b[3])};
}

// clang-format off
inline Lanes operator+(const Lanes& a, const Lanes& b) { return lane_by_lane(a, b, std::plus()); }
inline Lanes operator-(const Lanes& a, const Lanes& b) { return lane_by_lane(a, b, std::minus()); }
inline Lanes operator*(const Lanes& a, const Lanes& b) { return lane_by_lane(a, b, std::multiplies()); }
inline Lanes& operator+=(Lanes& a, const Lanes& b) { return a = a + b; }
inline Lanes& operator-=(Lanes& a, const Lanes& b) { return a = a - b; }
inline LaneFlags operator&(const LaneFlags& a, const LaneFlags& b) { return lane_by_lane(a, b, std::bit_and()); }
inline LaneFlags operator|(const LaneFlags& a, const LaneFlags& b) { return lane_by_lane(a, b, std::bit_or()); }
inline LaneFlags& operator|=(LaneFlags& a, const LaneFlags& b) { return a = a | b; }
// clang-format on

inline LaneFlags operator<=(const Lanes& a, const Lanes& b) {
  return lane_by_lane(a, b, [](float x, float y) { return x <= y ? -1 : 0; });
}

inline LaneFlags truncated_lanes(const Lanes& lanes) {
  return lane_by_lane(lanes, lanes, [](float x, float /*same*/) { return static_cast<int>(x); });
}

#endif

#if defined(INFINITY_GNU_EXTENSIONS) && defined(__SSE2__)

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

#ifdef INFINITY_GNU_EXTENSIONS
inline Lanes lower_lanes(Lanes a, Lanes b) {
  return a < b ? a : b;
}
inline Lanes higher_lanes(Lanes a, Lanes b) {
  return a > b ? a : b;
}
#else
inline Lanes lower_lanes(const Lanes& a, const Lanes& b) {
  return lane_by_lane(a, b, [](float x, float y) { return x < y ? x : y; });
}
inline Lanes higher_lanes(const Lanes& a, const Lanes& b) {
  return lane_by_lane(a, b, [](float x, float y) { return x > y ? x : y; });
}
#endif

inline unsigned bits_of(LaneFlags flags) {
  return static_cast<unsigned>((flags[0] & 1) | (flags[1] & 2) | (flags[2] & 4) | (flags[3] & 8));
}

#endif

}  // namespace infinity
