#pragma once

// Reads the value of `--vary`. A fault is thrown as a Refusal.

#include <cstddef>
#include <string>
#include <string_view>

#include "infinity/matchups.hpp"

namespace infinity {

inline constexpr std::size_t most_sweep_points = 10'000;

/// `PATH=FROM:TO:STEP` or `PATH=A,B,C`.
SweepAxis parse_axis(std::string_view text);

/// `PATH=FROM:TO`.
SearchRange parse_search_range(std::string_view text);

/// A number as a scenario would have it: 2.5m.
std::string value_text(double number, std::string_view unit);

inline std::string override_at(const SearchRange& range, double value) {
  return range.path + "=" + value_text(value, range.unit);
}

/// The number with the fewest digits from `low` to `high`; of several, the one nearest the middle.
double roundest_between(double low, double high);

}  // namespace infinity
