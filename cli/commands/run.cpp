#include <functional>

#include "common_flags.hpp"
#include "console.hpp"
#include "engine/sim/simulation.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"
#include "tools/replay/rollback_check.hpp"
#include "tools/report/difference_report.hpp"
#include "tools/report/html/fight_page.hpp"
#include "tools/report/match_json.hpp"
#include "tools/report/match_text.hpp"
#include "tools/report/trace_csv.hpp"

namespace infinity::cli {
namespace {

/// Looks at the match after its start and after every tick.
using Sink = std::function<void(const Simulation&)>;

Sink event_log_sink(OutputFile& file) {
  return [&file](const Simulation& simulation) {
    for (const TickEvent& event : simulation.events()) file.write(event_json(simulation.describe(event)));
  };
}

Sink trace_sink(OutputFile& file) {
  return [&file, trace = TraceCsv()](const Simulation& simulation) mutable {
    file.write(trace.rows(simulation));
  };
}

Sink timeline_sink(Timeline& timeline) {
  return [&timeline](const Simulation& simulation) {
    for (const TickEvent& event : simulation.events())
      if (Timeline::wants(event.kind)) timeline.add(simulation.describe(event));
  };
}

template <class AnyRecorder>
Sink recorder_sink(std::optional<AnyRecorder>& recorder, CollisionBackend collision) {
  return [&recorder, collision](const Simulation& simulation) {
    if (recorder) return recorder->add_tick(simulation);
    recorder.emplace(simulation, collision);
  };
}

Sink rollback_sink(RollbackCheck& rollback) {
  return [&rollback](const Simulation& simulation) {
    if (const auto difference = rollback.check(simulation)) {
      throw Failure(Status::CheckFailed, "after a rollback the match differs at " +
                                             place_of(*difference, simulation.model().clock.tick_rate()));
    }
  };
}

void play(Simulation& simulation, const std::vector<Sink>& sinks) {
  for (;; simulation.step_to_limit()) {
    for (const Sink& sink : sinks) sink(simulation);
    stop_if_interrupted();
    if (simulation.over()) return;
  }
}

Status run(const Arguments& arguments) {
  const Scenario scenario = load(arguments);
  if (arguments.has("--swapped")) check_swappable(scenario.model()->teams.size());
  Outputs outputs(arguments, {"--events", "--trace", "--record", "--html"});
  const bool json = arguments.has("--json");
  const bool full = arguments.has("--full");

  Timeline timeline(full);
  std::vector<Sink> sinks;
  if (!json) sinks.push_back(timeline_sink(timeline));
  if (OutputFile* file = outputs.file("--events")) sinks.push_back(event_log_sink(*file));
  if (OutputFile* file = outputs.file("--trace")) sinks.push_back(trace_sink(*file));
  const CollisionBackend collision = collision_backend(arguments);
  std::optional<Recorder> recorder;
  if (arguments.has("--record")) sinks.push_back(recorder_sink(recorder, collision));
  std::optional<PageRecorder> shown;
  if (arguments.has("--html")) sinks.push_back(recorder_sink(shown, collision));
  std::optional<RollbackCheck> rollback;
  if (arguments.has("--check-rollback"))
    sinks.push_back(rollback_sink(rollback.emplace(scenario.model(), collision)));

  Simulation simulation(scenario.model(), collision);
  simulation.listen(!sinks.empty());
  simulation.start(first_seed(arguments, scenario), arguments.has("--swapped"));
  play(simulation, sinks);
  if (rollback) log_note("every rollback gave the same hashes");
  if (OutputFile* file = outputs.file("--record"))
    file->write(write_recording(std::move(*recorder).recording(simulation)));

  write_page(outputs, run_command(), arguments, [&](const std::string& command) {
    return fight_page(std::move(*shown).finish(simulation), "run", command);
  });
  const MatchResult result = simulation.result();
  outputs.finish(json ? match_json(result) : match_text(result, timeline, full, palette()));
  return Status::Fine;
}

}  // namespace

Command run_command() {
  return {"run",
          "Play one match: a timeline of kills and AI states, then the scoreboard",
          {"infinity run showdown", "infinity run duel --seed 7 --events duel.jsonl --trace duel.csv"},
          {scenario_argument,
           {"--events", "FILE", "Write every event as JSON Lines"},
           {"--trace", "FILE", "Write each combatant's place, state and move input in every tick as CSV"},
           {"--record", "FILE", "Write a recording, for 'replay' and 'diff'"},
           html_flag,
           {"--check-rollback", "", "After every tick, go back 8 ticks, play them again and compare"},
           {"--swapped", "", "Let the two teams exchange sides"},
           {"--full", "", "Leave nothing out of the timeline and the scoreboard"}},
          run};
}

}  // namespace infinity::cli
