#pragma once

#include <array>

#include "tools/report/table.hpp"
#include "tools/study/compare/comparison.hpp"

namespace infinity {

/// For each of the two scenarios: it and the flags that change it, as shell words.
using ComparedArguments = std::array<std::string, 2>;

std::string comparison_text(const ScenarioComparison& comparison, const ComparedArguments& arguments,
                            const Palette& palette);
std::string comparison_markdown(const ScenarioComparison& comparison, const ComparedArguments& arguments);
std::string comparison_json(const ScenarioComparison& comparison);

}  // namespace infinity
