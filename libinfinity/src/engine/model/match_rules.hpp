#pragma once

#include <cstdint>
#include <span>

#include "engine/model/parameter.hpp"

namespace infinity {

enum class Mode : std::uint8_t { Elimination, Deathmatch, Endless };

/// A scenario's `match`. `match_fields()` gives each key's unit and range.
struct MatchRules {
  Mode mode = Mode::Elimination;
  double time_limit = 120;
  int score_limit = 0;  ///< 0 for no limit
  double respawn = 4;
  double spawn_protection = 3;
  bool friendly_fire = false;
  double gravity = 980;
  double fall_credit = 5;
};

std::span<const Field<MatchRules>> match_fields();

}  // namespace infinity
