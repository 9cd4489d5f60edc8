#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/vector.hpp"
#include "engine/model/budgets.hpp"
#include "engine/model/parameter.hpp"

namespace infinity {

/// A character's `perception`.
struct Perception {
  double memory = 0;
  double hearing = 0;
  double share = 0;
  double every = 0;
};

inline constexpr auto perception_fields = std::to_array<Field<Perception>>({
    {&Perception::memory,
     {"memory", Unit::Duration, 8, 0, longest_duration, "how long it remembers an enemy or a sound"}},
    {&Perception::hearing,
     {"hearing", Unit::Length, 0, 0, longest_length, "how far it hears an action whose `noise` is 1"}},
    {&Perception::share,
     {"share", Unit::Length, 0, 0, longest_length, "it senses what a teammate this near sees"}},
    {&Perception::every, {"every", Unit::Duration, 0.1, shortest_period, 60, "time between looks"}},
});

/// The enemies that one combatant can keep in mind.
inline constexpr std::size_t most_beliefs = 16;

inline constexpr double longest_reaction = 5;  ///< seconds
inline constexpr double loudest_noise = 1000;

/// How a character senses, and what it must remember for that.
struct SenseSpec {
  std::optional<Perception> perception;
  std::uint8_t sight_points = 0;  ///< a bit for each BodyPart; 0 if the key is not given
  HistoryPlan trail;              ///< of its target's path; empty if it never has a `reaction_time`
  bool keeps_home = false;        ///< its brain has `go_to: home`

  bool is_used() const { return perception || sight_points != 0 || trail.length > 0; }
};

}  // namespace infinity
