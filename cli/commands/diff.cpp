#include "infinity/diff.hpp"

#include "common_flags.hpp"
#include "console.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

Status diff_recordings(const Arguments& arguments, const std::string& a_path, const std::string& b_path) {
  refuse_match_flags(arguments);
  for (const std::string flag : {"--matches", "--set-b", "--markdown"}) {
    if (arguments.has(flag)) throw Refusal(flag + " is for comparing scenarios, not recordings");
  }
  const Recording a = accept(load_recording(a_path));
  const Recording b = accept(load_recording(b_path));
  const RecordingComparison comparison = accept(compare_recordings(a, b));
  print(arguments.has("--json") ? to_json(comparison) : to_text(comparison));
  return comparison.difference ? Status::CheckFailed : Status::Fine;
}

Status diff_scenarios(const Arguments& arguments, const std::string& a_path, const std::string& b_path) {
  if (arguments.has("--json") && arguments.has("--markdown"))
    throw Refusal("--json and --markdown would both write to standard output; choose one");
  Arguments a = arguments;
  Arguments b = arguments;
  a.add("SCENARIO", a_path);
  b.add("SCENARIO", b_path);
  for (const std::string& setting : arguments.all("--set-b")) b.add("--set", setting);
  const Scenario first = load(a);
  const Scenario second = load(b);
  DiffOptions options{.seed = seed_of(arguments)};
  options.matches = arguments.whole("--matches", 1, most_matches).value_or(options.matches);
  Progress progress(arguments);
  const ScenarioComparison comparison =
      accept(compare_scenarios(first, second, options, progress.execution()));
  progress.finish();

  print(arguments.has("--json")       ? to_json(comparison)
        : arguments.has("--markdown") ? to_markdown(comparison, report_style(a), report_style(b))
                                      : to_text(comparison, report_style(a), report_style(b)));
  if (comparison.interrupted) return Status::Interrupted;
  return comparison.divergence ? Status::CheckFailed : Status::Fine;
}

Status diff(const Arguments& arguments) {
  const std::string a = arguments.text("A").value_or("");
  const std::string b = arguments.text("B").value_or("");
  return is_recording(a) || is_recording(b) ? diff_recordings(arguments, a, b)
                                            : diff_scenarios(arguments, a, b);
}

}  // namespace

Command diff_command() {
  return {"diff",
          "Show how two scenarios, or two recordings, differ in behaviour",
          {"infinity diff before.yaml after.yaml --markdown",
           "infinity diff duel duel --set-b characters.weaver.lead=1", "infinity diff laptop.rec ci.rec"},
          {{"A", "", "A scenario or a recording", Times::Once},
           {"B", "", "Another of the same kind", Times::Once},
           {"--matches", "N", "How many seeds to play both on (default 1000)"},
           {"--set-b", "PATH=VALUE", "Like --set, for B alone", Times::Any},
           {"--markdown", "", "Print the result as Markdown, for a pull request"}},
          diff};
}

}  // namespace infinity::cli
