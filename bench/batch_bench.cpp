// A batch on two threads against the same on one. An item is a match, and time is by the wall clock, so it
// needs two idle cores. Two batches that share nothing show the most that the machine's cores can give.

#include <future>
#include <vector>

#include <benchmark/benchmark.h>

#include "engine/navigation/navigator.hpp"
#include "infinity/batch.hpp"

namespace infinity::bench {
namespace {

void play_batches(benchmark::State& state, std::size_t batches, unsigned threads) {
  constexpr std::uint64_t matches = 2000;
  std::vector<Scenario> duels;
  for (std::size_t i = 0; i < batches; ++i) {
    const LoadResult loaded = load_scenario("duel");
    if (!loaded.scenario) return state.SkipWithError("the duel does not load");
    bake_meshes(*loaded.scenario->model());
    duels.push_back(*loaded.scenario);
  }
  const auto play = [&](const Scenario& duel) {
    return run_batch(duel, {.matches = matches, .threads = threads}).hash;
  };
  while (state.KeepRunning()) {
    std::vector<std::future<std::uint64_t>> hashes;
    hashes.reserve(batches);
    for (const Scenario& duel : duels) hashes.push_back(std::async(std::launch::async, play, duel));
    for (auto& hash : hashes) benchmark::DoNotOptimize(hash.get());
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(batches * matches));
}

BENCHMARK_CAPTURE(play_batches, , 1, 2)->Name("batch/2_threads/infinity")->UseRealTime();
BENCHMARK_CAPTURE(play_batches, , 1, 1)->Name("batch/2_threads/one_thread")->UseRealTime();
BENCHMARK_CAPTURE(play_batches, , 2, 1)->Name("batch/2_threads/two_separate_batches")->UseRealTime();

}  // namespace
}  // namespace infinity::bench
