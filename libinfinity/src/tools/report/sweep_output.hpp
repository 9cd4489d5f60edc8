#pragma once

#include <string>
#include <string_view>

#include "tools/report/table.hpp"
#include "tools/study/sweep.hpp"

namespace infinity {

std::string sweep_json(const SweepReport& report);

/// A table of every team's win rate, and a plot of `team`'s.
std::string sweep_text(const SweepReport& report, std::string_view team, const Palette& palette);

/// The sentence for a path whose value changed no match.
std::string no_effect_text(std::string_view path);

}  // namespace infinity
