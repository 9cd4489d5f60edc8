#pragma once

// The sorts of parameter that several tasks have.

#include <array>

#include "engine/model/parameter.hpp"

namespace infinity::task {

/// The value of `phase: random`.
inline constexpr double random_phase = -1;

constexpr Parameter weight(std::string_view name, double fallback, std::string_view doc) {
  return {name, Unit::Number, fallback, -1e6, 1e6, doc};
}

constexpr Parameter wave_frequency(std::string_view name, double fallback) {
  return {name, Unit::Number, fallback, 0, 1e4, "radians a second"};
}

constexpr Parameter length_of(std::string_view name, double fallback, std::string_view doc,
                              std::string_view fallback_stat = {}) {
  return {name, Unit::Length, fallback, 0, longest_length, doc, {}, false, fallback_stat};
}

inline constexpr std::array phase_words{Word{"random", random_phase}};

constexpr Parameter wave_phase(double fallback) {
  return {"phase", Unit::Duration, fallback, 0, longest_duration, "added to the state's clock", phase_words};
}

inline constexpr std::array unseen_words{Word{"close_in", 1}, Word{"weave", 0}};

inline constexpr Parameter while_unseen{
    "unseen", Unit::Count, 1, 0, 1, "what it does while it cannot see its target", unseen_words, true};

}  // namespace infinity::task
