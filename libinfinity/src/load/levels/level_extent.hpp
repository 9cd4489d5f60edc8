#pragma once

#include "load/levels/geometry.hpp"
#include "load/levels/level_file.hpp"

namespace infinity {

/// Nothing for the empty geometry of a file that did not load.
std::optional<LevelSummary> summary_of(const LoadedLevel& level, const LevelFile& file);

/// Reports a level that does not fit the world as a `misfit`, and warns of one whose `scale` or `up` looks
/// wrong.
void check_extent(const LoadedLevel& level, const LevelFile& file, Severity misfit, Diagnostics& diagnostics);

}  // namespace infinity
