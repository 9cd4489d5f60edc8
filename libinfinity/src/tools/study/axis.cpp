#include "tools/study/axis.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "load/scenario/overrides.hpp"
#include "load/text/quantity.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

/// Fewer than a double holds, so that rounding to them removes the error of a few sums and products.
constexpr int digits_kept = 13;

/// Beyond every range of the scenario format, and small enough that no difference overflows.
constexpr double largest_value = 1e18;

/// Numbers that share a unit.
struct Quantities {
  std::vector<double> numbers;
  std::string unit;
};

[[noreturn]] void refuse(std::string_view text, std::string_view problem) {
  throw Refusal(fmt::format("--vary {}: {}", text, problem));
}

std::pair<std::string, std::string_view> split_path(std::string_view text, std::string_view form) {
  const std::size_t equals = end_of_path(text);
  if (equals == 0 || equals >= text.size() - 1) refuse(text, fmt::format("expected {}", form));
  return {std::string(text.substr(0, equals)), text.substr(equals + 1)};
}

/// The decimal nearest to `number` that is a multiple of ten to the `exponent`.
double round_to(double number, int exponent) {
  const double step = *read_number<double>(fmt::format("1e{}", exponent));
  return *read_number<double>(fmt::format("{:.0f}e{}", number / step, exponent)) + 0.0;
}

/// The power of ten of the first digit, and no less than that of any difference a scenario could care about.
int magnitude(double number) {
  const std::string text = fmt::format("{:e}", std::max(std::abs(number), 1e-30));
  return *read_number<int>(std::string_view(text).substr(text.find('e') + 1));
}

// The loader judges whether the unit suits the parameter. Units that differ become the scenario's plain
// numbers.
Quantities read_quantities(std::string_view text, const std::vector<std::string_view>& parts) {
  Quantities written;
  Quantities plain;
  std::set<std::string_view> suffixes;
  std::set<Unit> measured;
  for (const std::string_view part : parts) {
    const std::size_t split = std::min(part.find_first_not_of("+-.0123456789eE"), part.size());
    const std::optional<double> number = read_number<double>(part.substr(0, split));
    const std::optional<Quantity> quantity = parse_quantity(part);
    if (!number || !quantity || std::abs(quantity->value) > largest_value)
      refuse(text, fmt::format("'{}' is not a number that can be used", part));
    written.numbers.push_back(*number);
    plain.numbers.push_back(quantity->value);
    if (*number != 0 || quantity->unit) suffixes.insert(trimmed(part.substr(split)));
    if (quantity->unit) measured.insert(*quantity->unit);
  }
  if (measured.size() > 1) refuse(text, "its units measure different things");
  if (!suffixes.empty()) written.unit = *suffixes.begin();
  // In 1m:5m:1 the step would be a centimetre, which is seldom what was meant.
  if (suffixes.size() > 1 && written.unit.empty()) refuse(text, "give every number a unit, or none");
  return suffixes.size() > 1 ? plain : written;
}

std::vector<std::string> steps(std::string_view text, const Quantities& range) {
  const double from = range.numbers[0];
  const double to = range.numbers[1];
  if (range.numbers[2] == 0 || (range.numbers[2] < 0 && from < to)) refuse(text, "the step must be above 0");
  const double step = std::copysign(range.numbers[2], to - from);
  // The slack keeps the last value of 0.1:0.3:0.1, whose quotient is just below 2.
  const double count = std::floor((to - from) / step + 1e-9) + 1;
  if (count > most_sweep_points)
    refuse(text, fmt::format("that is more than {} points; take a larger step", most_sweep_points));
  const int last_digit = magnitude(std::max(std::abs(from), std::abs(to))) - digits_kept;
  std::vector<std::string> values(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = value_text(round_to(from + static_cast<double>(i) * step, last_digit), range.unit);
  return values;
}

}  // namespace

SweepAxis parse_axis(std::string_view text) {
  constexpr std::string_view form = "PATH=FROM:TO:STEP or PATH=A,B,C";
  const auto [path, values] = split_path(text, form);
  const std::vector<std::string_view> range = split_list(values, ':');
  if (range.size() == 3) return {path, steps(text, read_quantities(text, range))};
  const std::vector<std::string_view> list = split_list(values, ',');
  if (range.size() != 1 || std::find(list.begin(), list.end(), "") != list.end())
    refuse(text, fmt::format("expected {}", form));
  return {path, {list.begin(), list.end()}};
}

SearchRange parse_search_range(std::string_view text) {
  const auto [path, values] = split_path(text, "PATH=FROM:TO");
  const std::vector<std::string_view> ends = split_list(values, ':');
  if (ends.size() != 2) refuse(text, "expected PATH=FROM:TO");
  const Quantities range = read_quantities(text, ends);
  const auto [low, high] = std::minmax(range.numbers[0], range.numbers[1]);
  if (low == high) refuse(text, "the two ends must differ");
  return {path, low, high, range.unit};
}

StudyResult<SweepAxis> read_sweep_axis(std::string_view text) {
  return guarded_study([&] { return parse_axis(text); });
}

StudyResult<SearchRange> read_search_range(std::string_view text) {
  return guarded_study([&] { return parse_search_range(text); });
}

std::string value_text(double number, std::string_view unit) {
  return format_number(number + 0.0).append(unit);
}

double roundest_between(double low, double high) {
  const double middle = (low + high) / 2;
  const int first = magnitude(std::max(std::abs(low), std::abs(high))) + 1;
  for (int exponent = first; exponent > first - digits_kept; --exponent) {
    const double rounded = round_to(middle, exponent);
    if (low <= rounded && rounded <= high) return rounded;
  }
  return middle;
}

}  // namespace infinity
