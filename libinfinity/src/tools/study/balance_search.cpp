#include "tools/study/balance_search.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "tools/study/axis.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

/// Two values this close, as a share of their size, are the two sides of one step.
constexpr double finest_share = 1e-3;

/// The same near zero, as a share of the whole range.
constexpr double finest_share_of_span = 1e-6;

/// A score this near the target, as a share of its half-width, cannot usefully be bettered.
constexpr double near_enough = 0.25;

/// Each end of the value's interval is found to this share of its distance from the value.
constexpr double end_tolerance = 0.25;

/// When both ends lie on one side of the target, the range is halved this often in search of a peak or a
/// dip.
constexpr int scan_depth = 3;

class Search {
 public:
  Search(double low, double high, double target, const WinRateAt& measure)
      : span_(high - low), target_(target), measure_(measure) {
    for (const double end : {low, high}) scores_[end] = measure(end).value_or(Rate());
  }

  BalanceSolution solve() {
    for (int depth = 0; depth < scan_depth && crossing() == scores_.end(); ++depth) scan();
    Point left = crossing();
    if (left == scores_.end()) {
      const Point best = std::min_element(scores_.begin(), scores_.end(),
                                          [&](auto& a, auto& b) { return miss(a.second) < miss(b.second); });
      return fits(best)
                 ? solved(best)
                 : unsolved(BalanceStatus::NotBracketed, best, scores_.begin(), std::prev(scores_.end()));
    }

    Point right = std::next(left);
    while (!on_target(left) && !on_target(right)) {
      const Point middle = try_between(left, right);
      if (middle == scores_.end()) break;
      (above(middle) == above(left) ? left : right) = middle;
    }
    const Point best = miss(left->second) <= miss(right->second) ? left : right;
    if (fits(best)) return solved(best);
    return unsolved(BalanceStatus::Jump, best, left, right);
  }

 private:
  using Point = std::map<double, Rate>::const_iterator;

  double miss(const Rate& score) const { return std::abs(score.value - target_); }
  bool above(Point point) const { return point->second.value > target_; }
  bool fits(Point point) const { return contains(point->second, target_); }
  bool on_target(Point point) const { return miss(point->second) <= near_enough * half_width(point->second); }
  static Trial trial(Point point) { return {point->first, point->second}; }

  /// The lower of the first two neighbours whose scores lie on opposite sides of the target.
  Point crossing() const {
    return std::adjacent_find(scores_.begin(), scores_.end(), [&](auto& a, auto& b) {
      return (a.second.value > target_) != (b.second.value > target_);
    });
  }

  /// Measures a round value near the middle of two neighbours, unless nothing lies between them.
  Point try_between(Point a, Point b) {
    const auto [low, high] = std::minmax(a->first, b->first);
    const double size = std::min(std::max(std::abs(low), std::abs(high)), span_);
    if (high - low <= std::max(finest_share * size, finest_share_of_span * span_)) return scores_.end();
    // The middle half of two whole numbers holds a whole number, unless they are neighbours.
    const double value = roundest_between(low + (high - low) / 4, high - (high - low) / 4);
    const std::optional<Rate> score = low < value && value < high ? measure_(value) : std::nullopt;
    return score ? scores_.emplace(value, *score).first : scores_.end();
  }

  void scan() {
    for (Point left = scores_.begin(), right = std::next(left); right != scores_.end(); left = right++)
      try_between(left, right);
  }

  /// Going one way from `best`, the first value whose score is surely off target, or else the end of the
  /// range.
  double interval_end(Point best, int way) {
    const Point last = way < 0 ? scores_.begin() : std::prev(scores_.end());
    Point inside = best;
    while (inside != last) {
      const Point outside = std::next(inside, way);
      if (fits(outside)) {
        inside = outside;
      } else if (std::abs(outside->first - inside->first) <=
                     end_tolerance * std::abs(outside->first - best->first) ||
                 try_between(inside, outside) == scores_.end()) {
        return outside->first;
      }
    }
    return last->first;
  }

  BalanceSolution solved(Point best) {
    return {BalanceStatus::Solved, trial(best), interval_end(best, -1), interval_end(best, 1)};
  }

  static BalanceSolution unsolved(BalanceStatus status, Point best, Point low, Point high) {
    return {status, trial(best), low->first, high->first, {trial(low), trial(high)}};
  }

  double span_;
  double target_;
  const WinRateAt& measure_;
  std::map<double, Rate> scores_;
};

}  // namespace

BalanceSolution search_balance(double low, double high, double target, const WinRateAt& measure) {
  return Search(low, high, target, measure).solve();
}

}  // namespace infinity
