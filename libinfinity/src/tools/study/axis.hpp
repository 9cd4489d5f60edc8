#pragma once

// What `--vary` says. Whatever is wrong with it is thrown as a Refusal.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace infinity {

inline constexpr std::size_t most_sweep_points = 10'000;

/// A parameter and its values, each as it would be written in a scenario.
struct SweepAxis {
  std::string path;
  std::vector<std::string> values;
};

/// `PATH=FROM:TO:STEP` or `PATH=A,B,C`.
SweepAxis parse_axis(std::string_view text);

/// A parameter and the stretch to search, in `unit`.
struct SearchRange {
  std::string path;
  double low = 0;
  double high = 0;
  std::string unit;  ///< the suffix of its values; empty for the scenario's plain numbers
};

/// `PATH=FROM:TO`.
SearchRange parse_search_range(std::string_view text);

/// A number as a scenario would have it: 2.5m.
std::string value_text(double number, std::string_view unit);

/// The number with the fewest digits from `low` to `high`; of several, the one nearest the middle.
double roundest_between(double low, double high);

}  // namespace infinity
