#pragma once

// Predicts the log odds of each pairing from the dials. They are the sum of
//   - a curve for each dial, the same against every opponent: a slope and a random walk;
//   - a slope for each dial in this pairing alone;
//   - what is left, which is a random walk from each setting of the pairing to the nearest earlier one.
// The walks have heavy tails, so they can take a step where a number saves a whole hit.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/study/tune/tuning_space.hpp"

namespace infinity {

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

  /// A dial's curve at one position.
  struct Effect {
    double position = 0;
    double log_odds = 0;
    double doubt = 0;  ///< the variance that comes of not knowing where a step lies
  };

  /// `space` must outlive it.
  explicit WinModel(const TuningSpace& space);

  void add(const TuningTrial& trial, double score);

  /// Null if the pairing was never played with these values.
  const Measurement* measured(std::size_t pairing, const DialValues& values) const;

  /// Every pairing must have been played. Call it after `add` and before what follows.
  void fit();

  Effect effect(std::size_t dial, double value) const;

  /// `effects` has one for each dial.
  double log_odds(std::size_t pairing, std::span<const Effect> effects) const;

 private:
  struct Curve {
    std::vector<double> positions;  ///< sorted; 0 is among them
    std::vector<double> log_odds;
    double slope = 0;
  };

  struct PairingFit {
    std::vector<Measurement> measurements;
    std::vector<double> slopes;  ///< for each of its dials
  };

  class Equations;

  std::vector<double> positions_of(std::size_t pairing, const DialValues& values) const;
  double scale_of(std::size_t dial) const { return scales_[space_.dials[dial].group()]; }
  std::size_t describe_curve(std::size_t dial, Equations& equations) const;
  std::size_t describe_pairing(std::size_t pairing, std::span<const std::size_t> curves,
                               Equations& equations) const;

  const TuningSpace& space_;
  std::vector<double> scales_;  ///< for each group, about how many log odds its whole range is worth
  std::vector<Curve> curves_;
  std::vector<PairingFit> pairings_;
};

}  // namespace infinity
