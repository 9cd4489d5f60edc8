#pragma once

#include <span>
#include <string>

#include "load/scenario/shared_load.hpp"

namespace infinity {

/// YAML that loads as the scenario does, with its own overrides and then `overrides`. It includes the file
/// `base`, and says only what differs. Without a `base` it has all that the scenario's files had.
std::string changed_scenario(const LoadedParts& parts, std::span<const std::string> overrides,
                             const std::string& base, Diagnostics& diagnostics);

}  // namespace infinity
