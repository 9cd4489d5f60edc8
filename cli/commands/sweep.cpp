#include "common_flags.hpp"
#include "infinity/matchups.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

Status sweep(const Arguments& arguments) {
  SweepRequest request{.team = arguments.text("--team")};
  for (const std::string& text : arguments.all("--vary"))
    request.axes.push_back(accept(read_sweep_axis(text)));
  const ScenarioSource source = load_for_variants(arguments);
  const BatchRequest each = batch_request(arguments);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const SweepReport report = accept(study_sweep(source, request, each, progress.execution()));
  progress.finish();
  finish_study(outputs, sweep_command(), arguments, report, source);
  if (arguments.has("--json")) {
    for (const std::string& path : report.no_effect)
      log_warning(path + " had no effect: every value gave the very same matches.");
  }
  return report.interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command sweep_command() {
  return {
      "sweep",
      "Plot the win rate against one or more parameters, on the same seeds at each point",
      {"infinity sweep duel --vary characters.ironclad.health=200:400:50",
       "infinity sweep duel --vary characters.weaver.aim_error=1,3,6 --vary characters.weaver.lead=0:1:0.5"},
      {scenario_argument,
       {"--vary", "PATH=VALUES", "A parameter and its values, FROM:TO:STEP or A,B,C; repeat it for a grid",
        Times::AtLeastOnce},
       {"--team", "NAME", "The team to plot (default: the one that is varied)"},
       {"--matches", "N", "How many matches to play at each point (default 1000)"},
       swap_sides_flag,
       precision_flag,
       metric_flag,
       html_flag},
      sweep};
}

}  // namespace infinity::cli
