#pragma once

// What the search knows of a roster: numbers with ranges, and which pairings they touch.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace infinity {

class DialRange {
 public:
  /// The dials of a `group` are the same number of different characters. `present` may be out of range.
  DialRange(double present, double low, double high, bool is_whole, std::size_t group);

  double present() const { return present_; }
  std::size_t group() const { return group_; }

  /// How far a value is from the present one, in lengths of the range. Above 0 it is ratios that count.
  double position(double value) const;

  /// A value in range near that position, and a fairly round one.
  double round_value_near(double position) const;

  /// The ends, the present value if it is in range, and the nearest multiples of each round step.
  std::vector<double> values_around(double value) const;

  /// 0 for the present value or a multiple of the coarsest step, and 1 more for each finer step.
  int fineness(double value) const;

  double clamped(double value) const;

 private:
  /// `digit` times ten to the `exponent`.
  struct Step {
    int digit = 1;
    int exponent = 0;

    double times(double count) const;
  };

  double present_;
  double low_;
  double high_;
  std::size_t group_;
  bool by_ratio_;
  double length_;
  std::vector<Step> steps_;  ///< the coarsest first
};

struct DialInPairing {
  std::size_t dial = 0;
  double side = 0;  ///< 1 if it is the first character's, -1 if the second's, 0 if they share it
};

struct TuningSpace {
  std::vector<DialRange> dials;
  std::vector<std::vector<DialInPairing>> pairings;
};

/// One for each dial.
using DialValues = std::vector<double>;

/// A pairing to play with some values. Only its own dials matter.
struct TuningTrial {
  std::size_t pairing = 0;
  DialValues values;
  std::uint64_t seeds = 0;  ///< each is played from both sides
};

}  // namespace infinity
