#include "tools/study/illustrations.hpp"

#include <algorithm>

#include "tools/replay/page_recorder.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/sweep.hpp"
#include "tools/study/tune/dials.hpp"

namespace infinity {
namespace {

constexpr double heat_brain_ticks = 4e6;
constexpr double most_heat_matches = 1000;
constexpr int heat_samples_per_second = 5;
constexpr std::int64_t position_cells_across = 100;
constexpr std::int64_t death_cells_across = 50;

HeatMaps heat_of(Simulation& simulation, const MatchId& match, const Execution& execution) {
  const int stride = simulation.model().clock.tick_rate() / heat_samples_per_second;
  const State& state = simulation.state();
  HeatMaps heat;
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, match.seed, match.swapped);
  while (!simulation.over() && !stopped(execution)) {
    if (state.tick % stride == 0) {
      for (const Combatant& self : state.roster)
        if (self.alive) heat.positions.add(self.team, self.body.position);
    }
    simulation.step_to_limit();
    for (const TickEvent& event : simulation.events()) {
      if (event.kind == EventKind::Kill)
        heat.deaths.add(state.roster[event.who].team, state.roster[event.who].body.position);
    }
  }
  return heat;
}

/// `share` is the scenario's part of the budget.
std::uint64_t heat_matches(const BatchReport& played, double share) {
  const double each = ratio(played.ticks, played.matches) * static_cast<double>(played.combatants.size());
  const double affordable = share * std::min(heat_brain_ticks / std::max(each, 1.0), most_heat_matches);
  return std::min(std::max<std::uint64_t>(static_cast<std::uint64_t>(affordable), 1), played.matches);
}

IllustrationData illustrate_batch(const PlayedBatch& batch, const Execution& execution) {
  return {measure_heat({&batch, 1}, execution), record_worth_watching(batch, execution)};
}

std::vector<const Pairing*> most_one_sided(const MatrixReport& report) {
  std::vector<const Pairing*> pairings;
  pairings.reserve(report.pairings.size());
  for (const Pairing& pairing : report.pairings) pairings.push_back(&pairing);
  const auto lead = [](const Pairing* pairing) { return std::abs(score_of(pairing->batch, 0).value - 0.5); };
  std::stable_sort(pairings.begin(), pairings.end(), [&](auto a, auto b) { return lead(a) > lead(b); });
  pairings.resize(std::min(pairings.size(), most_shown_matches));
  return pairings;
}

/// Of the most one-sided pairings, with `changes` made to the scenario.
IllustrationData illustrate_matrix(const MatrixReport& report, const Variants& variants,
                                   const std::vector<std::string>& changes, const Execution& execution) {
  const Scenario arena = load_variant(variants, {});
  IllustrationData data;
  std::vector<PlayedBatch> duels;
  for (const Pairing* pairing : most_one_sided(report)) {
    const std::string& first = report.characters[pairing->first];
    const std::string& second = report.characters[pairing->second];
    std::vector<std::string> overrides = pairing_overrides(*arena.model(), report, *pairing);
    overrides.insert(overrides.begin(), changes.begin(), changes.end());
    duels.push_back({load_variant(variants, overrides), pairing->batch, overrides});
    if (stopped(execution)) continue;
    data.matches.push_back(record_shown(duels.back(), match_at(report.plan, 0),
                                        std::string(first).append(" v ").append(second), execution));
  }
  // Pairings of teams have different teams, and a heat map shows two.
  const std::size_t mapped = report.of_teams ? std::min<std::size_t>(duels.size(), 1) : duels.size();
  data.heat = measure_heat(std::span(duels).first(mapped), execution);
  return data;
}

template <class Make>
StudyResult<Illustrations> guarded_illustrations(const Make& make) {
  return guarded_study([&] { return Illustrations{std::make_shared<const IllustrationData>(make())}; });
}

}  // namespace

HeatMaps measure_heat(std::span<const PlayedBatch> batches, const Execution& execution) {
  HeatMaps sum;
  for (const PlayedBatch& each : batches) {
    if (!sum.model) sum.model = each.scenario.model();
    const auto make_player = [&] {
      return [&, simulation =
                     Simulation(each.scenario.model(), execution.collision)](std::uint64_t position) mutable {
        return heat_of(simulation, match_at(each.report.plan, position), execution);
      };
    };
    play_in_order(heat_matches(each.report, ratio(1, batches.size())), execution, make_player,
                  [&](HeatMaps& heat) {
                    sum.positions.add(std::move(heat.positions));
                    sum.deaths.add(std::move(heat.deaths));
                    ++sum.matches;
                    return true;
                  });
  }
  sum.positions.fit(position_cells_across);
  sum.deaths.fit(death_cells_across);
  return sum;
}

ShownMatch record_shown(const PlayedBatch& batch, const MatchId& id, std::string why,
                        const Execution& execution) {
  Simulation simulation(batch.scenario.model(), execution.collision);
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, id.seed, id.swapped);
  PageRecorder recorder(simulation, execution.collision);
  for (std::size_t events = 0; !simulation.over() && !stopped(execution);
       events += simulation.events().size()) {
    simulation.step_to_limit();
    if (events <= most_illustration_events) recorder.add_tick(simulation);
  }
  return {std::move(why), id, batch.overrides, std::move(recorder).finish(simulation)};
}

std::vector<ShownMatch> record_worth_watching(const PlayedBatch& batch, const Execution& execution) {
  std::vector<ShownMatch> shown;
  for (const NotableMatch& match : batch.report.worth_watching) {
    const auto same = std::ranges::find(shown, match.id, &ShownMatch::id);
    if (same != shown.end()) {
      same->why += ", " + match.why;
    } else if (!stopped(execution)) {
      shown.push_back(record_shown(batch, match.id, match.why, execution));
    }
  }
  return shown;
}

StudyResult<Illustrations> illustrate(const BatchReport& report, const Scenario& scenario,
                                      const Execution& execution) {
  return guarded_illustrations([&] { return illustrate_batch({scenario, report}, execution); });
}

StudyResult<Illustrations> illustrate(const SweepReport& report, const ScenarioSource& source,
                                      const Execution& execution) {
  return guarded_illustrations([&] {
    if (report.points.empty()) return IllustrationData();
    const SweepPoint& point = most_even(report);
    const std::vector<std::string> overrides = overrides_at(report.axes, point.values);
    return illustrate_batch({load_variant(variants_of(source), overrides), point.batch, overrides},
                            execution);
  });
}

StudyResult<Illustrations> illustrate(const MatrixReport& report, const ScenarioSource& source,
                                      const Execution& execution) {
  return guarded_illustrations([&] { return illustrate_matrix(report, variants_of(source), {}, execution); });
}

StudyResult<Illustrations> illustrate(const TuneReport& report, const ScenarioSource& source,
                                      const Execution& execution) {
  return guarded_illustrations([&] {
    return illustrate_matrix(report.after, variants_of(source), overrides_of(report.dials), execution);
  });
}

StudyResult<Illustrations> illustrate(const BalanceReport& report, const ScenarioSource& source,
                                      const Execution& execution) {
  return guarded_illustrations([&] {
    if (!report.solution) return IllustrationData();
    const std::vector<std::string> overrides{override_at(report.goal.range, report.solution->best.value)};
    const Scenario scenario = load_variant(variants_of(source), overrides);
    BatchPlan fresh = report.plan;
    fresh.seed = report.fresh_seed;
    const BatchReport batch = play_batch(scenario, fresh, execution);
    IllustrationData data = illustrate_batch({scenario, batch, overrides}, execution);
    data.batch = batch;
    return data;
  });
}

}  // namespace infinity
