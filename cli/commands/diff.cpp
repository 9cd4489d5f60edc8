#include "common_flags.hpp"
#include "console.hpp"
#include "recording_input.hpp"
#include "scenario_diff.hpp"
#include "tools/report/difference_report.hpp"

namespace infinity::cli {
namespace {

Status diff_recordings(const Arguments& arguments, const std::string& a_path, const std::string& b_path) {
  refuse_match_flags(arguments);
  for (const std::string flag : {"--matches", "--set-b", "--markdown"}) {
    if (arguments.has(flag)) throw Refusal(flag + " is for comparing scenarios, not recordings");
  }
  const Recording a = open_recording(a_path);
  const Recording b = open_recording(b_path);
  const std::optional<Difference> difference = first_difference(a, b);
  print(arguments.has("--json") ? recordings_json(a, b, difference)
                                : recordings_text(a_path, a, b_path, b, difference));
  return difference ? Status::CheckFailed : Status::Fine;
}

Status diff(const Arguments& arguments) {
  const std::string a = arguments.text("A").value_or("");
  const std::string b = arguments.text("B").value_or("");
  if (is_recording(a) || is_recording(b)) return diff_recordings(arguments, a, b);
  return diff_scenarios(arguments);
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
