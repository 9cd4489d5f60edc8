#pragma once

// The pages of the studies that play a batch for each of several variants of a scenario.

#include <string>
#include <string_view>

#include "tools/study/balance.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/sweep.hpp"

namespace infinity {

struct StudyOrigin {
  Variants variants;
  std::string arguments;  ///< the scenario and the flags that change it, as shell words
  std::string command;    ///< that makes the page again
  Execution execution;
};

std::string matrix_page(const MatrixReport& report, const StudyOrigin& origin);

/// With several axes it draws only `team`, as a curve for each combination of the later axes.
std::string sweep_page(const SweepReport& report, std::string_view team, const StudyOrigin& origin);

std::string balance_page(const BalanceReport& report, const StudyOrigin& origin);

}  // namespace infinity
