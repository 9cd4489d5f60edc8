#include "tools/study/plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

constexpr std::uint64_t samples_between_checkpoints = 100;
constexpr std::size_t most_metrics = 100;

}  // namespace

BatchPlan plan_of(const BatchRequest& request, const Scenario& scenario) {
  BatchPlan plan{.seed = request.seed.value_or(scenario.seed()),
                 .swap_sides = request.swap_sides,
                 .precision = request.precision,
                 .shard = request.shard,
                 .metrics = request.metrics};
  plan.matches = request.matches.value_or(plan.precision > 0 ? matches_for_precision(plan) : plan.matches);
  return plan;
}

std::uint64_t shard_matches(const BatchPlan& plan) {
  const std::uint64_t samples = plan.matches / matches_per_sample(plan);
  const std::uint64_t extra = plan.shard.number <= samples % plan.shard.count ? 1 : 0;
  return (samples / plan.shard.count + extra) * matches_per_sample(plan);
}

MatchId match_at(const BatchPlan& plan, std::uint64_t position) {
  const std::uint64_t each = matches_per_sample(plan);
  const std::uint64_t sample = position / each * plan.shard.count + plan.shard.number - 1;
  return {
      .number = sample * each + position % each, .seed = plan.seed + sample, .swapped = position % each == 1};
}

bool is_checkpoint(std::uint64_t samples) {
  return samples > 0 && samples % samples_between_checkpoints == 0;
}

std::uint64_t matches_for_precision(const BatchPlan& plan) {
  // The interval is widest at a share of one half, where its half-width is below z / (2 sqrt(n)).
  const double root = z_95 / (2 * std::max(plan.precision, finest_precision));
  const auto checkpoints = static_cast<std::uint64_t>(std::ceil(root * root / samples_between_checkpoints));
  return checkpoints * samples_between_checkpoints * matches_per_sample(plan);
}

void check_swappable(std::size_t teams) {
  if (teams != 2)
    throw Refusal(fmt::format("swapping sides needs two teams, and this scenario has {}", teams));
}

void check_plan(const BatchPlan& plan, std::size_t teams) {
  if (plan.matches < 1 || plan.matches > most_matches)
    throw Refusal(fmt::format("a batch has from 1 to {} matches", most_matches));
  if (plan.metrics.size() > most_metrics)
    throw Refusal(fmt::format("a batch has at most {} metrics", most_metrics));
  if (plan.swap_sides) check_swappable(teams);
  if (plan.swap_sides && plan.matches % 2 != 0) {
    throw Refusal(
        fmt::format("swapped matches come in pairs, so their number must be even; try {}", plan.matches + 1));
  }
  if (plan.precision != 0 && !(plan.precision >= finest_precision && plan.precision <= 0.5))
    throw Refusal("the precision must lie between 0.01% and 50%; one point of win rate is 1% or 0.01");
  if (plan.shard.number < 1 || plan.shard.number > plan.shard.count || plan.shard.count > most_matches)
    throw Refusal("a shard is I/N, with I from 1 to N");
  if (plan.precision != 0 && plan.shard.count > 1)
    throw Refusal(
        "a shard cannot know when the whole batch is precise enough; give a number of matches instead");
  const std::uint64_t last = plan.matches / matches_per_sample(plan) - 1;
  if (plan.seed > std::numeric_limits<std::uint64_t>::max() - last)
    throw Refusal(
        fmt::format("{} matches from seed {} would run past the largest seed", plan.matches, plan.seed));
}

}  // namespace infinity
