#include "scenario_diff.hpp"

#include "common_flags.hpp"
#include "console.hpp"
#include "progress.hpp"
#include "tools/report/comparison_report.hpp"

namespace infinity::cli {

Status diff_scenarios(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.has("--markdown"))
    throw Refusal("--json and --markdown would both write to standard output; choose one");
  Arguments a = arguments;
  Arguments b = arguments;
  a.add("SCENARIO", *arguments.text("A"));
  b.add("SCENARIO", *arguments.text("B"));
  for (const std::string& setting : arguments.all("--set-b")) b.add("--set", setting);
  const Scenario first = load(a);
  const Scenario second = load(b);
  const BatchPlan plan = batch_plan(arguments, first);
  Progress progress(arguments);
  const ScenarioComparison comparison =
      compare_scenarios(first, second, plan.seed, plan.matches, progress.execution());
  progress.finish();

  const ComparedArguments words{scenario_words(a), scenario_words(b)};
  print(arguments.has("--json")       ? comparison_json(comparison)
        : arguments.has("--markdown") ? comparison_markdown(comparison, words)
                                      : comparison_text(comparison, words, palette()));
  if (comparison.interrupted) return Status::Interrupted;
  return comparison.divergence ? Status::CheckFailed : Status::Fine;
}

}  // namespace infinity::cli
