#pragma once

#include <algorithm>
#include <list>

#include "engine/sim/recording_sink.hpp"
#include "engine/sim/refused_input.hpp"
#include "engine/sim/simulation.hpp"
#include "infinity/match.hpp"

namespace infinity {

Simulation simulation_of(const Scenario& scenario, const MatchOptions& options);

struct Match::Parts {
  struct Subscription {
    std::optional<EventKind> kind;
    Subscriber call;
  };

  Scenario scenario;
  MatchOptions options;
  Simulation simulation = simulation_of(scenario, options);
  Inputs inputs;
  RefusedInput refused;
  std::list<Subscription> subscriptions;  ///< a list, because a subscriber may subscribe another
  std::vector<Event> undelivered;
  bool notifying = false;
  bool muted = false;
  std::unique_ptr<RecordingSink> recorder;

  void start(std::uint64_t seed, bool swapped) {
    simulation.listen(true);
    simulation.start(seed, swapped);
    collect();
  }

  void drop_inputs() {
    inputs.removals.clear();
    inputs.arrivals.clear();
    inputs.commands.clear();
    inputs.damage.clear();
  }

  void restore(const State& state) {
    drop_inputs();
    undelivered.clear();
    simulation.restore(state);
    // Before the first tick the spawns are still to be delivered, and only starting again logs them.
    if (state.tick == 0) start(state.seed, state.swapped);
    if (recorder) recorder->jumped(simulation, options);
  }

  void collect() {
    for (const TickEvent& event : simulation.events()) {
      const auto wants = [&](const Subscription& s) { return !s.kind || s.kind == event.kind; };
      const bool is_opening = simulation.state().tick == 0;
      if (is_opening || std::any_of(subscriptions.begin(), subscriptions.end(), wants)) {
        undelivered.push_back(simulation.describe(event));
      }
    }
  }

  void notify() {
    notifying = true;
    for (const Event& event : undelivered) {
      for (const Subscription& subscription : subscriptions) {
        if (!subscription.kind || subscription.kind == event.kind) subscription.call(event);
      }
    }
    undelivered.clear();
    notifying = false;
  }

  void tick(void (Simulation::*step)(const Inputs&)) {
    if (notifying) return;
    const bool is_recorded = recorder && !simulation.over();
    simulation.listen(is_recorded || (!muted && !subscriptions.empty()));
    (simulation.*step)(inputs);
    if (is_recorded) recorder->stepped(simulation, inputs);
    drop_inputs();
    if (muted) return undelivered.clear();
    collect();
    notify();
  }

  void subscribe(std::optional<EventKind> kind, Subscriber subscriber) {
    if (subscriber) subscriptions.push_back({kind, std::move(subscriber)});
  }
};

}  // namespace infinity
