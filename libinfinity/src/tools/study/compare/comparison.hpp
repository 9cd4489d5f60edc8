#pragma once

#include <vector>

#include "infinity/scenario.hpp"
#include "tools/study/compare/divergence.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// A figure that each match has.
struct Measure {
  enum class Kind : std::uint8_t { WinRate, DrawRate, Length, TimeInState, ActionUse };

  Kind kind = Kind::WinRate;
  std::string team;
  std::string character;  ///< summed over the team's members of it
  std::string name;       ///< of the state or action

  friend auto operator<=>(const Measure&, const Measure&) = default;
};

/// A measure's mean for a match in each scenario: a share, seconds or starts.
struct MeasureChange {
  Measure measure;
  double first = 0;
  double second = 0;
  double low =
      0;  ///< with `high`, bounds second less first; all the intervals hold together with 95% confidence
  double high = 0;
  bool exceeds_noise = false;
};

struct ScenarioComparison {
  std::string first;
  std::string second;
  std::uint64_t seed = 0;
  std::uint64_t matches = 0;  ///< of each
  bool interrupted = false;
  std::uint64_t differing = 0;           ///< seeds on which they part
  std::optional<Divergence> divergence;  ///< on the first of those
  std::vector<MeasureChange> measures;   ///< sorted; without those of states and actions that neither uses
};

/// Plays both on the same seeds. If they behave alike on average, the chance that any measure is said to
/// exceed noise is at most 5%. Throws a Refusal if there cannot be so many matches.
ScenarioComparison compare_scenarios(const Scenario& first, const Scenario& second, std::uint64_t seed,
                                     std::uint64_t matches, const Execution& execution);

}  // namespace infinity
