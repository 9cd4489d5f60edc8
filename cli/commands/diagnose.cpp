#include "infinity/diagnose.hpp"

#include "common_flags.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "shrink_output.hpp"

namespace infinity::cli {
namespace {

/// `played` is a scenario or a recording.
Status diagnose_played(const auto& played, const Arguments& arguments) {
  DiagnoseOptions options{.seed = seed_of(arguments), .shrink = arguments.has(shrink_flag.name)};
  if (const std::optional<std::string> list = arguments.text("--fail-on"))
    options.fail_on = accept_flag("--fail-on", parse_finding_kinds(*list));
  options.matches = arguments.whole("--matches", 1, most_matches).value_or(options.matches);
  Outputs outputs(arguments, {"--html", shrink_flag.name});
  Progress progress(arguments);
  const Diagnosis diagnosis = accept(diagnose(played, options, progress.execution()));
  progress.finish();
  write_shrunk(outputs, diagnosis.shrunk);
  finish_study(outputs, diagnose_command(), arguments, diagnosis, played);
  if (diagnosis.interrupted || (options.shrink && interrupted())) return Status::Interrupted;
  for (const std::string& place : diagnosis.unmatched_acceptances)
    log_warning(place + ": this accepted finding did not occur");
  return count_graded(diagnosis, Grade::Fault) > 0 ? Status::CheckFailed : Status::Fine;
}

Status run_diagnosis(const Arguments& arguments) {
  const std::string path = *arguments.text("SCENARIO");
  if (!is_recording(path)) return diagnose_played(load(arguments), arguments);
  refuse_match_flags(arguments);
  if (arguments.has("--matches"))
    throw Refusal("--matches does not apply to a recording, which is one match");
  return diagnose_played(accept(load_recording(path)), arguments);
}

}  // namespace

Command diagnose_command() {
  return {"diagnose",
          "Watch many matches for AI faults, and show what each brain never does",
          {"infinity diagnose prototype", "infinity diagnose arena.yaml --fail-on stall,unreached_state"},
          {{"SCENARIO", "", "A scenario file, the name of a shipped one, or a recording", Times::Once},
           matches_flag,
           {"--fail-on", "KINDS", "Which findings are faults: kinds with commas between them, all or none"},
           shrink_flag,
           html_flag},
          run_diagnosis};
}

}  // namespace infinity::cli
