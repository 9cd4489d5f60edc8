#include "tools/study/tune/proposal.hpp"

#include <algorithm>
#include <cmath>

namespace infinity {
namespace {

/// A lead within this part of the band costs nothing. The rest of the band is room for chance and error.
constexpr double free_lead = 0.25;

// A lead at the band's edge costs 0.56, and moving a dial over its whole range 1.
constexpr double fineness_cost = 0.015;
constexpr double doubt_cost = 0.05;

/// A gain below this is rounding, and could make the descent go round in circles.
constexpr double least_gain = 1e-9;

constexpr int most_sweeps = 6;

}  // namespace

Proposal::Proposal(const TuningSpace& space, const WinModel& model, double reach, const DialValues& values)
    : space_(space),
      model_(model),
      reach_(reach),
      start_(values),
      values_(values),
      positions_(values.size()),
      pairings_of_(values.size()) {
  set_all(values);
  for (std::size_t pairing = 0; pairing < space.pairings.size(); ++pairing)
    for (const auto& [dial, side] : space.pairings[pairing]) pairings_of_[dial].push_back(pairing);
}

void Proposal::set(std::size_t dial, double value) {
  values_[dial] = value;
  positions_[dial] = space_.dials[dial].position(value);
}

void Proposal::set_all(const DialValues& values) {
  for (std::size_t dial = 0; dial < values.size(); ++dial) set(dial, values[dial]);
}

double Proposal::pairing_cost(std::size_t pairing) const {
  const auto [log_odds, doubt] = model_.predict(pairing, positions_);
  const double excess = std::max(std::abs(log_odds) / reach_ - free_lead, 0.0);
  return excess * excess + doubt_cost * doubt / (reach_ * reach_);
}

double Proposal::dial_cost(std::size_t dial) const {
  return change_weight_ * std::abs(positions_[dial]) +
         fineness_cost * space_.dials[dial].fineness(values_[dial]) +
         (values_[dial] != start_[dial] ? inertia_ : 0);
}

double Proposal::cost() const {
  double sum = 0;
  for (std::size_t pairing = 0; pairing < space_.pairings.size(); ++pairing) sum += pairing_cost(pairing);
  for (std::size_t dial = 0; dial < values_.size(); ++dial) sum += dial_cost(dial);
  return sum;
}

/// The part of the cost that depends on the dial.
double Proposal::cost_around(std::size_t dial) const {
  double sum = dial_cost(dial);
  for (const std::size_t pairing : pairings_of_[dial]) sum += pairing_cost(pairing);
  return sum;
}

/// Gives the dial the best of the values around its own. Returns whether that is another.
bool Proposal::move(std::size_t dial) {
  const double first = values_[dial];
  double best = first;
  double least = cost_around(dial);
  std::vector<double> candidates = space_.dials[dial].values_around(first);
  candidates.push_back(start_[dial]);
  for (const double value : candidates) {
    set(dial, value);
    if (dial_cost(dial) >= least) continue;
    if (const double candidate = cost_around(dial); candidate < least - least_gain) {
      least = candidate;
      best = value;
    }
  }
  set(dial, best);
  return best != first;
}

/// Tries a larger move, for which another dial of the same character makes up.
bool Proposal::trade(std::size_t dial) {
  const DialRange& range = space_.dials[dial];
  bool has_moved = false;
  for (std::size_t other = 0; other < values_.size(); ++other) {
    if (other == dial || pairings_of_[other] != pairings_of_[dial]) continue;
    const double position = positions_[dial];
    for (const double value : {range.clamped(range.present()), range.round_value_near(position - 0.08),
                               range.round_value_near(position + 0.08)}) {
      const double own = values_[dial];
      const double others = values_[other];
      if (value == own) continue;
      const double before = cost_around(dial) + dial_cost(other);
      set(dial, value);
      if (move(other)) move(other);
      if (cost_around(dial) + dial_cost(other) < before - least_gain) {
        has_moved = true;
      } else {
        set(dial, own);
        set(other, others);
      }
    }
  }
  return has_moved;
}

void Proposal::descend(int sweeps, bool may_trade) {
  for (bool has_moved = true; has_moved && sweeps > 0; --sweeps) {
    has_moved = false;
    for (std::size_t dial = 0; dial < values_.size(); ++dial) has_moved = move(dial) || has_moved;
    if (has_moved || !may_trade) continue;
    for (std::size_t dial = 0; dial < values_.size(); ++dial) has_moved = trade(dial) || has_moved;
  }
}

void Proposal::improve(double inertia) {
  inertia_ = inertia;
  descend(most_sweeps, true);
  const DialValues nearby = values_;
  const double nearby_cost = cost();

  // One dial at a time cannot shift a whole roster that is even already. So this starts again from the
  // present values, and makes change cheaper by degrees, as along the path of a lasso.
  for (std::size_t dial = 0; dial < values_.size(); ++dial)
    set(dial, space_.dials[dial].clamped(space_.dials[dial].present()));
  for (const double weight : {4096, 1024, 256, 64, 16, 4, 1}) {
    change_weight_ = weight;
    descend(weight > 1 ? 2 : most_sweeps, weight == 1);
  }
  if (cost() >= nearby_cost) set_all(nearby);
}

}  // namespace infinity
