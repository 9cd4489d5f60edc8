#pragma once

// Plays matches of a study again, for the heat maps and the fights on its page.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "infinity/batch_report.hpp"
#include "tools/replay/recording.hpp"
#include "tools/study/heat_grid.hpp"

namespace infinity {

inline constexpr std::size_t most_shown_matches = 8;

/// A page shows a study's match only up to this many events.
inline constexpr std::size_t most_illustration_events = 25'000;

/// A batch, with the variant of the scenario that it played.
struct PlayedBatch {
  Scenario scenario;
  const BatchReport& report;
  std::vector<std::string> overrides;  ///< that make the variant
};

/// Where combatants stood and died.
struct HeatMaps {
  HeatGrid positions;
  HeatGrid deaths;
  std::uint64_t matches = 0;
  std::shared_ptr<const Model> model;  ///< for the level and the teams
};

struct ShownMatch {
  std::string why;
  MatchId id;
  std::vector<std::string> overrides;
  Recording recording;
  bool is_from_file = false;  ///< its seed alone does not give it again
};

struct IllustrationData {
  HeatMaps heat;
  std::vector<ShownMatch> matches;
  std::optional<BatchReport> batch;  ///< for a study that keeps none of its own
};

/// From the first matches, as many as a budget of ticks allows. The batches share a level and teams.
HeatMaps measure_heat(std::span<const PlayedBatch> batches, const Execution& execution);

/// It is cut short if the execution is stopped.
ShownMatch record_shown(const PlayedBatch& batch, const MatchId& id, std::string why,
                        const Execution& execution);

/// Each of the batch's notable matches, once.
std::vector<ShownMatch> record_worth_watching(const PlayedBatch& batch, const Execution& execution);

}  // namespace infinity
