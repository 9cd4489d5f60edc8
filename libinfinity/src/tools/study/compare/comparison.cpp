#include "tools/study/compare/comparison.hpp"

#include <array>
#include <map>

#include "tools/study/in_order.hpp"
#include "tools/study/paired.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

using Kind = Measure::Kind;
using ColumnOf = std::map<Measure, std::size_t>;

/// Where one scenario's figures go in a row that has the measures of both.
struct Columns {
  std::vector<std::size_t> wins;  ///< by team
  std::size_t draw = 0;
  std::size_t length = 0;
  std::vector<std::vector<std::size_t>> states;  ///< by slot
  std::vector<std::vector<std::size_t>> actions;
};

Columns columns_of(const Model& model, ColumnOf& all) {
  const auto column = [&](Measure measure) {
    return all.try_emplace(std::move(measure), all.size()).first->second;
  };
  Columns columns{.draw = column({Kind::DrawRate}), .length = column({Kind::Length})};
  for (const Team& team : model.teams) columns.wins.push_back(column({Kind::WinRate, team.name}));
  for (const Member& member : model.members) {
    const CharacterType& type = model.types[member.type];
    const auto each = [&](Kind kind, const auto& things) {
      std::vector<std::size_t> indices;
      indices.reserve(things.size());
      for (const auto& thing : things)
        indices.push_back(column({kind, model.teams[member.team].name, type.name, thing.name}));
      return indices;
    };
    columns.states.push_back(each(Kind::TimeInState, type.brain.states));
    columns.actions.push_back(each(Kind::ActionUse, type.actions));
  }
  return columns;
}

struct PairOfMatches {
  std::array<std::vector<double>, 2> rows;
  std::optional<Divergence> divergence;
};

void step_and_count(Simulation& simulation, const Columns& columns, std::vector<double>& row) {
  if (simulation.over()) return;
  simulation.step_to_limit();
  for (const TickEvent& event : simulation.events()) {
    if (event.kind == EventKind::Action) ++row[columns.actions[event.who][event.index]];
  }
  if (!simulation.over()) return;
  const State& state = simulation.state();
  const Clock& clock = simulation.model().clock;
  row[state.winner == none ? columns.draw : columns.wins[state.winner]] = 1;
  row[columns.length] = clock.seconds(state.tick);
  // Whole ticks are summed first, so that the order of members cannot leave a difference of rounding.
  std::map<std::size_t, Ticks> ticks;
  for (std::size_t slot = 0; slot < columns.states.size(); ++slot) {
    for (std::size_t i = 0; i < columns.states[slot].size(); ++i)
      ticks[columns.states[slot][i]] += state.roster[slot].mind.states[i].spent;
  }
  for (const auto& [column, spent] : ticks) row[column] = clock.seconds(spent);
}

PairOfMatches play_pair(std::array<Simulation, 2>& simulations, const std::array<Columns, 2>& columns,
                        std::size_t width, std::uint64_t seed, const Execution& execution) {
  auto& [first, second] = simulations;
  for (Simulation& simulation : simulations) {
    simulation.listen(true);
    simulation.start(seed);
  }
  PairOfMatches pair{{std::vector<double>(width), std::vector<double>(width)},
                     find_divergence(first, second)};
  while (!(first.over() && second.over()) && !stopped(execution)) {
    for (const std::size_t i : {0, 1}) step_and_count(simulations[i], columns[i], pair.rows[i]);
    if (!pair.divergence) pair.divergence = find_divergence(first, second);
  }
  return pair;
}

/// Bonferroni's correction: the 5% is shared among the measures that could have raised an alarm.
std::vector<MeasureChange> changes_of(const ColumnOf& column_of, const std::vector<PairedSums>& sums) {
  const auto moved =
      std::count_if(sums.begin(), sums.end(), [](const PairedSums& it) { return it.squares > 0; });
  const double z = critical_z(0.05 / static_cast<double>(std::max<std::ptrdiff_t>(moved, 1)));
  std::vector<MeasureChange> changes;
  for (const auto& [measure, column] : column_of) {
    const PairedSums& sum = sums[column];
    if (measure.kind != Kind::WinRate && sum.first == 0 && sum.second == 0) continue;
    const double mean = ratio(sum.difference, sum.pairs);
    const bool exceeds_noise = std::abs(z_score(sum)) > z;
    const double reach = z * standard_error(sum);
    // What a few seeds that happen to agree cannot prove, the interval must not claim.
    const double low = exceeds_noise ? mean - reach : std::min(mean - reach, 0.0);
    const double high = exceeds_noise ? mean + reach : std::max(mean + reach, 0.0);
    changes.push_back(
        {measure, ratio(sum.first, sum.pairs), ratio(sum.second, sum.pairs), low, high, exceeds_noise});
  }
  return changes;
}

}  // namespace

ScenarioComparison compare_scenarios(const Scenario& first, const Scenario& second, std::uint64_t seed,
                                     std::uint64_t matches, const Execution& execution) {
  check_plan({.seed = seed, .matches = matches}, first.model()->teams.size());
  ColumnOf column_of;
  const std::array columns{columns_of(*first.model(), column_of), columns_of(*second.model(), column_of)};
  std::vector<PairedSums> sums(column_of.size());
  ScenarioComparison out{first.name(), second.name(), seed};

  const auto make_player = [&] {
    std::array both{Simulation(first.model(), execution.collision),
                    Simulation(second.model(), execution.collision)};
    return [&, simulations = std::move(both)](std::uint64_t match) mutable {
      return play_pair(simulations, columns, column_of.size(), seed + match, execution);
    };
  };
  play_in_order(matches, execution, make_player, [&](const PairOfMatches& pair) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i].add(pair.rows[0][i], pair.rows[1][i]);
    if (pair.divergence && ++out.differing == 1) out.divergence = pair.divergence;
    ++out.matches;
    if (execution.progress) execution.progress(out.matches, matches);
    return true;
  });
  out.interrupted = out.matches < matches;
  out.measures = changes_of(column_of, sums);
  return out;
}

}  // namespace infinity
