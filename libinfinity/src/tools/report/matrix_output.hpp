#pragma once

#include <string>
#include <vector>

#include "infinity/matchups.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// A line for each of the first few: "a beats b beats c beats a".
std::vector<std::string> cycle_lines(const MatrixReport& report, const std::vector<Cycle>& cycles);

void write_cycles(JsonWriter& json, const MatrixReport& report, const std::vector<Cycle>& cycles);

}  // namespace infinity
