#pragma once

#include <array>
#include <string_view>

#include "model/model.hpp"
#include "scenario/reader.hpp"

namespace infinity {

/// In the order of Mode.
inline constexpr std::array<std::string_view, 3> mode_names{"elimination", "deathmatch", "endless"};

/// Checks a scenario's top-level keys, and reads its name, clock, seeds and `match`.
void read_settings(const Node& scenario, Model& model, Reader& reader);

}  // namespace infinity
