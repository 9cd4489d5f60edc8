#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/model/model.hpp"
#include "engine/state/inputs.hpp"
#include "engine/state/state.hpp"

namespace infinity {

/// Empty for a tick without inputs.
std::string encode_inputs(const Inputs& inputs);

/// Inputs that are safe to give to `state`, or BadBytes. `characters` are those of the stored scenario.
Inputs decode_inputs(std::string_view bytes, std::span<const std::string> characters, const Model& model,
                     const State& state);

}  // namespace infinity
