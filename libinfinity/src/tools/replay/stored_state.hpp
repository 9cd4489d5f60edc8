#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/model/model.hpp"
#include "engine/state/state.hpp"

namespace infinity {

std::string encode_state(const State& state);

/// A state that is safe to step with `model`, or BadBytes. `characters` are those of the stored scenario. A
/// field that the bytes lack is as in a combatant that has just joined.
State decode_state(std::string_view bytes, std::span<const std::string> characters, const Model& model);

}  // namespace infinity
