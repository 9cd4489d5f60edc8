// How a job's time grows with its crowd, and with being recorded. An item is a whole job. The smaller one
// stands as `infinity`, so that each ratio is how many times as long the other takes.

#include <cmath>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "fights.hpp"
#include "infinity/diff.hpp"
#include "infinity/run.hpp"

namespace infinity::bench {
namespace {

/// On a bare floor, since baking the routes round a crowd's boxes would hide the rest.
Scenario open_crowd(int fighters, std::vector<std::string> changes, int seconds = 3) {
  changes.push_back(fmt::format("match.time_limit={}", seconds));
  return parse_scenario(bare_crowd_text(fighters), "crowd.yaml", {changes}).scenario.value();
}

void repeat(benchmark::State& state, const auto& job) {
  while (state.KeepRunning()) {
    if (const auto result = job(); !result) return state.SkipWithError(result.error.c_str());
  }
  state.SetItemsProcessed(state.iterations());
}

void diff_crowd(benchmark::State& state, int fighters) {
  const Scenario crowd = open_crowd(fighters, {});
  repeat(state, [&] { return compare_scenarios(crowd, crowd, {.matches = 1}, {.threads = 1}); });
}

void run_crowd(benchmark::State& state, int fighters, const char* targeting) {
  const Scenario crowd = open_crowd(fighters, {fmt::format("characters.gunner.targeting={}", targeting)});
  repeat(state, [&] { return run_match(crowd); });
}

void run_stacks(benchmark::State& state, int fighters) {
  const auto stack = [&](const char* team, double side) {
    return fmt::format("teams.{}.members=[{{character: gunner, count: {}, at: [{}, 0]}}]", team, fighters / 2,
                       side * 80 * std::sqrt(fighters));
  };
  const Scenario crowd = open_crowd(fighters, {stack("red", -1), stack("blue", 1)});
  repeat(state, [&] { return run_match(crowd); });
}

StudyResult<MatchReport> record_to(const std::string& path, const Scenario& scenario) {
  std::ofstream file(path, std::ios::binary);
  return run_match(scenario, {.on_recording = [&](std::string_view bytes) { file << bytes; }});
}

enum class Job { Run, Record, Replay };

void two_minutes(benchmark::State& state, Job job) {
  const Scenario crowd = open_crowd(1000, {}, 120);
  const std::string path = (std::filesystem::temp_directory_path() / "infinity_bench.rec").string();
  if (job == Job::Run) repeat(state, [&] { return run_match(crowd); });
  if (job == Job::Record) repeat(state, [&] { return record_to(path, crowd); });
  if (job == Job::Replay && record_to(path, crowd)) repeat(state, [&] { return replay_file(path); });
  std::filesystem::remove(path);
}

BENCHMARK_CAPTURE(diff_crowd, , 1000)->Name("growth/diff/infinity");
BENCHMARK_CAPTURE(diff_crowd, , 10'000)->Name("growth/diff/10000_fighters");
BENCHMARK_CAPTURE(run_crowd, , 1000, "weakest")->Name("growth/weakest/infinity");
BENCHMARK_CAPTURE(run_crowd, , 10'000, "weakest")->Name("growth/weakest/10000_fighters");
BENCHMARK_CAPTURE(run_crowd, , 1000, "weakest_ally")->Name("growth/weakest_ally/infinity");
BENCHMARK_CAPTURE(run_crowd, , 10'000, "weakest_ally")->Name("growth/weakest_ally/10000_fighters");
BENCHMARK_CAPTURE(run_stacks, , 1000)->Name("growth/stacks/infinity");
BENCHMARK_CAPTURE(run_stacks, , 10'000)->Name("growth/stacks/10000_fighters");
BENCHMARK_CAPTURE(two_minutes, , Job::Run)->Name("growth/1000_fighters/infinity")->UseRealTime();
BENCHMARK_CAPTURE(two_minutes, , Job::Record)->Name("growth/1000_fighters/recorded")->UseRealTime();
BENCHMARK_CAPTURE(two_minutes, , Job::Replay)->Name("growth/1000_fighters/replayed")->UseRealTime();

}  // namespace
}  // namespace infinity::bench
