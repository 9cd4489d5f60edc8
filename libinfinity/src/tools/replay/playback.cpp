#include "tools/replay/playback.hpp"

#include "engine/state/state_hash.hpp"
#include "tools/replay/named_values.hpp"
#include "tools/replay/recorded_host.hpp"
#include "tools/replay/stored_inputs.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity {
namespace {

bool calls_the_host(const Recording& recording) {
  // The facts of a host that owned the world are about a world that is gone.
  return recording.registry && !(recording.host && recording.host->owns_world);
}

Scenario recorded_scenario(const Recording& recording, RecordedHost* host) {
  if (!recording.scenario) throw BadBytes("it is empty");
  if (host == nullptr || calls_the_host(recording))
    return load_stored(*recording.scenario, recording.registry.get());
  const Registry registry = host->registry();
  return load_stored(*recording.scenario, &registry);
}

}  // namespace

Playback::Playback(const Recording& recording, void* user)
    : recording_(recording),
      host_(recording.host ? std::make_shared<RecordedHost>(*recording.host) : nullptr),
      scenario_(recorded_scenario(recording, host_.get())),
      simulation_(host_ && recording.host->owns_world ? Simulation(scenario_.model(), host_->world())
                                                      : Simulation(scenario_.model(), recording.collision)) {
  simulation_.listen(true);
  simulation_.set_user(user);
  simulation_.start(recording.result.seed, recording.result.swapped);
  // What a host answered as the match started is not kept, only the state that came of it.
  const bool lacks_answers =
      host_ && !calls_the_host(recording) && hash_of(simulation_.state()) != recording.frames.at(0).hash;
  if (recording.first_tick == 0 && !lacks_answers) return;
  simulation_.restore(
      decode_state(recording.first_state, recording.scenario->characters, simulation_.model()));
  require_field(simulation_.state().tick == recording.first_tick, "first_tick");
}

bool Playback::done() const {
  return simulation_.over() || simulation_.state().tick >= part_->result.ticks;
}

const Recording::Frame& Playback::next_frame() const {
  return part_->frames[simulation_.state().tick - part_->first_tick + 1];
}

Inputs Playback::next_inputs() const {
  if (done()) return {};
  const State& state = simulation_.state();
  return decode_inputs(next_frame().inputs, recording_.scenario->characters, simulation_.model(), state);
}

void Playback::step() {
  if (done()) return;
  const State& state = simulation_.state();
  const Inputs inputs = next_inputs();
  if (host_) {
    Reports reports = host_->begin_tick(next_frame().answers, simulation_.model(), state, inputs);
    if (simulation_.runs_only_brains()) *simulation_.reports() = std::move(reports);
  }
  // A host may step an endless match past its time limit, so the limit holds only where the recording ended.
  if (state.tick + 1 == part_->result.ticks && !part_->result.reason.empty()) {
    simulation_.step_to_limit(inputs);
  } else {
    simulation_.step(inputs);
  }
}

}  // namespace infinity
