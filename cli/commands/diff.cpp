#include "common_flags.hpp"
#include "console.hpp"
#include "recording_input.hpp"
#include "report/difference_report.hpp"

namespace infinity::cli {
namespace {

Status diff_recordings(const Arguments& arguments, const std::string& a_path, const std::string& b_path) {
  refuse_match_flags(arguments);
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
  throw Refusal("neither " + a + " nor " + b + " is a recording");
}

}  // namespace

Command diff_command() {
  return {"diff",
          "Find where two recordings first differ",
          {"infinity diff laptop.rec ci.rec"},
          {{"A", "", "A recording", Times::Once}, {"B", "", "Another", Times::Once}},
          diff};
}

}  // namespace infinity::cli
