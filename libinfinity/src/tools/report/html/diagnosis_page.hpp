#pragma once

#include <string>

#include "infinity/scenario.hpp"
#include "tools/study/diagnose/diagnosis.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// The findings with the matches behind them, each brain's coverage, and the charts of a batch of the same
/// seeds. `arguments` is the scenario and the flags that change it, as shell words.
std::string diagnosis_page(const Diagnosis& diagnosis, const Scenario& scenario, const std::string& arguments,
                           const std::string& command, const Execution& execution);

}  // namespace infinity
