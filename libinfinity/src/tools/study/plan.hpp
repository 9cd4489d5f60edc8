#pragma once

#include <cstdint>

#include "engine/model/model.hpp"
#include "infinity/study.hpp"

namespace infinity {

/// Keeps every count of matches, and a hundred times it, exact in a double.
inline constexpr std::uint64_t most_matches = 1'000'000'000'000;

/// The finest `precision`, which takes a hundred million samples.
inline constexpr double finest_precision = 0.0001;

/// Of every `count` consecutive samples, a shard plays the one at `number`, counted from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

/// Which matches a batch plays. A sample is all that is played on one seed: a match, or a swapped pair.
struct BatchPlan {
  std::uint64_t seed = 1;
  std::uint64_t matches = 1000;  ///< over all shards; with `precision`, the most to play
  bool swap_sides = false;
  double precision = 0;  ///< the half-width to stop at; 0 to play every match
  Shard shard;

  friend bool operator==(const BatchPlan&, const BatchPlan&) = default;
};

inline std::uint64_t matches_per_sample(const BatchPlan& plan) {
  return plan.swap_sides ? 2 : 1;
}

/// How many matches fall to the plan's shard.
std::uint64_t shard_matches(const BatchPlan& plan);

/// The shard's match at that position, counted from 0.
MatchId match_at(const BatchPlan& plan, std::uint64_t position);

/// Whether a plan with a `precision` may stop after that many samples. The points are fixed, so the stop does
/// not depend on threads, and far enough apart that a lucky streak is seldom caught.
bool is_checkpoint(std::uint64_t samples);

/// A number of matches after which the plan's `precision` is met, whatever the win rates.
std::uint64_t matches_for_precision(const BatchPlan& plan);

/// Throws a Refusal unless the plan can be played with that many teams.
void check_plan(const BatchPlan& plan, std::size_t teams);

/// Throws a Refusal unless there are two sides to swap.
void check_swappable(std::size_t teams);

}  // namespace infinity
