#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/report/html/study_page.hpp"

namespace infinity {

struct RateRow {
  std::string label;
  std::string team;  ///< whose colour it takes; may be empty
  Rate rate;
};

void add_rates(Page& page, std::string_view title, std::string_view note, std::span<const RateRow> rows);

/// The spread of match lengths.
void add_lengths(Page& page, const TickCounts& counts, Clock clock, std::uint64_t cut_short);

/// Damage by action and time in states. Combatants of one team and character share a row.
void add_combatant_charts(Page& page, std::span<const CombatantMeans> combatants);

void add_batch_charts(Page& page, const BatchReport& report);

/// The heat maps, then the matches.
void add_illustrations(Page& page, const Illustrations& illustrations, const std::string& words);

}  // namespace infinity
