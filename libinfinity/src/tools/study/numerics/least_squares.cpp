#include "tools/study/numerics/least_squares.hpp"

#include <algorithm>
#include <cmath>

#include <Eigen/SparseCholesky>

namespace infinity {

void LeastSquares::add(std::span<const Term> terms, double value, double weight) {
  const double scale = std::sqrt(weight);
  for (const Term& term : terms) {
    coefficients_.push_back(
        {static_cast<int>(values_.size()), static_cast<int>(term.unknown), scale * term.factor});
  }
  values_.push_back(scale * value);
}

// Eigen's dense products sum in blocks that depend on the processor's caches. Its sparse ones do not.
std::vector<double> LeastSquares::solve() const {
  int unknowns = 0;
  std::vector<Eigen::Triplet<double>> triplets;
  triplets.reserve(coefficients_.size());
  for (const auto& [row, column, value] : coefficients_) {
    triplets.emplace_back(row, column, value);
    unknowns = std::max(unknowns, column + 1);
  }
  if (unknowns == 0) return {};
  Eigen::SparseMatrix<double> design(std::ssize(values_), unknowns);
  design.setFromTriplets(triplets.begin(), triplets.end());
  Eigen::VectorXd right = Eigen::VectorXd::Zero(unknowns);
  for (const auto& [row, column, value] : coefficients_) right[column] += value * values_[row];
  const Eigen::SparseMatrix<double> normal = design.transpose() * design;
  const Eigen::VectorXd solution = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(normal).solve(right);
  return {solution.data(), solution.data() + unknowns};
}

}  // namespace infinity
