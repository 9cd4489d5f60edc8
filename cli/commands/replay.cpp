#include "common_flags.hpp"
#include "infinity/run.hpp"
#include "page_output.hpp"

namespace infinity::cli {
namespace {

Status run_replay(const Arguments& arguments) {
  refuse_match_flags(arguments);
  const Recording recording = accept(load_recording(arguments.text("FILE").value_or("")));
  const ReplayReport report = accept(replay(recording, {.full = arguments.has("--full")}));

  Outputs outputs(arguments, {"--events", "--html"});
  if (OutputFile* file = outputs.file("--events")) {
    for (const Event& event : recording.events) file->write(to_json(event));
  }
  write_page(outputs, replay_command(), arguments,
             [&](const std::string& command) { return to_html(recording, {.command = command}); });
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
