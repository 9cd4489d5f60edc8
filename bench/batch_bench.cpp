// A batch on two threads against the same on one. An item is a match, and time is by the wall clock, so it
// needs two idle cores.

#include <benchmark/benchmark.h>

#include "infinity/batch.hpp"

namespace infinity::bench {
namespace {

void play_batch(benchmark::State& state, unsigned threads) {
  const LoadResult duel = load_scenario("duel");
  if (!duel.scenario) return state.SkipWithError("the duel does not load");
  std::int64_t matches = 0;
  while (state.KeepRunning()) {
    const BatchResult result = run_batch(*duel.scenario, {.matches = 500, .threads = threads});
    matches += static_cast<std::int64_t>(result.matches);
    benchmark::DoNotOptimize(result.hash);
  }
  state.SetItemsProcessed(matches);
}

BENCHMARK_CAPTURE(play_batch, , 2)->Name("batch/2_threads_wall_clock/infinity")->UseRealTime();
BENCHMARK_CAPTURE(play_batch, , 1)->Name("batch/2_threads_wall_clock/one_thread")->UseRealTime();

}  // namespace
}  // namespace infinity::bench
