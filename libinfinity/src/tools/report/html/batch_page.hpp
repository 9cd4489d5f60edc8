#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/report/html/study_page.hpp"
#include "tools/study/batch_report.hpp"

namespace infinity {

struct RateRow {
  std::string label;
  std::string team;  ///< whose colour it takes; may be empty
  Rate rate;
};

void add_rates(Page& page, std::string_view title, std::string_view note, std::span<const RateRow> rows);

/// The spread of match lengths.
void add_lengths(Page& page, const TickCounts& counts, Clock clock);

/// Damage by action and time in states. Combatants of one team and character share a row.
void add_conduct(Page& page, std::span<const CombatantMeans> combatants);

void add_batch_charts(Page& page, const BatchReport& report, const Played& played,
                      const Execution& execution);

void add_worth_watching(Page& page, const BatchReport& report, const Played& played,
                        const Execution& execution);

Played played_in(const BatchReport& report, const Scenario& scenario, std::string arguments);

std::string batch_page(const BatchReport& report, const Played& played, std::string command,
                       const Execution& execution);

}  // namespace infinity
