#include "tools/study/bench/throughput.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <map>

#include "engine/sim/footprint.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

constexpr double default_bench_seconds = 3;
constexpr double slice_seconds = 0.02;

/// In the order of TickStep.
constexpr std::array<const char*, step_count> step_names{"sense", "decide", "act",  "move",
                                                         "hit",   "damage", "rules"};

/// Taking off the cost of the clock can leave a part that does next to nothing a little below 0.
double seconds_of(const PartCost& cost) {
  return std::max(cost.seconds, 0.0);
}

PartShare share_of(std::string brain, std::string name, const PartCost& cost, double whole) {
  return {std::move(brain),
          std::move(name),
          ratio(seconds_of(cost), whole),
          ratio(seconds_of(cost), cost.runs),
          ratio(cost.queries.traces, cost.runs),
          ratio(cost.queries.sweeps, cost.runs)};
}

/// Characters that have the same brain are counted together.
std::vector<PartShare> state_shares(const Model& model, const Profile& profile, double whole) {
  std::map<std::pair<std::string, std::string>, PartCost> by_name;
  for (std::size_t type = 0; type < model.types.size(); ++type) {
    const Brain& brain = model.types[type].brain;
    for (std::size_t state = 0; state < brain.states.size(); ++state) {
      const PartCost& cost = profile.states[type][state];
      if (cost.runs > 0) by_name[{brain.name, brain.states[state].name}].add(cost);
    }
  }
  std::vector<PartShare> shares;
  shares.reserve(by_name.size());
  for (const auto& [names, cost] : by_name)
    shares.push_back(share_of(names.first, names.second, cost, whole));
  std::stable_sort(shares.begin(), shares.end(),
                   [](const PartShare& a, const PartShare& b) { return a.share > b.share; });
  return shares;
}

Throughput measure_throughput(const Scenario& scenario, const BenchPlan& plan, const Execution& execution) {
  std::atomic<std::uint64_t> next_match = 0;
  const unsigned threads = std::max(execution.threads, 1U);
  std::deque<Meter> meters;
  for (unsigned thread = 0; thread < threads; ++thread)
    meters.emplace_back(scenario.model(), plan, execution, next_match);

  const WallClock clock;
  const auto play = [&](Meter& meter) {
    do {
      meter.play_slice(std::min(slice_seconds, plan.seconds - clock.now()));
    } while (!meter.done() && clock.now() < plan.seconds);
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < meters.size(); ++i)
    others.push_back(std::async(std::launch::async, play, std::ref(meters[i])));
  play(meters[0]);
  for (std::future<void>& other : others) other.get();
  const double elapsed = clock.now();

  MeterReadings readings = meters[0].readings();
  for (std::size_t i = 1; i < meters.size(); ++i) readings.add(meters[i].readings());
  // With more threads than matches, some play none.
  const auto busiest = std::max_element(meters.begin(), meters.end(), [](const Meter& a, const Meter& b) {
    return a.readings().work.brain_ticks < b.readings().work.brain_ticks;
  });
  const auto working = std::count_if(meters.begin(), meters.end(), [](const Meter& meter) {
    return !meter.readings().tick_seconds.empty();
  });
  Throughput result = throughput_of(*busiest, readings, plan, std::max(static_cast<unsigned>(working), 1U));
  result.threads = threads;
  if (!plan.decisions) result.seconds = elapsed;
  return result;
}

}  // namespace

Throughput throughput_of(const Meter& meter, const MeterReadings& readings, const BenchPlan& plan,
                         unsigned working) {
  const Simulation& simulation = meter.simulation();
  const Model& model = simulation.model();
  Throughput result{.scenario = model.name,
                    .decisions = plan.decisions,
                    .working = working,
                    .matches = readings.matches,
                    .brain_ticks = readings.work.brain_ticks,
                    .seconds = readings.work.seconds / working,
                    .slow_rate = readings.slice_rates.percentile(0.05) * working,
                    .fast_rate = readings.slice_rates.percentile(0.95) * working,
                    .median_tick = readings.tick_seconds.percentile(0.5),
                    .slow_tick = readings.tick_seconds.percentile(0.99),
                    .bytes_per_combatant = ratio(footprint(simulation), simulation.state().by_name.size())};
  const std::size_t counted = plan.decisions ? static_cast<std::size_t>(TickStep::Decide) + 1 : step_count;
  double whole = 0;
  for (std::size_t step = 0; step < counted; ++step) whole += seconds_of(readings.profile.steps[step]);
  for (std::size_t step = 0; step < counted; ++step)
    result.steps.push_back(share_of("", step_names[step], readings.profile.steps[step], whole));
  result.states = state_shares(model, readings.profile, whole);
  return result;
}

BenchPlan plan_of(const BenchRequest& request, const Scenario& scenario) {
  if (request.seconds && !(*request.seconds > 0 && *request.seconds < unlimited))
    throw Refusal("the time to run must be above 0 and finite");
  if (request.matches == 0U) throw Refusal("there must be at least one match to time");
  return {request.seed.value_or(scenario.seed()),
          request.seconds.value_or(request.matches ? unlimited : default_bench_seconds),
          request.matches.value_or(most_matches), request.decisions};
}

StudyResult<Throughput> study_speed(const Scenario& scenario, const BenchRequest& request,
                                    const Execution& execution) {
  return guarded_study([&] { return measure_throughput(scenario, plan_of(request, scenario), execution); });
}

}  // namespace infinity
