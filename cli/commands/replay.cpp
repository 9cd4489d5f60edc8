#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "page_output.hpp"
#include "recording_input.hpp"
#include "tools/replay/bytes.hpp"
#include "tools/report/html/fight_page.hpp"
#include "tools/report/match_json.hpp"
#include "tools/report/replay_report.hpp"

namespace infinity::cli {
namespace {

Status replay(const Arguments& arguments) {
  refuse_match_flags(arguments);
  const std::string path = arguments.text("FILE").value_or("");
  const Recording recording = open_recording(path);
  Verdict verdict;
  try {
    verdict = verify(recording);
  } catch (const BadBytes& fault) {
    throw Refusal(fmt::format("cannot replay {}: {}", path, fault.what()));
  }

  Outputs outputs(arguments, {"--events", "--html"});
  if (OutputFile* file = outputs.file("--events")) {
    for (const Event& event : recording.events) file->write(event_json(event));
  }
  write_page(outputs, replay_command(), arguments,
             [&](const std::string& command) { return fight_page(recording, "replay", command); });
  outputs.finish(arguments.has("--json")
                     ? replay_json(recording, verdict)
                     : replay_text(recording, verdict, arguments.has("--full"), palette()));
  return verdict.difference ? Status::CheckFailed : Status::Fine;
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
          replay};
}

}  // namespace infinity::cli
