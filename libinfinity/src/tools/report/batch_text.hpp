#pragma once

#include <string>
#include <string_view>

#include "tools/report/table.hpp"
#include "tools/study/batch_report.hpp"

namespace infinity {

/// The first line of a study of several batches: "duel, 5 points, each 1,000 matches from seed 1".
std::string study_title(std::string_view scenario, std::string_view batches, const BatchPlan& plan,
                        bool interrupted, const Palette& palette);

/// `scenario_arguments` is the scenario and the flags that change it, as shell words.
std::string batch_text(const BatchReport& report, std::string_view scenario_arguments,
                       const Palette& palette);

}  // namespace infinity
