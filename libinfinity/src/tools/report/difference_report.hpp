#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/replay/difference.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// `same`, and if not `first_difference`.
void write_difference_fields(JsonWriter& json, const std::optional<Difference>& difference);

/// What a recording is of, and how it ended.
void write_recording_fields(JsonWriter& json, const Recording& recording);

/// "tick 57 (0.95 s), in health of blue1"
std::string place_of(const Difference& difference, int tick_rate);

/// Lines with the two values, if they are known, and the other fields that differ in that tick.
std::string details_of(const Difference& difference, std::string_view first_side,
                       std::string_view second_side);

std::string recordings_json(const Recording& a, const Recording& b,
                            const std::optional<Difference>& difference);

/// Two recordings, called by their paths, and where they part.
std::string recordings_text(std::string_view a_path, const Recording& a, std::string_view b_path,
                            const Recording& b, const std::optional<Difference>& difference);

}  // namespace infinity
