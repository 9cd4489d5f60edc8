#include "tools/study/batch.hpp"

#include <array>
#include <exception>

#include "tools/study/in_order.hpp"

namespace infinity {

void continue_batch(const Scenario& scenario, BatchTally& tally, const Execution& execution,
                    const SampleSink& sink) {
  if (tally.finished()) return;
  using Sample = std::array<MatchRow, 2>;
  const BatchPlan plan = tally.plan();
  const std::uint64_t each = matches_per_sample(plan);
  const std::uint64_t done = tally.matches();

  const auto make_player = [&] {
    return [&, player = RowPlayer(scenario.model(), execution)](std::uint64_t sample) mutable {
      Sample rows;
      for (std::uint64_t i = 0; i < each; ++i)
        rows[i] = player.play(match_at(plan, done + sample * each + i));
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

BatchReport play_batch(const Scenario& scenario, const BatchPlan& plan, const Execution& execution) {
  check_plan(plan, scenario.model()->teams.size());
  BatchTally tally(layout_of(*scenario.model()), plan);
  continue_batch(scenario, tally, execution);
  return tally.report();
}

BatchResult run_batch(const Scenario& scenario, const BatchOptions& options) {
  const BatchPlan plan{.seed = options.seed.value_or(scenario.seed()),
                       .matches = options.matches,
                       .swap_sides = options.swap_sides,
                       .precision = options.precision};
  try {
    return play_batch(scenario, plan, {.threads = options.threads, .collision = options.collision});
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

}  // namespace infinity
