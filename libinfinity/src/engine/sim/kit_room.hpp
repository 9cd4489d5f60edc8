#pragma once

#include "engine/state/anatomy.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {

/// Reserves room in the state and the scratch for the roster's kits, given the most weapon hits of a tick,
/// and works out the stats that are not stored. Returns about the most events that kits add to a tick.
double prepare_kits(const Model& model, State& state, KitScratch& scratch, double weapon_hits);

}  // namespace infinity
