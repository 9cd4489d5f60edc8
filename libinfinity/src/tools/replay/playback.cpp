#include "tools/replay/playback.hpp"

#include "tools/replay/named_values.hpp"
#include "tools/replay/stored_inputs.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity {
namespace {

const StoredScenario& stored_scenario_of(const Recording& recording) {
  if (!recording.scenario) throw BadBytes("it is empty");
  return *recording.scenario;
}

}  // namespace

Playback::Playback(const Recording& recording, void* user)
    : recording_(recording),
      scenario_(load_stored(stored_scenario_of(recording), recording.registry.get())),
      simulation_(scenario_.model(), recording.collision) {
  simulation_.listen(true);
  simulation_.set_user(user);
  simulation_.start(recording.result.seed, recording.result.swapped);
  if (recording.first_tick == 0) return;
  simulation_.restore(
      decode_state(recording.first_state, recording.scenario->characters, simulation_.model()));
  require_field(simulation_.state().tick == recording.first_tick, "first_tick");
}

bool Playback::done() const {
  return simulation_.over() || simulation_.state().tick >= recording_.result.ticks;
}

Inputs Playback::next_inputs() const {
  if (done()) return {};
  const State& state = simulation_.state();
  return decode_inputs(recording_.frames[state.tick - recording_.first_tick + 1].inputs,
                       recording_.scenario->characters, simulation_.model(), state);
}

void Playback::step() {
  if (done()) return;
  // A host may step an endless match past its time limit, so the limit holds only where the recording ended.
  const bool ends =
      simulation_.state().tick + 1 == recording_.result.ticks && !recording_.result.reason.empty();
  if (ends) {
    simulation_.step_to_limit(next_inputs());
  } else {
    simulation_.step(next_inputs());
  }
}

}  // namespace infinity
