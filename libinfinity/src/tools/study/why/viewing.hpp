#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/sim/simulation.hpp"

namespace infinity {

/// A match to explain: a simulation that listens and has started, and the way to its next tick.
struct Viewing {
  Simulation& simulation;

  /// Runs one tick; false if there was none left. Without it the match plays by itself.
  std::function<bool()> step;
};

class Playback;
struct Recording;

/// Its step throws a Refusal if the match leaves the recorded one, whose explanation this would then not be.
Viewing viewing_of(Playback& playback, const Recording& recording);

/// Whom an explanation is about.
struct Protagonist {
  std::string scenario;
  std::uint64_t seed = 0;
  bool swapped = false;
  std::string name;
  std::string character;
  std::string brain;  ///< `script` or `host` for one that has none
};

/// Plays up to `first` unwatched, and from there to `last` or the end with the observer, calling `after_tick`
/// after each of those ticks. Throws a Refusal if the match ends before `first`.
void watch_ticks(const Viewing& viewing, Ticks first, Ticks last, Observer& observer,
                 const std::function<void()>& after_tick);

/// Throws a Refusal, with the nearest name, if nobody in the match has this one.
Protagonist protagonist_of(const Simulation& simulation, std::string_view name);

}  // namespace infinity
