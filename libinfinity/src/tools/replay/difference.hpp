#pragma once

#include <functional>
#include <optional>

#include "engine/state/state.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// Nothing if they are the same fight. Of recordings by two releases it compares the fields that both have.
/// It throws BadBytes.
std::optional<Difference> first_difference(const Recording& a, const Recording& b);

/// Of two states with different hashes, after the same number of ticks.
Difference difference_between(const State& a, const State& b, Clock clock);

struct Verdict {
  bool simulated =
      false;  ///< not if it is from another version of the simulation, or lacks its host's registry
  std::optional<Difference> difference;  ///< with the recorded side first
};

/// Gives the next part of a recording, or null after the last. That part lasts until the next call.
using NextPart = std::function<const Recording*()>;

/// Simulates a recording again and compares every tick, up to the first difference. It throws BadBytes.
Verdict verify(const Recording& first_part, void* user = nullptr, const NextPart& next_part = nullptr);

}  // namespace infinity
