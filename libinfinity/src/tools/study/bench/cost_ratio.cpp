#include "tools/study/bench/cost_ratio.hpp"

#include <cmath>

#include "tools/study/bench/throughput.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

/// Student's t with 2.5% beyond it, for one degree of freedom fewer than `comparison_rounds`.
constexpr double t_95 = 2.093;

SpeedComparison time_in_turns(const Scenario& candidate, const Scenario& baseline, const BenchPlan& plan,
                              const Execution& execution) {
  for (const Scenario* scenario : {&candidate, &baseline}) {
    if (scenario->model()->members.empty())
      throw Refusal("'" + scenario->name() + "' has no combatants, so it has no brain ticks to compare");
  }
  // A machine that speeds up or slows down steadily then favours neither.
  constexpr std::array<std::size_t, 8> turns{0, 1, 1, 0, 1, 0, 0, 1};
  std::array<std::atomic<std::uint64_t>, 2> next_match{};
  std::array<Meter, 2> meters{Meter(candidate.model(), plan, execution, next_match[0]),
                              Meter(baseline.model(), plan, execution, next_match[1])};
  const double slice = plan.seconds / (comparison_rounds * turns.size());
  std::vector<double> rounds;
  for (std::size_t round = 0; round < comparison_rounds && !stopped(execution); ++round) {
    std::array<Work, 2> work{};
    for (const std::size_t side : turns) work[side].add(meters[side].play_slice(slice));
    // In a deathmatch, everybody may be dead for longer than a short round.
    for (std::size_t side = 0; side < work.size(); ++side) {
      while (work[side].brain_ticks == 0 && !meters[side].done()) work[side].add(meters[side].play_slice(0));
    }
    const double cost =
        ratio(ratio(work[0].seconds, work[0].brain_ticks), ratio(work[1].seconds, work[1].brain_ticks));
    if (cost > 0) rounds.push_back(cost);
  }
  return {throughput_of(meters[0], meters[0].readings(), plan, 1),
          throughput_of(meters[1], meters[1].readings(), plan, 1), cost_ratio(rounds)};
}

}  // namespace

CostRatio cost_ratio(std::span<const double> rounds) {
  if (rounds.empty()) return {};
  const auto count = static_cast<double>(rounds.size());
  double mean = 0;
  for (const double round : rounds) mean += std::log(round) / count;
  if (rounds.size() < comparison_rounds) return {.value = std::exp(mean)};
  double squares = 0;
  for (const double round : rounds) squares += (std::log(round) - mean) * (std::log(round) - mean);
  const double margin = t_95 * std::sqrt(squares / (count - 1) / count);
  return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

StudyResult<SpeedComparison> compare_speed(const Scenario& candidate, const Scenario& baseline,
                                           const BenchRequest& request, std::optional<double> max_slowdown,
                                           const Execution& execution) {
  return guarded_study([&] {
    if (request.matches) throw Refusal("--against runs for a time; give --seconds, not --matches");
    if (execution.threads > 1) throw Refusal("--against takes turns on one thread; leave out --threads");
    if (max_slowdown && !(*max_slowdown >= 0)) throw Refusal("the slowdown to allow must be 0 or more");
    SpeedComparison compared = time_in_turns(candidate, baseline, plan_of(request, candidate), execution);
    compared.max_slowdown = max_slowdown;
    compared.too_slow = max_slowdown && exceeds(compared.cost, *max_slowdown);
    return compared;
  });
}

}  // namespace infinity
