#include "infinity/run.hpp"

#include "common_flags.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "page_output.hpp"

namespace infinity::cli {
namespace {

/// Writes the log, the trace and the recording as the match is played.
MatchReport play(const Scenario& scenario, RunOptions options, const Arguments& arguments, Outputs& outputs) {
  if (const auto write = outputs.writer("--events"))
    options.on_event = [write](const Event& event) { write(to_json(event)); };
  if (const auto write = outputs.writer("--trace")) {
    write(trace_header());
    options.on_trace = [write](const TraceRow& row) { write(to_csv(row)); };
  }
  options.on_recording = outputs.writer("--record");
  // With no file to remove, Ctrl-C may end the program at once.
  const bool has_files = options.on_event || options.on_trace || options.on_recording || options.page;
  StudyResult<MatchReport> played =
      run_match(scenario, options,
                has_files ? execution(arguments) : Execution{.collision = collision_backend(arguments)});
  outputs.check_writes();
  stop_if_interrupted();
  return accept(std::move(played));
}

Status run(const Arguments& arguments) {
  const Scenario scenario = load(arguments);
  Outputs outputs(arguments, {"--events", "--trace", "--record", "--html"});
  const RunOptions options{.seed = seed_of(arguments),
                           .swapped = arguments.has("--swapped"),
                           .timeline = !arguments.has("--json"),
                           .full = arguments.has("--full"),
                           .page = arguments.has("--html"),
                           .check_rollback = arguments.has("--check-rollback")};
  const MatchReport report = play(scenario, options, arguments, outputs);
  if (const std::optional<Difference>& difference = report.rollback_difference)
    throw Failure(Status::CheckFailed, "after a rollback the match differs at " + to_string(*difference));
  if (options.check_rollback) log_note("every rollback gave the same hashes");
  write_page(outputs, run_command(), arguments,
             [&](const std::string& command) { return to_html(report, {.command = command}); });
  outputs.finish(arguments.has("--json") ? to_json(report.result) : to_text(report, report_style(arguments)));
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
