#pragma once

#include "engine/state/state.hpp"
#include "infinity/why.hpp"

namespace infinity {

struct Model;

/// A combatant's pools and effects, its own stats, and the stats that its effects change.
KitReading explain_kit(const Model& model, const State& state, const Combatant& self);

}  // namespace infinity
