#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "load/text/suggestion.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/balance_search.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

/// For the progress bar: about what a search takes.
constexpr std::size_t usual_trials = 14;

/// Unwinds the search.
struct Stopped {};

/// Plays the trials of one search.
class Trials {
 public:
  Trials(const Variants& variants, const BalanceGoal& goal, const Execution& execution)
      : variants_(variants), goal_(goal), execution_(execution) {}

  std::vector<std::string> overrides(double value) const { return {override_at(goal_.range, value)}; }

  std::size_t team_in(const Scenario& scenario) const {
    const Names teams = names_of(scenario.model()->teams);
    const auto found = std::find(teams.begin(), teams.end(), goal_.team);
    if (found == teams.end()) throw Refusal(unknown_name("team", goal_.team, teams));
    return found - teams.begin();
  }

  /// Nothing if the scenario refuses the value, as it does a fraction where it counts things.
  std::optional<Trial> play(double value, const BatchPlan& plan) {
    const std::optional<Scenario> scenario = variants_(overrides(value)).scenario;
    if (!scenario) return std::nullopt;
    const std::size_t after = usual_trials - std::min(++count_, usual_trials - 1);
    const BatchReport batch = play_batch(*scenario, plan, one_of_several(execution_, matches_, after));
    if (batch.interrupted) throw Stopped();
    matches_ += batch.matches;
    hashes_.insert(batch.hash);
    if (!goal_.metric.empty()) return Trial{value, batch.metrics[0].mean, batch.metrics[0].cut_short};
    return Trial{value, score_of(batch, team_in(*scenario))};
  }

  bool all_alike() const { return hashes_.size() == 1; }

 private:
  const Variants& variants_;
  const BalanceGoal& goal_;
  const Execution& execution_;
  std::size_t count_ = 0;
  std::uint64_t matches_ = 0;
  std::set<std::uint64_t> hashes_;
};

void confirm(BalanceSolution& solution, Trials& trials, const BatchPlan& fresh) {
  std::map<double, Trial> played;
  const auto replay = [&](Trial& trial) {
    if (!played.contains(trial.value)) played[trial.value] = trials.play(trial.value, fresh).value_or(trial);
    trial = played[trial.value];
  };
  replay(solution.best);
  for (Trial& side : solution.sides) replay(side);
}

/// Whether one rate lies in every trial's interval.
bool all_within_chance(const std::vector<Trial>& trials) {
  Rate common = trials.front().score;
  for (const Trial& trial : trials)
    common = {0, std::max(common.low, trial.score.low), std::min(common.high, trial.score.high)};
  return common.low <= common.high;
}

BalanceReport find_balance(const Variants& variants, const BalanceGoal& goal, const BatchRequest& request,
                           const Execution& execution) {
  const bool is_metric = !goal.metric.empty();
  if (is_metric && !std::isfinite(goal.target)) throw Refusal("the target is not a number");
  if (!is_metric && !(goal.target > 0 && goal.target < 1))
    throw Refusal("the target is a win rate above 0 and below 1");
  if (!(goal.range.low < goal.range.high))
    throw Refusal("the low end of the range must be below the high end");
  BatchPlan plan = variant_plan(request, load_variant(variants, {}));
  if (is_metric) plan.metrics = {goal.metric};
  if (goal.range.path == "seed") throw Refusal("every trial plays the same seeds; choose them with --seed");
  BalanceReport report{
      .goal = goal, .plan = plan, .fresh_seed = plan.seed + plan.matches / matches_per_sample(plan)};
  BatchPlan fresh = plan;
  fresh.seed = report.fresh_seed;
  Trials trials(variants, goal, execution);
  for (const double end : {goal.range.low, goal.range.high}) {
    const Scenario scenario = load_variant(variants, trials.overrides(end));
    if (!is_metric) trials.team_in(scenario);
    for (const BatchPlan& each : {plan, fresh}) check_plan(each, scenario.model()->teams.size());
    report.scenario = scenario.name();
  }

  try {
    BalanceSolution solution =
        search_balance(goal.range.low, goal.range.high, goal.target, [&](double value) {
          const std::optional<Trial> trial = trials.play(value, plan);
          return trial ? std::optional(report.trials.emplace_back(*trial).score) : std::nullopt;
        });
    report.no_effect = trials.all_alike();
    report.decides_nothing = report.no_effect || all_within_chance(report.trials);
    confirm(solution, trials, fresh);
    // The search and the confirmation each have their own error, and the two add in quadrature.
    const Rate& score = solution.best.score;
    report.confirmed = solution.status == BalanceStatus::Solved &&
                       std::abs(score.value - goal.target) <= std::numbers::sqrt2 * half_width(score);
    report.solution = solution;
  } catch (const Stopped&) {
    report.solution.reset();
  }
  std::sort(report.trials.begin(), report.trials.end(),
            [](const Trial& a, const Trial& b) { return a.value < b.value; });
  return report;
}

}  // namespace

StudyResult<BalanceReport> study_balance(const ScenarioSource& source, const BalanceGoal& goal,
                                         const BatchRequest& each, const Execution& execution) {
  return guarded_study(
      [&] { return find_balance(variants_of(source, Detail::Playable), goal, each, execution); });
}

}  // namespace infinity
