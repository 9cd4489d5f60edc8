#pragma once

#include "tools/report/table.hpp"
#include "tools/study/why/moment.hpp"
#include "tools/study/why/stretch.hpp"

namespace infinity {

std::string why_text(const MomentExplanation& moment, const Palette& palette);
std::string why_text(const StretchExplanation& stretch, const Palette& palette);

std::string why_json(const MomentExplanation& moment);
std::string why_json(const StretchExplanation& stretch);

/// The command that explains one tick of a match. `scenario_arguments` are shell words.
std::string why_line(std::string_view scenario_arguments, std::uint64_t seed, std::string_view who,
                     Ticks tick);

/// The same for the ticks from one time to another, in seconds.
std::string why_over_line(std::string_view scenario_arguments, std::uint64_t seed, std::string_view who,
                          double from, double to);

}  // namespace infinity
