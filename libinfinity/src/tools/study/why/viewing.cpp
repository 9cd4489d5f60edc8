#include "tools/study/why/viewing.hpp"

#include <fmt/core.h>

#include "engine/state/anatomy.hpp"
#include "engine/state/names.hpp"
#include "engine/state/state_hash.hpp"
#include "load/text/suggestion.hpp"
#include "tools/replay/playback.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

bool advance(const Viewing& viewing) {
  if (viewing.step) return viewing.step();
  if (viewing.simulation.over()) return false;
  viewing.simulation.step_to_limit();
  return true;
}

}  // namespace

Viewing viewing_of(Playback& playback, const Recording& recording) {
  const auto step = [&] {
    if (playback.done()) return false;
    playback.step();
    const State& state = playback.simulation().state();
    if (hash_of(state) != recording.frames[state.tick - recording.first_tick].hash) {
      throw Refusal(fmt::format(
          "from tick {} on, this release does not play the match as it was recorded by release {}",
          state.tick - 1, recording.release));
    }
    return true;
  };
  return {playback.simulation(), step};
}

void watch_ticks(const Viewing& viewing, Ticks first, Ticks last, Observer& observer,
                 const std::function<void()>& after_tick) {
  Simulation& simulation = viewing.simulation;
  const auto next_tick = [&] { return simulation.state().tick; };
  if (next_tick() > first) throw Refusal(fmt::format("the recording begins at tick {}", next_tick()));
  while (next_tick() < first && advance(viewing)) {
  }
  const auto unwatch = [](Simulation* watched) { watched->watch(nullptr); };
  const std::unique_ptr<Simulation, decltype(unwatch)> watched(&simulation, unwatch);
  simulation.watch(&observer);
  while (next_tick() <= last && advance(viewing)) after_tick();
  if (next_tick() > first) return;
  const Clock& clock = simulation.model().clock;
  throw Refusal(fmt::format("the match is over by {}: its last tick is {}, at {}",
                            seconds_text(clock.seconds(first)), next_tick() - 1,
                            seconds_text(clock.seconds(next_tick() - 1))));
}

Protagonist protagonist_of(const Simulation& simulation, std::string_view name) {
  const State& state = simulation.state();
  const Slot slot = find_slot(state, name);
  if (slot == none) {
    Names names;
    for (const Slot other : state.by_name) names.push_back(state.roster[other].name);
    throw Refusal(unknown_name("combatant", name, names));
  }
  const CharacterType& type = type_of(simulation.model(), state.roster[slot]);
  return {simulation.model().name, state.seed, state.swapped, std::string(name), type.name, type.brain.name};
}

}  // namespace infinity
