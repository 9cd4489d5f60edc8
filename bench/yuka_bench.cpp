// The fight among 30 boxes as near as Yuka comes to it, in Node.js. An item is one agent's update.

#include <cstdio>
#include <filesystem>
#include <sstream>

#include <fmt/format.h>

#include "engine/collision/level.hpp"
#include "fights.hpp"
#include "totals.hpp"

namespace infinity::bench {
namespace {

constexpr int matches = 20;

/// What a command writes to its standard output.
std::string output_of(const std::string& command) {
  std::string output;
  // NOLINTNEXTLINE(bugprone-command-processor): the command is made of numbers and this checkout's path.
  if (std::FILE* pipe = popen(command.c_str(), "r")) {
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += static_cast<char>(byte);
    pclose(pipe);
  }
  return output;
}

void play_in_yuka(benchmark::State& state) {
  const std::string folder = INFINITY_SOURCE_DIR "/bench/yuka";
  if (!std::filesystem::exists(folder + "/node_modules")) return state.SkipWithError("Yuka is not installed");
  const auto model = load_fight(Arena::Boxes30, state);
  if (!model) return;
  std::string command = fmt::format("node \"{}/fight.js\" {}", folder, matches);
  for (const auto& [center, size, yaw, pitch] : model->level->boxes()) {
    const bool is_floor_or_fence = std::max(size.x, size.y) > 1000;
    if (is_floor_or_fence) continue;
    command +=
        fmt::format(" {},{},{},{},{},{},{}", center.x, center.y, center.z, size.x, size.y, size.z, yaw);
  }
  while (state.KeepRunning()) {
    double seconds = 0;
    Totals totals;
    std::istringstream printed(output_of(command));
    if (!(printed >> seconds >> totals.brain_ticks >> totals.shots >> totals.hits >> totals.kills))
      return state.SkipWithError("Node.js printed no result");
    state.SetIterationTime(seconds);
    report(state, totals, matches);
  }
}

BENCHMARK(play_in_yuka)->Name("tick/30_boxes/yuka")->UseManualTime()->Iterations(1);

}  // namespace
}  // namespace infinity::bench
