#pragma once

#include <string>
#include <string_view>

#include "report/table.hpp"
#include "study/batch_report.hpp"

namespace infinity {

/// `scenario_arguments` is the scenario and the flags that change it, as shell words.
std::string batch_text(const BatchReport& report, std::string_view scenario_arguments,
                       const Palette& palette);

}  // namespace infinity
