#pragma once

// What the pages of all studies share: heat maps and embedded matches, both of which play matches again.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/model/model.hpp"
#include "tools/report/html/fight_page.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/plan.hpp"

namespace infinity {

/// A scenario that a study played.
struct Played {
  std::shared_ptr<const Model> model;
  std::string arguments;  ///< the scenario and the flags that change it, as shell words
  BatchPlan plan;
  std::uint64_t matches = 0;  ///< how many of the plan's
  std::int64_t ticks = 0;     ///< in all of them
};

/// A page embeds no more matches than this.
inline constexpr std::size_t most_embedded_fights = 8;

PageHeading study_heading(std::string_view kind, const Model& model, std::string summary,
                          std::string command);

/// Where combatants stood and died in the first matches, as many as a budget of ticks allows. The scenarios
/// share a level and teams.
void add_heat_maps(Page& page, std::span<const Played> played, const Execution& execution);

/// It is cut short if the execution is stopped.
EmbeddedFight add_match(Page& page, const Played& played, const MatchId& match, std::string_view why,
                        const Execution& execution);

}  // namespace infinity
