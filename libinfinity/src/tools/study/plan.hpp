#pragma once

#include <cstdint>

#include "engine/model/model.hpp"
#include "infinity/batch_report.hpp"

namespace infinity {

inline std::uint64_t matches_per_sample(const BatchPlan& plan) {
  return plan.swap_sides ? 2 : 1;
}

inline std::uint64_t samples_of(const BatchReport& report) {
  return report.matches / matches_per_sample(report.plan);
}

/// The plan is not checked.
BatchPlan plan_of(const BatchRequest& request, const Scenario& scenario);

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
