#pragma once

#include <string_view>

#include "tools/replay/bytes.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// Simulates nothing, and gives a recording whose every index is in range. It throws BadBytes, whose message
/// reads on from "cannot read FILE: ".
Recording read_recording(std::string_view bytes);

/// Whether the first bytes of a file, 8 being enough, are those of a recording.
bool looks_like_recording(std::string_view first_bytes);

}  // namespace infinity
