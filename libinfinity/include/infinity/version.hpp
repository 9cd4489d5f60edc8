#pragma once

#include <string_view>

namespace infinity {

/// The release, as "major.minor.patch".
std::string_view version();

/// Grows whenever a scenario and seed give another fight than before.
int simulation_version();

}  // namespace infinity
