#pragma once

// Predicts the log odds of each pairing from the dials. They are the sum of
//   - a curve for each dial, the same against every opponent;
//   - another for each dial in this pairing alone;
//   - what is left, which is a random walk from each setting of the pairing to the nearest earlier one.
// A curve is a slope and a random walk. The walks have heavy tails, so they can take a step where a number
// saves a whole hit.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/study/tune/tuning_space.hpp"

namespace infinity {

class WinEquations;

class WinModel {
 public:
  /// All that was played of one pairing with the same values.
  struct Measurement {
    std::vector<double> positions;  ///< of the pairing's dials
    std::uint64_t seeds = 0;
    double points = 0;  ///< the first character's score, summed over the seeds
    double rest = 0;    ///< as fitted

    double score() const { return points / static_cast<double>(seeds); }
  };

  struct Prediction {
    double log_odds = 0;
    double doubt = 0;  ///< the variance that comes of not knowing where a step lies
  };

  /// `space` must outlive it.
  explicit WinModel(const TuningSpace& space);

  void add(const TuningTrial& trial, double score);

  /// Null if the pairing was never played with these values.
  const Measurement* measured(std::size_t pairing, const DialValues& values) const;

  /// Every pairing must have been played. Call it after `add` and before `predict`.
  void fit();

  /// `positions` has one for each dial.
  Prediction predict(std::size_t pairing, std::span<const double> positions) const;

 private:
  /// It is 0 at 0, and straight between its knots.
  struct Curve {
    std::vector<double> knots{0};  ///< sorted
    std::vector<double> heights;
    double slope = 0;
    std::size_t unknown = 0;  ///< that of its slope, which those of its heights follow

    void add_knot(double position);
    std::size_t unknown_at(double knot) const;
    void describe(double walk_spread, WinEquations& equations);
    void take(const std::vector<double>& solution);
    Prediction at(double position) const;
  };

  struct PairingFit {
    std::vector<Measurement> measurements;
    std::vector<Curve> curves;  ///< for each of its dials
    std::size_t unknown = 0;    ///< that of its first measurement's rest
  };

  /// Standard deviations over a dial's whole range, in log odds, for the dials of one group.
  struct Spreads {
    double scale = 4;  ///< about what the range is worth
    double pairing_slope = 0.4;
    double pairing_walk = 0.2;
  };

  std::vector<double> positions_of(std::size_t pairing, const DialValues& values) const;
  const Spreads& spreads_of(std::size_t dial) const { return spreads_[space_.dials[dial].group()]; }
  void describe_pairing(std::size_t pairing, WinEquations& equations);
  WinEquations describe();
  void estimate_spreads();

  const TuningSpace& space_;
  std::vector<Spreads> spreads_;  ///< by group
  std::vector<Curve> curves_;     ///< by dial
  std::vector<PairingFit> pairings_;
  std::size_t next_group_ = 0;  ///< whose spreads are estimated next
};

}  // namespace infinity
