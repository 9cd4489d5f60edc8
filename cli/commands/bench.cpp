#include "infinity/bench.hpp"

#include <limits>

#include "common_flags.hpp"
#include "console.hpp"
#include "interrupt.hpp"

namespace infinity::cli {
namespace {

Scenario load_named(const std::string& name, const Arguments& arguments) {
  return accept(load_scenario(name, load_options(arguments)));
}

template <class Report>
void print_speed(const Arguments& arguments, const Report& report) {
  print(arguments.has("--json") ? to_json(report) : to_text(report, report_style(arguments)));
}

Status bench_against(const Arguments& arguments, const Scenario& scenario, const BenchRequest& request) {
  const std::optional<double> limit =
      arguments.share("--max-slowdown", std::numeric_limits<double>::infinity());
  Arguments other = arguments;
  for (const std::string& setting : arguments.all("--set-b")) other.add("--set", setting);
  const Scenario baseline = load_named(*arguments.text("--against"), other);
  const SpeedComparison compared =
      accept(compare_speed(scenario, baseline, request, limit, execution(arguments)));
  print_speed(arguments, compared);
  if (interrupted()) return Status::Interrupted;
  return compared.too_slow ? Status::CheckFailed : Status::Fine;
}

Status bench(const Arguments& arguments) {
  const BenchRequest request{.seed = seed_of(arguments),
                             .seconds = arguments.seconds("--seconds"),
                             .matches = arguments.whole("--matches", 1, most_matches),
                             .decisions = arguments.has("--decisions")};
  if (request.seconds == 0.0) arguments.refuse("--seconds", "a time above 0");
  for (const std::string flag : {"--max-slowdown", "--set-b"}) {
    if (arguments.has(flag) && !arguments.has("--against"))
      throw Refusal(flag + " needs --against, the scenario to compare with");
  }
  const Scenario scenario = load_named(arguments.text("SCENARIO").value_or("showdown"), arguments);
  if (arguments.has("--against")) return bench_against(arguments, scenario, request);
  print_speed(arguments, accept(study_speed(scenario, request, execution(arguments))));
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
