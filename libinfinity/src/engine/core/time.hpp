#pragma once

#include <cstdint>

namespace infinity {

/// A tick's number, or a count of ticks.
using Ticks = std::int64_t;

/// A moment or a duration in millionths of a tick. Timers fall due between ticks and repeat from that exact
/// moment, so their rates do not depend on the tick rate.
using Time = std::int64_t;

inline constexpr Time one_tick = 1'000'000;

/// Later than any match reaches, and small enough that adding two cannot overflow.
inline constexpr Time never = Time{1} << 61;

constexpr Time time_of(Ticks tick) {
  return tick * one_tick;
}

/// The first tick at or after `time`, which is not negative.
constexpr Ticks first_tick_from(Time time) {
  return (time + one_tick - 1) / one_tick;
}

/// When a timer that fell due at `due`, at or before `now`, next falls due after `now`. It counts from `due`.
constexpr Time next_due(Time due, Time period, Time now) {
  return period > 0 ? due + period * ((now - due) / period + 1) : now + 1;
}

/// Converts between seconds and a match's integer time.
class Clock {
 public:
  constexpr explicit Clock(int tick_rate = 60) : tick_rate_(tick_rate), dt_(1.0 / tick_rate) {}

  constexpr int tick_rate() const { return tick_rate_; }

  /// The length of a tick in seconds.
  constexpr double dt() const { return dt_; }

  constexpr double seconds(Ticks ticks) const { return static_cast<double>(ticks) / tick_rate_; }

  /// The nearest Time to a number of seconds that is not negative; `never` if it is too long to count.
  constexpr Time duration(double seconds) const {
    const double rounded = seconds * static_cast<double>(time_of(tick_rate_)) + 0.5;
    return rounded < static_cast<double>(never) ? static_cast<Time>(rounded) : never;
  }

 private:
  int tick_rate_;
  double dt_;
};

}  // namespace infinity
