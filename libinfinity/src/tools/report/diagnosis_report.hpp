#pragma once

#include "infinity/diagnose.hpp"

namespace infinity {

/// The command that shows what was seen there.
std::string example_line(std::string_view scenario_arguments, const FindingExample& example, int tick_rate);

}  // namespace infinity
