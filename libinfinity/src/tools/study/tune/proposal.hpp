#pragma once

// Chooses values by what a fitted WinModel predicts. Nothing is played here.

#include <cstddef>
#include <vector>

#include "tools/study/tune/win_model.hpp"

namespace infinity {

/// Values and their cost, which grows with each pairing's lead, with the change from the present values, and
/// with the digits that it takes to write them.
class Proposal {
 public:
  /// `reach` is half the band's width in log odds. `space` and `model` must outlive it.
  Proposal(const TuningSpace& space, const WinModel& model, double reach, const DialValues& values);

  const DialValues& values() const { return values_; }
  double cost() const;

  /// The first character's predicted lead, where the band's edges are -1 and 1.
  double lead(std::size_t pairing) const { return model_.predict(pairing, positions_).log_odds / reach_; }

  /// Goes to the cheapest round values that coordinate descent finds. Each dial that it moves costs
  /// `inertia`, since its pairings must then be measured afresh.
  void improve(double inertia);

 private:
  void set(std::size_t dial, double value);
  void set_all(const DialValues& values);
  double pairing_cost(std::size_t pairing) const;
  double dial_cost(std::size_t dial) const;
  double cost_around(std::size_t dial) const;
  bool move(std::size_t dial);
  bool trade(std::size_t dial);
  void descend(int sweeps, bool may_trade);

  const TuningSpace& space_;
  const WinModel& model_;
  double reach_;
  DialValues start_;
  DialValues values_;
  std::vector<double> positions_;
  std::vector<std::vector<std::size_t>> pairings_of_;  ///< by dial
  double inertia_ = 0;
  double change_weight_ = 1;
};

}  // namespace infinity
