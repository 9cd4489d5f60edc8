#pragma once

#include <algorithm>

#include "infinity/diagnose.hpp"

namespace infinity {

/// The command that shows what was seen there.
std::string example_line(std::string_view scenario_arguments, const FindingExample& example,
                         const Diagnosis& diagnosis);

inline std::size_t count_warnings(const Diagnosis& diagnosis) {
  return static_cast<std::size_t>(std::ranges::count(diagnosis.findings, true, &Finding::warning));
}

/// As it is shown: `fault`, `accepted`, `warning` or `note`.
std::string_view shown_grade(const Finding& finding);

}  // namespace infinity
