#pragma once

#include <algorithm>
#include <list>

#include "engine/sim/event_ledger.hpp"
#include "engine/sim/handle_table.hpp"
#include "engine/sim/input_check.hpp"
#include "engine/sim/recording_sink.hpp"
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
  HandleTable handle_table;
  std::unique_ptr<EventLedger> ledger = options.rollback_ticks > 0 ? std::make_unique<EventLedger>()
                                                                   : nullptr;

  InputCheck input_check() { return {simulation, inputs, refused}; }
  const HandleTable& handles() { return handle_table.update(simulation.state()); }

  void start(std::uint64_t seed, bool swapped) {
    undelivered.clear();
    simulation.listen(true);
    simulation.start(seed, swapped);
    collect();
  }

  void drop_inputs() {
    inputs.removals.clear();
    inputs.arrivals.clear();
    inputs.commands.clear();
    inputs.damage.clear();
    inputs.boxes.clear();
  }

  /// Call when the state has changed other than by a tick.
  void jumped() {
    drop_inputs();
    handle_table.outdate();
    if (recorder) recorder->jumped(simulation, options);
  }

  void restore(const State& state) {
    // A reload leaves events that belong to the tick before it, which a rollback cannot pass.
    if (state.tick != simulation.state().tick) undelivered.clear();
    simulation.restore(state);
    // Before the first tick the spawns are still to be delivered, and only starting again logs them.
    if (state.tick == 0) start(state.seed, state.swapped);
    jumped();
  }

  /// Leaves in `undelivered` what subscribers have not heard.
  void consult_ledger() {
    const Ticks now = simulation.state().tick;
    const Ticks end = simulation.over() ? never : now;
    if (muted) {
      ledger->confirm(end);
    } else {
      ledger->reconcile(undelivered, end);
    }
    ledger->forget_before(now - options.rollback_ticks);
  }

  void collect() {
    for (const TickEvent& event : simulation.events()) {
      // The host starts actions itself, so only a recording hears of them.
      if (event.kind == EventKind::Action && simulation.runs_only_brains()) continue;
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
    if (!inputs.removals.empty()) handle_table.outdate();
    drop_inputs();
    if (!muted) collect();
    if (ledger) consult_ledger();
    if (muted) return undelivered.clear();
    notify();
  }

  void subscribe(std::optional<EventKind> kind, Subscriber subscriber) {
    if (subscriber) subscriptions.push_back({kind, std::move(subscriber)});
  }
};

}  // namespace infinity
