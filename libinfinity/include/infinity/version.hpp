#pragma once

#include <string_view>

namespace infinity {

/// The release, as "major.minor.patch".
std::string_view version();

}  // namespace infinity
