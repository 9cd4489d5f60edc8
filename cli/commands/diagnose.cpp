#include "tools/study/diagnose/diagnose.hpp"

#include <algorithm>

#include "common_flags.hpp"
#include "console.hpp"
#include "load/text/suggestion.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "tools/report/diagnosis_report.hpp"
#include "tools/report/html/diagnosis_page.hpp"
#include "tools/study/number_text.hpp"

namespace infinity::cli {
namespace {

std::optional<std::vector<FindingKind>> kinds_to_fail_on(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--fail-on");
  if (!text) return std::nullopt;
  Names known(finding_kind_names.begin(), finding_kind_names.end());
  known.insert(known.end(), {"all", "none"});
  std::vector<FindingKind> kinds;
  for (const std::string_view word : split_list(*text, ',')) {
    if (std::find(known.begin(), known.end(), word) == known.end())
      throw Refusal("--fail-on: " + unknown_name("finding", word, known));
    for (std::size_t i = 0; i < finding_kind_names.size(); ++i) {
      if (word == "all" || word == finding_kind_names[i]) kinds.push_back(static_cast<FindingKind>(i));
    }
  }
  return kinds;
}

Status run_diagnosis(const Arguments& arguments) {
  const auto faults = kinds_to_fail_on(arguments);
  const Scenario scenario = load(arguments);
  const BatchPlan plan = batch_plan(arguments, scenario);
  Outputs outputs(arguments, {"--html"});
  Progress progress(arguments);
  Diagnosis diagnosis = diagnose(scenario, plan.seed, plan.matches, progress.execution());
  progress.finish();
  if (faults) regrade(diagnosis, *faults);

  const std::string words = scenario_words(arguments);
  write_page(outputs, diagnose_command(), arguments, [&](const std::string& command) {
    return diagnosis_page(diagnosis, scenario, words, command, execution(arguments));
  });
  outputs.finish(arguments.has("--json") ? diagnosis_json(diagnosis, words)
                                         : diagnosis_text(diagnosis, words, palette()));
  if (diagnosis.interrupted) return Status::Interrupted;
  for (const std::string& place : diagnosis.idle_acceptances)
    log_warning(place + ": this accepted finding did not occur");
  return count_graded(diagnosis, Grade::Fault) > 0 ? Status::CheckFailed : Status::Fine;
}

}  // namespace

Command diagnose_command() {
  return {"diagnose",
          "Watch many matches for AI faults, and show what each brain never does",
          {"infinity diagnose prototype", "infinity diagnose arena.yaml --fail-on stall,unreached_state"},
          {scenario_argument,
           matches_flag,
           {"--fail-on", "KINDS", "Which findings are faults: kinds with commas between them, all or none"},
           html_flag},
          run_diagnosis};
}

}  // namespace infinity::cli
