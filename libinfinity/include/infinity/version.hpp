#pragma once

#include <string_view>

#include "infinity/export.h"

namespace infinity {

/// The release, as "major.minor.patch".
INFINITY_API std::string_view version();

/// Grows whenever a scenario and seed give another fight than before.
INFINITY_API int simulation_version();

}  // namespace infinity
