#pragma once

// The keys of an action that are more than one number.

#include <cstdint>

#include "engine/model/expression.hpp"

namespace infinity {

/// The numbers of an action that are expressions. One without code is unused, as the number is a constant.
struct LiveNumbers {
  Expression cooldown;
  Expression windup;
  Expression damage;
  Expression heal;
  Expression range;
};

struct Crit {
  Expression chance;
  Expression times{.constant = 2};
};

/// Full damage up to `from` cm, and the share `min` beyond `to`.
struct FalloffCurve {
  double from = 0;
  double to = 0;
  double min = 1;
};

struct Burst {
  std::int32_t count = 1;
  double every = 0;
};

enum class AreaPlace : std::uint8_t { Self, Target };

enum class Affects : std::uint8_t { Enemies, Allies, All };

/// How far ahead of its user's axis the middle of a barrier stands, in cm.
inline constexpr double barrier_distance = 100;

/// The most lasting areas or barriers of one action of one combatant. One more ends the oldest.
inline constexpr int most_placed = 32;

}  // namespace infinity
