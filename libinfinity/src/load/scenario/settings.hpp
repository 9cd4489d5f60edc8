#pragma once

#include <array>
#include <span>
#include <string_view>

#include "engine/model/model.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// In the order of Mode.
inline constexpr std::array<std::string_view, 3> mode_names{"elimination", "deathmatch", "endless"};

inline constexpr Parameter format_version{"format", Unit::Count, 1, 1, 1, "the version of the file's format"};
inline constexpr Parameter tick_rate{"tick_rate", Unit::Count, 60, 10, 1000, "ticks a second"};

/// The numbers under `match`.
std::span<const Parameter> match_parameters();

/// Checks a scenario's top-level keys, and reads its name, clock, seeds and `match`.
void read_settings(const Node& scenario, Model& model, Reader& reader);

}  // namespace infinity
