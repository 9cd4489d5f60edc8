#pragma once

#include <span>
#include <string_view>

#include "infinity/unit.hpp"

namespace infinity {

/// A word that may stand in place of a number, such as `phase: random`.
struct Word {
  std::string_view word;
  double value = 0;
};

/// Describes one number of a stat block, task or action, for validation, the schema and the manual.
struct Parameter {
  std::string_view name;
  Unit unit = Unit::Number;
  double fallback = 0;  ///< the default, which may lie outside the range to mean "not set"
  double low = 0;       ///< the inclusive range of what a file may say
  double high = 0;
  std::string_view doc;
  std::span<const Word> words;
  bool words_only = false;
  std::string_view fallback_stat;  ///< if set, the default is this stat
};

/// A parameter and where its value is kept.
template <class Owner>
struct Field {
  double Owner::*member;
  Parameter parameter;
};

// The widest ranges. They keep every product of parameters finite and every duration countable.
inline constexpr double longest_duration = 1e7;
inline constexpr double longest_length = 1e6;
inline constexpr double highest_speed = 1e7;
inline constexpr double largest_amount = 1e15;

/// The shortest period of anything that repeats, in seconds: one tick at the highest rate.
inline constexpr double shortest_period = 0.001;

}  // namespace infinity
