#pragma once

#include "sim/workspace.hpp"
#include "state/inputs.hpp"

namespace infinity {

/// Runs one tick of a match that is not over.
void step(const Model& model, State& state, Workspace& workspace, const Inputs& inputs);

}  // namespace infinity
