#pragma once

#include "engine/sim/workspace.hpp"
#include "engine/state/inputs.hpp"

namespace infinity {

/// Resets the state to the start of a match, with the members spawned who do not enter later.
void start_match(const Model& model, State& state, Workspace& workspace, std::uint64_t seed, bool swapped);

/// Applies a host's removals, arrivals, boxes, poses and damage. Its commands are for the Decide step.
void apply_inputs(World& world, Workspace& workspace, const Inputs& inputs);

}  // namespace infinity
