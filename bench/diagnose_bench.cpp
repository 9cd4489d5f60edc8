// What watching costs: `diagnose` against a plain batch of the same 1,000 seeds. An item is a seed.

#include <benchmark/benchmark.h>

#include "infinity/diagnose.hpp"
#include "tools/study/batch.hpp"

namespace infinity::bench {
namespace {

constexpr std::uint64_t seeds = 1000;

void study(benchmark::State& state, const char* name, bool watched) {
  const LoadResult loaded = load_scenario(name);
  if (!loaded.scenario) return state.SkipWithError("the scenario does not load");
  const Execution one_thread{.threads = 1};
  std::uint64_t played = 0;
  while (state.KeepRunning()) {
    played += watched ? diagnose(*loaded.scenario, {1, seeds}, one_thread)->matches
                      : play_batch(*loaded.scenario, {.matches = seeds}, one_thread).matches;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(played));
}

BENCHMARK_CAPTURE(study, , "duel", true)->Name("diagnose/duel/infinity");
BENCHMARK_CAPTURE(study, , "duel", false)->Name("diagnose/duel/plain_batch");
BENCHMARK_CAPTURE(study, , "monster", true)->Name("diagnose/monster/infinity");
BENCHMARK_CAPTURE(study, , "monster", false)->Name("diagnose/monster/plain_batch");

}  // namespace
}  // namespace infinity::bench
