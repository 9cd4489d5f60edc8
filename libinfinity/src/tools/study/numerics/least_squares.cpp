#include "tools/study/numerics/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <Eigen/SparseCholesky>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

constexpr double least_positive = std::numeric_limits<double>::min();

}  // namespace

void LeastSquares::add(std::span<const Term> terms, double value, double weight) {
  const double scale = std::sqrt(weight);
  for (const Term& term : terms) {
    coefficients_.push_back(
        {static_cast<int>(values_.size()), static_cast<int>(term.unknown), scale * term.factor});
  }
  values_.push_back(scale * value);
  log_weights_ += natural_log(std::max(weight, least_positive));
}

// Eigen's dense products sum in blocks that depend on the processor's caches. Its sparse ones do not.
LeastSquares::Solution LeastSquares::solve() const {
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
  const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors(normal);
  const Eigen::VectorXd solution = factors.solve(right);

  std::vector<double> errors = values_;
  for (const auto& [row, column, value] : coefficients_) errors[row] -= value * solution[column];
  double deviance = -log_weights_;
  for (const double error : errors) deviance += error * error;
  for (const double pivot : Eigen::VectorXd(factors.vectorD()))
    deviance += natural_log(std::max(pivot, least_positive));
  return {{solution.data(), solution.data() + unknowns}, deviance};
}

}  // namespace infinity
