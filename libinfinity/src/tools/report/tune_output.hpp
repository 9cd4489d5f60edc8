#pragma once

#include <string>
#include <vector>

#include "infinity/tune.hpp"

namespace infinity {

/// The headline, and then what stands in the way.
std::vector<std::string> tune_verdict(const TuneReport& report);

/// A heading, and then a row of text for each dial that changed.
std::vector<std::vector<std::string>> tune_changes(const TuneReport& report);

}  // namespace infinity
