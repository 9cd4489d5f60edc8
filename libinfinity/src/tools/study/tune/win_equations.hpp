#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "tools/study/numerics/least_squares.hpp"

namespace infinity {

/// The linear equations of a WinModel, each with an error. That of a walk follows a Student distribution.
class WinEquations {
 public:
  using Terms = std::vector<LeastSquares::Term>;

  /// Keeps two positions that differ only by rounding from making the equations singular.
  static constexpr double least_variance = 1e-6;

  /// Returns the first of so many new unknowns.
  std::size_t add_unknowns(std::size_t count) { return std::exchange(unknowns_, unknowns_ + count); }

  void add(Terms terms, double value, double variance) {
    rows_.push_back({std::move(terms), value, variance});
  }
  void add_walk(Terms terms, double variance) {
    rows_.push_back({std::move(terms), 0, variance + least_variance, true});
  }

  /// By iteratively reweighted least squares. The first pass takes every error to be normal.
  LeastSquares::Solution solve(int passes) const {
    constexpr double degrees_of_freedom = 3;
    LeastSquares::Solution solution;
    for (int pass = 0; pass < passes; ++pass) {
      LeastSquares system;
      for (const Row& row : rows_) {
        double step = 0;
        if (row.is_walk && pass > 0)
          for (const auto& [unknown, factor] : row.terms) step += factor * solution.unknowns[unknown];
        system.add(row.terms, row.value, 1 / (row.variance + step * step / degrees_of_freedom));
      }
      solution = system.solve();
    }
    return solution;
  }

 private:
  struct Row {
    Terms terms;
    double value = 0;
    double variance = 0;
    bool is_walk = false;
  };

  std::size_t unknowns_ = 0;
  std::vector<Row> rows_;
};

}  // namespace infinity
