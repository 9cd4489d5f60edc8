#pragma once

// `infinity diff`: how two scenarios, or two recordings, differ in behaviour.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "infinity/recording.hpp"
#include "infinity/study.hpp"

namespace infinity {

struct DiffOptions {
  std::optional<std::uint64_t> seed;  ///< of the first match; without it, the first scenario's
  std::uint64_t matches = 1000;       ///< of each scenario
};

/// Where two matches of different scenarios first behave differently.
struct Divergence {
  std::uint64_t seed = 0;
  std::int64_t tick = 0;
  double time = 0;
  std::string who;  ///< empty if it is the match as a whole
  std::string field;
  std::string first;  ///< the field's value in each
  std::string second;
};

/// A figure that each match has.
struct Measure {
  /// Later releases may add kinds.
  enum class Kind : std::uint8_t { WinRate, DrawRate, Length, TimeInState, ActionUse };

  Kind kind = Kind::WinRate;
  std::string team;
  std::string character;  ///< summed over the team's combatants of it
  std::string name;       ///< of the state or action

  friend auto operator<=>(const Measure&, const Measure&) = default;
};

/// A measure's mean for a match in each scenario: a share, seconds or starts.
struct MeasureChange {
  Measure measure;
  double first = 0;
  double second = 0;

  /// These bound `second - first`. The intervals of all measures hold together with 95% confidence.
  double low = 0;
  double high = 0;

  bool exceeds_noise = false;
};

struct ScenarioComparison {
  std::string first;  ///< the scenarios' names
  std::string second;
  std::uint64_t seed = 0;
  std::uint64_t matches = 0;  ///< of each
  bool interrupted = false;
  std::uint64_t differing = 0;           ///< seeds on which they diverge
  std::optional<Divergence> divergence;  ///< on the first of those
  std::vector<MeasureChange> measures;   ///< sorted; without those of states and actions that neither uses
};

/// Plays both on the same seeds, each match with its own `user`. If they behave alike on average, the chance
/// that any measure is said to exceed noise is at most 5%.
INFINITY_API StudyResult<ScenarioComparison> compare_scenarios(const Scenario& first, const Scenario& second,
                                                               const DiffOptions& options = {},
                                                               const Execution& execution = {});

// `second` gives the second scenario's `scenario_words`.

INFINITY_API std::string to_text(const ScenarioComparison& comparison, const ReportStyle& style = {},
                                 const ReportStyle& second = {});
INFINITY_API std::string to_markdown(const ScenarioComparison& comparison, const ReportStyle& style = {},
                                     const ReportStyle& second = {});
INFINITY_API std::string to_json(const ScenarioComparison& comparison, const ReportStyle& style = {});

struct RecordingComparison {
  RecordingSummary first;
  RecordingSummary second;
  std::optional<Difference> difference;  ///< absent if they are the same fight
};

/// Simulates nothing. Of recordings by two releases it compares the fields that both have.
INFINITY_API StudyResult<RecordingComparison> compare_recordings(const Recording& first,
                                                                 const Recording& second);

INFINITY_API std::string to_text(const RecordingComparison& comparison, const ReportStyle& style = {});
INFINITY_API std::string to_json(const RecordingComparison& comparison, const ReportStyle& style = {});

}  // namespace infinity
