#pragma once

// From indices to names: what leaves the simulation.

#include "engine/model/model.hpp"
#include "engine/state/state.hpp"
#include "engine/state/tick_event.hpp"
#include "infinity/event.hpp"
#include "infinity/result.hpp"

namespace infinity {

/// `state` is as tick `tick` left it.
Event describe_event(const Model& model, const State& state, const TickEvent& event, Ticks tick);

MatchResult describe_match(const Model& model, const State& state);

}  // namespace infinity
