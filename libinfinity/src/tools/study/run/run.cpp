#include "infinity/run.hpp"

#include <future>

#include "engine/state/anatomy.hpp"
#include "tools/replay/page_recorder.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"
#include "tools/replay/rollback_check.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/run/timeline.hpp"

namespace infinity {
namespace {

/// About 15 MB. Two minutes of a small match fit in one part.
constexpr std::size_t poses_in_a_part = 150'000;

/// The living, as they stand before a tick.
using TraceRows = std::vector<std::pair<Slot, TraceRow>>;

/// Completes and sends the rows of the tick that has run, and begins those of the next.
void trace_tick(const Simulation& simulation, TraceRows& rows, const RunOptions& options) {
  const State& state = simulation.state();
  for (auto& [slot, row] : rows) {
    row.who = state.roster[slot].name;
    row.state = brain_state_of(simulation.model(), state.roster[slot]).name;
    row.move = simulation.intent(slot).move;
    options.on_trace(row);
  }
  rows.clear();
  const double time = simulation.model().clock.seconds(state.tick);
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    if (self.alive)
      rows.push_back({slot, {state.tick, time, {}, self.body.position, self.body.yaw, self.health}});
  }
}

MatchReport play_one_match(const Scenario& scenario, const RunOptions& options, const Execution& execution) {
  if (options.swapped) check_swappable(scenario.model()->teams.size());
  const std::uint64_t seed = options.seed.value_or(scenario.seed());
  const bool records = options.record || options.on_recording;
  Simulation simulation(scenario.model(), execution.collision);
  simulation.listen(options.timeline || options.on_event || records || options.page);
  const auto user = start_with_user(simulation, execution, seed, options.swapped);

  std::optional<Recorder> recorder;
  if (records) simulation.watch(recorder.emplace(simulation, execution.collision).observer());
  std::optional<PageRecorder> page;
  if (options.page) page.emplace(simulation, execution.collision);
  const auto second_user = options.check_rollback ? user_for(execution, seed, options.swapped) : nullptr;
  std::optional<RollbackCheck> rollback;
  if (options.check_rollback) rollback.emplace(scenario.model(), execution.collision, second_user.get());

  MatchReport report;
  TimelineBuilder timeline(options.full);
  TraceRows rows;
  std::future<std::string> packing;  // a part of the recording, while the match goes on
  while (true) {
    for (const TickEvent& event : simulation.events()) {
      if (options.timeline && TimelineBuilder::wants(event.kind)) timeline.add(simulation.describe(event));
      if (options.on_event) options.on_event(simulation.describe(event));
    }
    if (options.on_trace) trace_tick(simulation, rows, options);
    if (rollback) report.rollback_difference = rollback->check(simulation);
    if (simulation.over() || report.rollback_difference || stopped(execution)) break;
    if (recorder && !options.record && recorder->size() > poses_in_a_part) {
      if (packing.valid()) options.on_recording(packing.get());
      packing = std::async(std::launch::async, write_part, recorder->take_part(simulation), Part::Continued);
    }
    simulation.step_to_limit();
    if (recorder) recorder->add_tick(simulation);
    if (page) page->add_tick(simulation);
  }
  report.result = simulation.result();
  report.timeline = timeline.timeline();
  if (packing.valid()) options.on_recording(packing.get());
  if (recorder) {
    Recording recording = std::move(*recorder).recording(simulation);
    if (options.on_recording) options.on_recording(write_part(recording, Part::Last));
    if (options.record) report.recording = std::move(recording);
  }
  if (page) report.page = std::make_shared<const Recording>(std::move(*page).finish(simulation));
  return report;
}

}  // namespace

StudyResult<MatchReport> run_match(const Scenario& scenario, const RunOptions& options,
                                   const Execution& execution) {
  return guarded_study([&] { return play_one_match(scenario, options, execution); });
}

}  // namespace infinity
