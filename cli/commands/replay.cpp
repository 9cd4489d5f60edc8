#include "common_flags.hpp"
#include "infinity/run.hpp"
#include "page_output.hpp"

namespace infinity::cli {
namespace {

Status run_replay(const Arguments& arguments) {
  refuse_match_flags(arguments);
  const std::string path = arguments.text("FILE").value_or("");
  Outputs outputs(arguments, {"--events", "--html"});
  ReplayOptions options{.full = arguments.has("--full")};
  if (const auto write = outputs.writer("--events"))
    options.on_event = [write](const Event& event) { write(to_json(event)); };

  // A page needs all of it at once.
  const Recording whole = arguments.has("--html") ? accept(load_recording(path)) : Recording{};
  StudyResult<ReplayReport> replayed =
      arguments.has("--html") ? replay(whole, options) : replay_file(path, options);
  outputs.check_writes();
  const ReplayReport report = accept(std::move(replayed));
  write_page(outputs, replay_command(), arguments,
             [&](const std::string& command) { return to_html(whole, {.command = command}); });
  outputs.finish(arguments.has("--json") ? to_json(report) : to_text(report, report_style(arguments)));
  return report.difference ? Status::CheckFailed : Status::Fine;
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Show a recorded match, simulate it again and check every tick",
          {"infinity replay fight.rec", "infinity replay fight.rec --events fight.jsonl"},
          {{"FILE", "", "A recording from 'run --record' or from a host", Times::Once},
           {"--events", "FILE", "Write every recorded event as JSON Lines"},
           html_flag,
           {"--full", "", "Leave nothing out of the timeline and the scoreboard"}},
          run_replay};
}

}  // namespace infinity::cli
