#pragma once

#include <string>

#include "infinity/result.hpp"
#include "tools/report/timeline.hpp"

namespace infinity {

/// A match for a person: its timeline, its outcome, and the scoreboard, ranked by kills, then fewer deaths,
/// then name. Without `everyone`, a crowd's scoreboard ends after its best.
std::string match_text(const MatchResult& result, const Timeline& timeline, bool everyone,
                       const Palette& palette);

}  // namespace infinity
