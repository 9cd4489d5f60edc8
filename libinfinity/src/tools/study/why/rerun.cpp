#include "tools/study/why/rerun.hpp"

#include <fmt/format.h>

#include "engine/state/anatomy.hpp"
#include "engine/state/names.hpp"
#include "engine/state/state_hash.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"
#include "tools/replay/bytes.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

void play_recorded(const Recording& recording, const auto& play) {
  try {
    play();
  } catch (const BadBytes& fault) {
    throw Refusal(fmt::format("cannot play {}: {}", recording.name, fault.what()));
  }
}

}  // namespace

std::int64_t nearest_tick(double seconds, int tick_rate) {
  return seconds >= 0 && tick_rate > 0 ? (Clock(tick_rate).duration(seconds) + one_tick / 2) / one_tick : -1;
}

Rerun::Rerun(const Scenario& scenario, const WhyOptions& options, const Execution& execution)
    : execution_(execution), simulation_(std::in_place, scenario.model(), execution.collision) {
  if (options.swapped) check_swappable(scenario.model()->teams.size());
  simulation().listen(true);
  user_ = start_with_user(simulation(), execution, options.seed.value_or(scenario.seed()), options.swapped);
}

Rerun::Rerun(const Recording& recording, const WhyOptions& options, const Execution& execution)
    : execution_(execution),
      recording_(&recording),
      user_(user_for(execution, recording.result.seed, recording.result.swapped)) {
  if (options.seed || options.swapped) throw Refusal("a recording has its own seed and sides");
  play_recorded(recording, [&] { playback_.emplace(recording, user_.get()); });
}

bool Rerun::step() {
  if (stopped(execution_)) throw Refusal("the match was stopped before it could be explained");
  if (playback_ ? playback_->done() : simulation().over()) return false;
  if (!playback_) {
    simulation().step_to_limit();
    return true;
  }
  play_recorded(*recording_, [&] { playback_->step(); });
  const State& state = simulation().state();
  if (hash_of(state) == recording_->frames[state.tick - recording_->first_tick].hash) return true;
  throw Refusal(
      fmt::format("from tick {} on, this release does not play the match as it was recorded by release {}",
                  state.tick - 1, recording_->release));
}

void Rerun::observe(Ticks first, Ticks last, Observer& observer, const std::function<void()>& after_tick) {
  if (first < 0 || last < first)
    throw Refusal("ticks count from 0, and an interval cannot end before it begins");
  const auto next_tick = [&] { return simulation().state().tick; };
  if (next_tick() > first) throw Refusal(fmt::format("the recording begins at tick {}", next_tick()));
  while (next_tick() < first && step()) {
  }
  const auto unwatch = [](Simulation* watched) { watched->watch(nullptr); };
  const std::unique_ptr<Simulation, decltype(unwatch)> watched(&simulation(), unwatch);
  simulation().watch(&observer);
  while (next_tick() <= last && step()) after_tick();
  if (next_tick() > first) return;
  const Clock& clock = simulation().model().clock;
  throw Refusal(fmt::format("the match is over by {}: its last tick is {}, at {}",
                            seconds_text(clock.seconds(first)), next_tick() - 1,
                            seconds_text(clock.seconds(next_tick() - 1))));
}

ExplainedCombatant Rerun::combatant(std::string_view name) {
  const State& state = simulation().state();
  const Slot slot = find_slot(state, name);
  if (find_kept_slot(state, name) != none)
    throw Refusal(fmt::format("{} has not yet appeared by {}", in_quotes(name),
                              seconds_text(simulation().model().clock.seconds(state.tick - 1))));
  if (slot == none) {
    Names names;
    for (const Slot other : state.by_name) names.push_back(state.roster[other].name);
    throw Refusal(unknown_name("combatant", name, names));
  }
  const CharacterType& type = type_of(simulation().model(), state.roster[slot]);
  return {simulation().model().name, state.seed, state.swapped,
          std::string(name),         type.name,  type.brain.name};
}

}  // namespace infinity
