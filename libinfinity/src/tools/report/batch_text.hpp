#pragma once

#include <string>
#include <string_view>

#include "infinity/batch_report.hpp"
#include "tools/report/table.hpp"

namespace infinity {

/// The first line of a study of several batches: "duel, 5 points, each 1,000 matches from seed 1".
std::string study_title(std::string_view scenario, std::string_view batches, const BatchPlan& plan,
                        bool interrupted, const Palette& palette);

}  // namespace infinity
