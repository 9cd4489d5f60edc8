#pragma once

#include "engine/sim/workspace.hpp"
#include "engine/state/inputs.hpp"

namespace infinity {

/// Runs one tick of a match that is not over.
void step(const Model& model, State& state, Workspace& workspace, const Inputs& inputs);

}  // namespace infinity
