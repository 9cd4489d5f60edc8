#include "tools/study/batch.hpp"

#include <array>

#include "tools/study/guarded.hpp"
#include "tools/study/in_order.hpp"

namespace infinity {
namespace {

/// The row is unfinished if the execution was stopped meanwhile.
MatchRow play_row(Simulation& simulation, const RowRecorder& recorder, const MatchId& id,
                  const Execution& execution) {
  MatchRow row = recorder.blank();
  row.id = id;
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, id.seed, id.swapped);
  while (!simulation.over() && !stopped(execution)) {
    simulation.step_to_limit();
    recorder.add_tick(simulation, row);
  }
  recorder.add_end(simulation, row);
  return row;
}

}  // namespace

void continue_batch(const Scenario& scenario, BatchTally& tally, const Execution& execution,
                    const SampleSink& sink) {
  if (tally.finished()) return;
  using Sample = std::array<MatchRow, 2>;
  const BatchPlan plan = tally.plan();
  const std::uint64_t each = matches_per_sample(plan);
  const std::uint64_t done = tally.matches();

  const RowRecorder recorder(*scenario.model(), plan.metrics);
  const auto make_player = [&] {
    return [&, simulation = Simulation(scenario.model(), execution.collision)](std::uint64_t sample) mutable {
      Sample rows;
      for (std::uint64_t i = 0; i < each; ++i)
        rows[i] = play_row(simulation, recorder, match_at(plan, done + sample * each + i), execution);
      return rows;
    };
  };
  play_in_order((shard_matches(plan) - done) / each, execution, make_player, [&](const Sample& sample) {
    const std::span<const MatchRow> rows(sample.data(), each);
    if (sink) sink(rows);
    for (const MatchRow& row : rows) tally.add(row);
    if (execution.progress) execution.progress(tally.matches() - done, tally.expected_matches() - done);
    return !tally.finished();
  });
}

BatchReport play_batch(const Scenario& scenario, const BatchPlan& plan, const Execution& execution,
                       const SampleSink& sink) {
  check_plan(plan, scenario.model()->teams.size());
  BatchTally tally(layout_of(*scenario.model(), plan.metrics), plan);
  continue_batch(scenario, tally, execution, sink);
  return tally.report();
}

BatchResult run_batch(const Scenario& scenario, const BatchOptions& options) {
  const BatchPlan plan =
      plan_of({options.seed, options.matches, options.swap_sides, options.precision}, scenario);
  const auto result = guarded_study([&] {
    return play_batch(
        scenario, plan,
        {.threads = options.threads, .collision = options.collision, .make_user = options.make_user});
  });
  return result ? BatchResult(*result) : BatchResult{.error = result.error};
}

}  // namespace infinity
