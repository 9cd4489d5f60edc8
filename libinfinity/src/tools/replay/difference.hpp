#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state/state.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

struct DifferingField {
  std::string who;  ///< empty for a field of the match
  std::string field;

  friend bool operator==(const DifferingField&, const DifferingField&) = default;
};

/// Where two matches part.
struct Difference {
  std::int64_t tick = 0;  ///< the one that made them differ; 0 also if they began differently

  /// At least one. Combatants come before the match, fields go in the order of State, and then names decide.
  /// Besides those of `marked_fields`: `present` for a combatant that only one match has, `ticks` if one
  /// recording merely covers more, and `hash` if no mark shows the difference.
  std::vector<DifferingField> fields;

  /// The first field on either side, for a person, if the frames show it.
  std::optional<std::pair<std::string, std::string>> values;
};

/// Nothing if they are the same fight. Of recordings by two releases it compares the fields that both have.
/// It throws BadBytes.
std::optional<Difference> first_difference(const Recording& a, const Recording& b);

/// Of two states with different hashes, after the same number of ticks.
Difference difference_between(const State& a, const State& b);

struct Verdict {
  bool simulated = false;  ///< not if it is from another version of the simulation, or needs its host
  std::optional<Difference> difference;  ///< with the recorded side first
};

/// Simulates the recording again and compares every tick. It throws BadBytes.
Verdict verify(const Recording& recording);

}  // namespace infinity
