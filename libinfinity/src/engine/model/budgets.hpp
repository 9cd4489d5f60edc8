#pragma once

// Bounds on the two things that a small scenario can make huge: rewind history and shots in flight.

#include <cstddef>
#include <cstdint>

#include "engine/core/time.hpp"
#include "engine/model/action_spec.hpp"

namespace infinity {

struct CharacterType;
struct Model;

/// How a character remembers its past for its rewinds.
struct HistoryPlan {
  std::size_t length = 0;  ///< moments; 0 without a rewind
  Ticks stride = 1;        ///< from one moment to the next
};

/// How many ticks a character's longest rewind goes back; `none` if it has no rewind.
Ticks longest_rewind(const CharacterType& type, const Clock& clock);

/// Every tick that a rewind can reach within the match, or every so many if that exceeds a member's share.
HistoryPlan plan_history(const CharacterType& type, const Model& model);

/// Past this many, the oldest end.
constexpr std::size_t most_shots_in_flight(std::size_t combatants) {
  return 30'000 + 100 * combatants;
}

/// How to take a `cooldown` or `windup` that is an expression: as at load, or as a start in every tick.
enum class Pace : std::uint8_t { Estimated, Fastest };

/// The most shots that an action can fire within so many seconds.
double most_shots_in(const ActionSpec& spec, double seconds, const Clock& clock, Pace pace = Pace::Estimated);

/// The most seconds that a projectile flies.
double longest_flight(const ActionSpec& spec);

}  // namespace infinity
