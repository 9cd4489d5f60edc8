#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "interrupt.hpp"
#include "report/json_writer.hpp"
#include "study/statistics.hpp"
#include "study/throughput.hpp"

namespace infinity::cli {
namespace {

constexpr double default_seconds = 3;

std::string bench_json(const std::string& scenario, const Throughput& measured) {
  return json_result([&](JsonWriter& json) {
    json.field("scenario", scenario);
    json.field("brain_ticks", measured.brain_ticks);
    json.field("seconds", measured.seconds);
    json.field("brain_ticks_per_second", ratio(measured.brain_ticks, measured.seconds));
    json.field("matches", measured.matches);
    json.field("threads", measured.threads);
  });
}

std::string bench_text(const std::string& scenario, const Throughput& measured) {
  const auto rate = static_cast<std::uint64_t>(ratio(measured.brain_ticks, measured.seconds));
  return fmt::format(
      "{}\n  {} brain ticks and {} in {:.2f} s, on {}\n",
      palette().paint(fmt::format("{}: {} brain ticks a second", scenario, grouped(rate)), Tone::Strong),
      grouped(measured.brain_ticks), counted(measured.matches, "whole match", "whole matches"),
      measured.seconds, counted(measured.threads, "thread", "threads"));
}

Status bench(const Arguments& arguments) {
  const std::optional<std::uint64_t> matches = arguments.whole("--matches", 1, most_matches);
  const double seconds = arguments.seconds("--seconds").value_or(matches ? unlimited : default_seconds);
  if (seconds <= 0) arguments.refuse("--seconds", "a time above 0");
  const Scenario scenario =
      accept(load_scenario(arguments.text("SCENARIO").value_or("showdown"), load_options(arguments)));
  Execution how = execution(arguments);
  how.threads = std::max(how.threads, 1U);

  const Throughput measured = measure_throughput(scenario, first_seed(arguments, scenario), seconds,
                                                 matches.value_or(most_matches), how);
  print(arguments.has("--json") ? bench_json(scenario.name(), measured)
                                : bench_text(scenario.name(), measured));
  return interrupted() ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "Measure brain ticks per second, on one thread unless --threads is given",
          {"infinity bench", "infinity bench horde --seconds 10 --threads 2"},
          {{"SCENARIO", "", "A scenario file, or the name of a shipped one (default showdown)"},
           {"--seconds", "S", "How long to play (default 3)"},
           {"--matches", "N", "Stop after this many matches"}},
          bench};
}

}  // namespace infinity::cli
