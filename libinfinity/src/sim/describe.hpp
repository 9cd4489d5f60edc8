#pragma once

// From indices to names: what leaves the simulation.

#include "infinity/event.hpp"
#include "infinity/result.hpp"
#include "model/model.hpp"
#include "state/state.hpp"
#include "state/tick_event.hpp"

namespace infinity {

/// `state` is as tick `tick` left it.
Event describe_event(const Model& model, const State& state, const TickEvent& event, Ticks tick);

MatchResult describe_match(const Model& model, const State& state);

}  // namespace infinity
