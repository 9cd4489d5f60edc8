#include "infinity/ttk.hpp"

#include "common_flags.hpp"
#include "page_output.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

Status ttk(const Arguments& arguments) {
  TtkRequest request{.characters = listed_names(arguments, "--characters"),
                     .targets = listed_names(arguments, "--targets"),
                     .target_brain = arguments.text("--target-brain").value_or(""),
                     .seed = seed_of(arguments)};
  request.matches = arguments.whole("--matches", 1, most_matches).value_or(request.matches);
  for (const std::string& list : arguments.all("--ranges"))
    for (const double range : accept_flag("--ranges", read_ranges(list))) request.ranges.push_back(range);
  const ScenarioSource source = load_for_variants(arguments);
  Outputs outputs(arguments, {"--csv", "--html"});

  Progress progress(arguments);
  const TtkReport report = accept(study_ttk(source, request, progress.execution()));
  progress.finish();
  if (OutputFile* csv = outputs.file("--csv")) csv->write(to_csv(report));
  finish_study(outputs, ttk_command(), arguments, report, source);
  return report.interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command ttk_command() {
  return {
      "ttk",
      "Measure how long each character takes to kill each other, at several ranges",
      {"infinity ttk duel --characters ironclad,weaver --ranges 5m,20m,50m --csv ttk.csv"},
      {scenario_argument,
       {"--characters", "A,B,C", "The attackers (default: the characters on the teams)", Times::Any},
       {"--targets", "A,B,C", "Whom they attack (default: the attackers)", Times::Any},
       {"--ranges", "A,B,C", "How far apart they stand, or FROM:TO:STEP (default 5m,20m,50m)", Times::Any},
       {"--target-brain", "NAME", "The targets' brain (default: they do nothing)"},
       {"--matches", "N", "How many matches to play for each row (default 200)"},
       {"--csv", "FILE", "Write the rows as CSV"},
       html_flag},
      ttk};
}

}  // namespace infinity::cli
