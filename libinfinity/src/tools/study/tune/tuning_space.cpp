#include "tools/study/tune/tuning_space.hpp"

#include <algorithm>
#include <cmath>

#include "tools/study/numerics/logistic.hpp"

namespace infinity {
namespace {

// In parts of the range.
constexpr double coarsest_step = 1.0 / 4;
constexpr double finest_step = 1.0 / 2000;

/// A whole number with a range this wide stays whole. A fraction would mostly mark the edge of a step.
constexpr double wide_range = 50;

/// Wide enough for every range of the scenario format.
constexpr int widest_exponent = 18;

}  // namespace

// Powers of ten up to 1e22 are exact, so one product or quotient gives the double nearest the decimal.
double DialRange::Step::times(double count) const {
  double power = 1;
  for (int i = std::abs(exponent); i > 0; --i) power *= 10;
  return (exponent < 0 ? count * digit / power : count * digit * power) + 0.0;
}

DialRange::DialRange(double present, double low, double high, bool is_whole, std::size_t group)
    : present_(present),
      low_(is_whole ? std::ceil(low) : low),
      high_(is_whole ? std::floor(high) : high),
      group_(group),
      by_ratio_(low > 0 && present > 0),
      length_(by_ratio_ ? natural_log(high / low) : high - low) {
  // Where ratios count, the low end needs the finest steps.
  const double finest = finest_step * (by_ratio_ ? low * length_ : length_);
  const bool stays_whole = is_whole || (present == std::round(present) && high - low >= wide_range);
  for (int exponent = widest_exponent; exponent >= (stays_whole ? 0 : -widest_exponent); --exponent) {
    for (const int digit : {5, 1}) {
      const double size = Step{digit, exponent}.times(1);
      if (size <= coarsest_step * (high - low) && size >= finest) steps_.push_back({digit, exponent});
    }
  }
  if (steps_.empty()) steps_.emplace_back();
}

double DialRange::clamped(double value) const {
  return std::clamp(value, low_, high_);
}

double DialRange::position(double value) const {
  return (by_ratio_ ? natural_log(value / present_) : value - present_) / length_;
}

double DialRange::round_value_near(double position) const {
  const double value =
      clamped(by_ratio_ ? present_ * exponential(position * length_) : present_ + position * length_);
  constexpr double tolerance = 0.03;
  double round = value;
  for (const Step& step : steps_) {
    round = clamped(step.times(std::round(value / step.times(1))));
    if (std::abs(this->position(round) - this->position(value)) <= tolerance) break;
  }
  return round;
}

std::vector<double> DialRange::values_around(double value) const {
  std::vector<double> values{low_, high_, clamped(present_)};
  for (const Step& step : steps_) {
    const double nearest = std::round(value / step.times(1));
    for (const double offset : {-2, -1, 0, 1, 2}) values.push_back(clamped(step.times(nearest + offset)));
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

int DialRange::fineness(double value) const {
  if (value == present_) return 0;
  const auto fits = [&](const Step& step) { return step.times(std::round(value / step.times(1))) == value; };
  return static_cast<int>(std::find_if(steps_.begin(), steps_.end(), fits) - steps_.begin());
}

}  // namespace infinity
