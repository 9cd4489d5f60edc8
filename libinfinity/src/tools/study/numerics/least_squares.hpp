#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace infinity {

/// A sparse, weighted linear least-squares problem. Its answer has the same bits on every machine.
class LeastSquares {
 public:
  struct Term {
    std::size_t unknown = 0;
    double factor = 0;
  };

  /// Asks that the terms add up to `value`. `weight` is one over the variance of that.
  void add(std::span<const Term> terms, double value, double weight);

  struct Solution {
    std::vector<double> unknowns;

    /// Minus twice the log of the marginal likelihood, but for a constant. Of two sets of weights for the
    /// same equations, that with less explains them better.
    double deviance = 0;
  };

  /// Every unknown up to the highest that is named must be determined.
  Solution solve() const;

 private:
  struct Coefficient {
    int row = 0;
    int column = 0;
    double value = 0;
  };

  std::vector<Coefficient> coefficients_;
  std::vector<double> values_;
  double log_weights_ = 0;
};

}  // namespace infinity
