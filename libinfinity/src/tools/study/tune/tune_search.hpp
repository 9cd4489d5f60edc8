#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "tools/study/tune/tuning_space.hpp"

namespace infinity {

/// Gives the first character's score in each trial, each on seeds of its own, or nothing for values that the
/// scenario refuses. If it is stopped, it gives only the first so many. `seeds_after` may follow.
using TrialPlayer = std::function<std::vector<std::optional<double>>(std::span<const TuningTrial> trials,
                                                                     std::uint64_t seeds_after)>;

struct SearchTerms {
  double reach = 0.05;      ///< how far a score may be from one half
  std::uint64_t seeds = 0;  ///< the most to play

  // What has been played with the present values.
  std::vector<double> scores;  ///< by pairing
  std::uint64_t seeds_each = 0;
};

/// The best of the values that it has played, which it looks for until every pairing is surely in the band,
/// or nothing helps, or the seeds are spent, or the player is stopped.
DialValues search_tuning(const TuningSpace& space, const SearchTerms& terms, const TrialPlayer& play);

}  // namespace infinity
