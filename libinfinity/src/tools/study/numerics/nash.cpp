// The mix p of greatest entropy with A p <= 0 is softmax(A y), for the y >= 0 that minimises
// log sum exp(A y). That minimum may lie at infinity, so this adds barrier * sum(y - log y) and follows the
// minimum by Newton's method as the barrier shrinks.

#include "tools/study/numerics/nash.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "tools/study/numerics/least_squares.hpp"
#include "tools/study/numerics/logistic.hpp"

namespace infinity {
namespace {

using Shares = std::vector<double>;
using Leads = std::vector<Shares>;

/// The last barrier is 4^-17, about 6e-11; a share's error is about that over the smallest lead.
constexpr int barrier_stages = 18;
constexpr int most_newton_steps = 40;
constexpr double least_share = 1e-6;

Shares times(const Leads& leads, const Shares& vector) {
  Shares product;
  product.reserve(leads.size());
  for (const Shares& row : leads)
    product.push_back(std::inner_product(row.begin(), row.end(), vector.begin(), 0.0));
  return product;
}

void normalise(Shares& shares) {
  const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= sum;
}

Shares mix_at(const Leads& leads, const Shares& dual) {
  Shares mix = times(leads, dual);
  const double most = *std::max_element(mix.begin(), mix.end());
  for (double& share : mix) share = exponential(share - most);
  normalise(mix);
  return mix;
}

Shares gradient_at(const Leads& leads, const Shares& dual, double barrier) {
  Shares gradient = times(leads, mix_at(leads, dual));
  for (std::size_t i = 0; i < dual.size(); ++i) gradient[i] = barrier * (1 - 1 / dual[i]) - gradient[i];
  return gradient;
}

/// The Hessian is the covariance of A's rows under the mix, and the barrier's diagonal.
Shares newton_step(const Leads& leads, const Shares& dual, const Shares& gradient, double barrier) {
  const Shares mix = mix_at(leads, dual);
  const Shares gains = times(leads, mix);
  LeastSquares system;
  std::vector<LeastSquares::Term> terms(dual.size());
  for (std::size_t i = 0; i < dual.size(); ++i) {
    for (std::size_t j = 0; j < dual.size(); ++j) terms[j] = {j, leads[i][j] + gains[j]};
    system.add(terms, 0, mix[i]);
    const double curvature = barrier / (dual[i] * dual[i]);
    system.add(std::array{LeastSquares::Term{i, 1}}, -gradient[i] / curvature, curvature);
  }
  return system.solve().unknowns;
}

/// False once there is nothing left to gain.
bool improve(const Leads& leads, Shares& dual, double barrier) {
  const Shares gradient = gradient_at(leads, dual, barrier);
  const Shares step = newton_step(leads, dual, gradient, barrier);
  const auto slope = [&](const Shares& of) {
    return std::inner_product(of.begin(), of.end(), step.begin(), 0.0);
  };
  if (!(-slope(gradient) > 1e-4 * barrier)) return false;
  // Slopes keep their precision where differences of the function's values would not.
  Shares next = dual;
  for (int halvings = 0; halvings < 60; ++halvings) {
    for (std::size_t i = 0; i < dual.size(); ++i) next[i] = dual[i] + std::ldexp(step[i], -halvings);
    if (*std::min_element(next.begin(), next.end()) > 0 &&
        slope(gradient_at(leads, next, barrier)) <= -0.25 * slope(gradient)) {
      dual = next;
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<double> max_entropy_nash(const std::vector<std::vector<double>>& leads) {
  Shares dual(leads.size(), 1);
  for (int stage = 0; stage < barrier_stages; ++stage) {
    for (int step = 0; step < most_newton_steps; ++step)
      if (!improve(leads, dual, std::ldexp(1.0, -2 * stage))) break;
  }
  Shares mix = mix_at(leads, dual);
  std::replace_if(
      mix.begin(), mix.end(), [](double share) { return share < least_share; }, 0);
  normalise(mix);
  return mix;
}

}  // namespace infinity
