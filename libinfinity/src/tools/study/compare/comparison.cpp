#include <array>
#include <map>
#include <tuple>

#include "engine/state/anatomy.hpp"
#include "tools/study/compare/divergence.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/paired.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

using Kind = Measure::Kind;

/// One match's figures. Whole ticks and starts are summed, so that the order of the roster cannot leave a
/// difference of rounding.
class MatchMeasures {
 public:
  void step(Simulation& simulation) {
    if (simulation.over()) return;
    simulation.step_to_limit();
    for (const TickEvent& event : simulation.events()) {
      if (event.kind != EventKind::Action) continue;
      const Combatant& self = simulation.state().roster[event.who];
      ++starts_[{self.team, self.type, event.index}];
    }
  }

  /// It leaves out those that are 0.
  std::map<Measure, double> finish(const Simulation& simulation) const {
    const Model& model = simulation.model();
    const State& state = simulation.state();
    std::map<Measure, double> row;
    for (const auto& [key, count] : starts_) {
      const auto [team, type, action] = key;
      row[{Kind::ActionUse, model.teams[team].name, model.types[type].name,
           model.types[type].actions[action].name}] += count;
    }
    for (const Slot slot : state.by_name) {
      const Combatant& self = state.roster[slot];
      const CharacterType& type = type_of(model, self);
      for (std::size_t i = 0; i < type.brain.states.size(); ++i) {
        if (const Ticks spent = self.mind.states[i].spent; spent > 0)
          row[{Kind::TimeInState, model.teams[self.team].name, type.name, type.brain.states[i].name}] +=
              static_cast<double>(spent);
      }
    }
    for (auto& [measure, value] : row)
      if (measure.kind == Kind::TimeInState) value /= model.clock.tick_rate();
    row[state.winner == none ? Measure{Kind::DrawRate}
                             : Measure{Kind::WinRate, model.teams[state.winner].name}] = 1;
    row[{Kind::Length}] = model.clock.seconds(state.tick);
    return row;
  }

 private:
  std::map<std::tuple<TeamIndex, TypeIndex, ActionIndex>, double> starts_;
};

struct PairOfMatches {
  std::map<Measure, std::array<double, 2>> values;
  std::optional<Divergence> divergence;
};

PairOfMatches play_pair(std::array<Simulation, 2>& simulations, std::uint64_t seed,
                        const Execution& execution) {
  auto& [first, second] = simulations;
  for (Simulation& simulation : simulations) simulation.listen(true);
  const std::array users{start_with_user(first, execution, seed), start_with_user(second, execution, seed)};
  std::array<MatchMeasures, 2> measures;
  PairOfMatches pair{.divergence = find_divergence(first, second)};
  while (!(first.over() && second.over()) && !stopped(execution)) {
    for (const std::size_t i : {0, 1}) measures[i].step(simulations[i]);
    if (!pair.divergence) pair.divergence = find_divergence(first, second);
  }
  for (const std::size_t i : {0, 1})
    for (const auto& [measure, value] : measures[i].finish(simulations[i])) pair.values[measure][i] = value;
  return pair;
}

/// Bonferroni's correction: the 5% is shared among the measures that could have raised an alarm.
std::vector<MeasureChange> changes_of(const std::map<Measure, PairedSums>& sums, std::uint64_t pairs) {
  const auto moved =
      std::count_if(sums.begin(), sums.end(), [](const auto& it) { return it.second.squares > 0; });
  const double z = critical_z(0.05 / static_cast<double>(std::max<std::ptrdiff_t>(moved, 1)));
  std::vector<MeasureChange> changes;
  for (auto [measure, sum] : sums) {
    sum.pairs = pairs;  // with those in which it was 0 on both sides
    const double mean = ratio(sum.difference, sum.pairs);
    const bool exceeds_noise = std::abs(z_score(sum)) > z;
    const double reach = z * standard_error(sum);
    // A few equal differences give a narrow interval, which must not exclude 0 unless the test does.
    const double low = exceeds_noise ? mean - reach : std::min(mean - reach, 0.0);
    const double high = exceeds_noise ? mean + reach : std::max(mean + reach, 0.0);
    changes.push_back(
        {measure, ratio(sum.first, sum.pairs), ratio(sum.second, sum.pairs), low, high, exceeds_noise});
  }
  return changes;
}

ScenarioComparison compare_on_seeds(const Scenario& first, const Scenario& second, std::uint64_t seed,
                                    std::uint64_t matches, const Execution& execution) {
  check_plan({.seed = seed, .matches = matches}, first.model()->teams.size());
  std::map<Measure, PairedSums> sums;
  for (const Scenario* scenario : {&first, &second})
    for (const Team& team : scenario->model()->teams) sums[{Kind::WinRate, team.name}] = {};
  ScenarioComparison out{first.name(), second.name(), seed};

  const auto make_player = [&] {
    std::array both{Simulation(first.model(), execution.collision),
                    Simulation(second.model(), execution.collision)};
    return [&, simulations = std::move(both)](std::uint64_t match) mutable {
      return play_pair(simulations, seed + match, execution);
    };
  };
  play_in_order(matches, execution, make_player, [&](const PairOfMatches& pair) {
    for (const auto& [measure, values] : pair.values) sums[measure].add(values[0], values[1]);
    if (pair.divergence && ++out.differing == 1) out.divergence = pair.divergence;
    ++out.matches;
    if (execution.progress) execution.progress(out.matches, matches);
    return true;
  });
  out.interrupted = out.matches < matches;
  out.measures = changes_of(sums, out.matches);
  return out;
}

}  // namespace

StudyResult<ScenarioComparison> compare_scenarios(const Scenario& first, const Scenario& second,
                                                  const DiffOptions& options, const Execution& execution) {
  return guarded_study([&] {
    return compare_on_seeds(first, second, options.seed.value_or(first.seed()), options.matches, execution);
  });
}

}  // namespace infinity
