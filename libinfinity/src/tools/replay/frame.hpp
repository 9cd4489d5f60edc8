#pragma once

#include <span>

#include "engine/collision/collision.hpp"
#include "engine/model/model.hpp"
#include "engine/state/state.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// A frame keeps lengths and angles as whole tenths.
std::int64_t to_tenths(double value);
double from_tenths(std::int64_t tenths);

/// The poses and shots of a state. `who` gives each slot's place among the recording's combatants.
Recording::Frame frame_of(const Model& model, const State& state, std::span<const std::int32_t> who,
                          Collision& collision);

}  // namespace infinity
