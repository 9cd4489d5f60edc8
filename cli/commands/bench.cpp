#include "common_flags.hpp"
#include "console.hpp"
#include "interrupt.hpp"
#include "tools/report/bench_report.hpp"

namespace infinity::cli {
namespace {

constexpr double default_seconds = 3;

Scenario load_named(const std::string& name, const Arguments& arguments) {
  return accept(load_scenario(name, load_options(arguments)));
}

Status bench_against(const Arguments& arguments, const Scenario& scenario, const BenchPlan& plan,
                     const Execution& how) {
  if (arguments.has("--matches")) throw Refusal("--against runs for a time; give --seconds, not --matches");
  if (how.threads > 1) throw Refusal("--against takes turns on one thread; leave out --threads");
  const std::optional<double> limit = arguments.share("--max-slowdown", unlimited);
  Arguments other = arguments;
  for (const std::string& setting : arguments.all("--set-b")) other.add("--set", setting);
  const Race race = run_race(scenario, load_named(*arguments.text("--against"), other), plan, how);
  print(arguments.has("--json") ? race_json(race, limit) : race_text(race, limit, palette()));
  if (interrupted()) return Status::Interrupted;
  return limit && exceeds(race.cost, *limit) ? Status::CheckFailed : Status::Fine;
}

Status bench(const Arguments& arguments) {
  const std::optional<std::uint64_t> matches = arguments.whole("--matches", 1, most_matches);
  const double seconds = arguments.seconds("--seconds").value_or(matches ? unlimited : default_seconds);
  if (seconds <= 0) arguments.refuse("--seconds", "a time above 0");
  for (const std::string flag : {"--max-slowdown", "--set-b"}) {
    if (arguments.has(flag) && !arguments.has("--against"))
      throw Refusal(flag + " needs --against, the scenario to compare with");
  }
  const Scenario scenario = load_named(arguments.text("SCENARIO").value_or("showdown"), arguments);
  const BenchPlan plan{first_seed(arguments, scenario), seconds, matches.value_or(most_matches),
                       arguments.has("--decisions")};
  Execution how = execution(arguments);
  how.threads = std::max(how.threads, 1U);
  if (arguments.has("--against")) return bench_against(arguments, scenario, plan, how);

  const Throughput measured = measure_throughput(scenario, plan, how);
  print(arguments.has("--json") ? throughput_json(measured) : throughput_text(measured, palette()));
  return interrupted() ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "Measure the tick and where its time goes, on one thread unless --threads is given",
          {"infinity bench", "infinity bench horde --seconds 10 --decisions",
           "infinity bench new.yaml --against old.yaml --max-slowdown 10%"},
          {{"SCENARIO", "", "A scenario file, or the name of a shipped one (default showdown)"},
           {"--seconds", "S", "How long to play (default 3)"},
           {"--matches", "N", "Stop after this many matches"},
           {"--decisions", "", "Time sensing and deciding alone"},
           {"--against", "OTHER", "Take turns with another scenario, and compare the cost of a brain tick"},
           {"--set-b", "PATH=VALUE", "Like --set, for OTHER alone", Times::Any},
           {"--max-slowdown", "P", "Exit with 1 if SCENARIO is surely slower than OTHER by more than P"}},
          bench};
}

}  // namespace infinity::cli
