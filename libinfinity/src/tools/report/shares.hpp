#pragma once

#include <string>
#include <vector>

#include "tools/study/statistics.hpp"

namespace infinity {

/// Adds each amount to the sum of its name; a new name goes last.
void add_by_name(std::vector<NamedAmount>& sums, const std::vector<NamedAmount>& amounts);

/// The three largest parts of a whole: "move 61%, damage 30%, idle 8%". It is empty if the whole is nothing.
std::string largest_shares(std::vector<NamedAmount> parts);

}  // namespace infinity
