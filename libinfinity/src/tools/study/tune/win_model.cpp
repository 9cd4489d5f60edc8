#include "tools/study/tune/win_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tools/study/numerics/logistic.hpp"
#include "tools/study/tune/win_equations.hpp"

namespace infinity {
namespace {

// Standard deviations before anything is played. These are in log odds,
constexpr double unknown_spread = 10;
constexpr double shared_slope_spread = 4;
constexpr double least_scale = 1.5;
constexpr double least_spread = 0.05;
// and these in parts of a group's scale.
constexpr double own_slope_spread = 0.25;
constexpr double curve_walk_spread = 0.18;
constexpr double rest_walk_spread = 0.025;

/// The part of a score's log odds that the model need not explain. It keeps routs from bending the fit.
constexpr double rout_misfit = 0.15;

constexpr int reweightings = 3;

double squared(double x) {
  return x * x;
}

}  // namespace

void WinModel::Curve::add_knot(double position) {
  const auto place = std::lower_bound(knots.begin(), knots.end(), position);
  if (place == knots.end() || *place != position) knots.insert(place, position);
}

std::size_t WinModel::Curve::unknown_at(double knot) const {
  return unknown + 1 + (std::lower_bound(knots.begin(), knots.end(), knot) - knots.begin());
}

void WinModel::Curve::describe(double walk_spread, WinEquations& equations) {
  unknown = equations.add_unknowns(1 + knots.size());
  equations.add({{unknown_at(0), 1}}, 0, WinEquations::least_variance);
  for (std::size_t i = 1; i < knots.size(); ++i) {
    const double length = knots[i] - knots[i - 1];
    equations.add_walk({{unknown + 1 + i, 1}, {unknown + i, -1}, {unknown, -length}},
                       squared(walk_spread) * length);
  }
}

void WinModel::Curve::take(const std::vector<double>& solution) {
  const double* first = &solution[unknown];
  slope = *first;
  heights.assign(first + 1, first + 1 + knots.size());
}

WinModel::Prediction WinModel::Curve::at(double position) const {
  const std::size_t above = std::upper_bound(knots.begin(), knots.end(), position) - knots.begin();
  if (above == 0 || above == knots.size()) {
    const std::size_t end = above == 0 ? 0 : above - 1;
    return {heights[end] + slope * (position - knots[end])};
  }
  const double length = knots[above] - knots[above - 1];
  const double rise = heights[above] - heights[above - 1];
  const double part = (position - knots[above - 1]) / length;
  return {heights[above - 1] + part * rise, part * (1 - part) * squared(rise - slope * length)};
}

WinModel::WinModel(const TuningSpace& space) : space_(space), curves_(space.dials.size()) {
  for (const DialRange& dial : space.dials) spreads_.resize(std::max(spreads_.size(), dial.group() + 1));
  for (const std::vector<DialInPairing>& dials : space.pairings)
    pairings_.push_back({.curves = std::vector<Curve>(dials.size())});
}

std::vector<double> WinModel::positions_of(std::size_t pairing, const DialValues& values) const {
  std::vector<double> positions;
  positions.reserve(space_.pairings[pairing].size());
  for (const auto& [dial, side] : space_.pairings[pairing])
    positions.push_back(space_.dials[dial].position(values[dial]));
  return positions;
}

const WinModel::Measurement* WinModel::measured(std::size_t pairing, const DialValues& values) const {
  const std::vector<double> positions = positions_of(pairing, values);
  for (const Measurement& measurement : pairings_[pairing].measurements)
    if (measurement.positions == positions) return &measurement;
  return nullptr;
}

void WinModel::add(const TuningTrial& trial, double score) {
  PairingFit& pairing = pairings_[trial.pairing];
  std::vector<Measurement>& all = pairing.measurements;
  const Measurement* known = measured(trial.pairing, trial.values);
  Measurement& sum = known != nullptr
                         ? all[known - all.data()]
                         : all.emplace_back(Measurement{positions_of(trial.pairing, trial.values)});
  sum.seeds += trial.seeds;
  sum.points += score * static_cast<double>(trial.seeds);
  for (std::size_t i = 0; i < sum.positions.size(); ++i) {
    curves_[space_.pairings[trial.pairing][i].dial].add_knot(sum.positions[i]);
    pairing.curves[i].add_knot(sum.positions[i]);
  }
}

void WinModel::describe_pairing(std::size_t pairing, WinEquations& equations) {
  const std::vector<DialInPairing>& dials = space_.pairings[pairing];
  auto& [measurements, curves, rests] = pairings_[pairing];
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const Spreads& spreads = spreads_of(dials[i].dial);
    curves[i].describe(spreads.pairing_walk, equations);
    equations.add({{curves[i].unknown, 1}}, 0,
                  squared(dials[i].side == 0 ? shared_slope_spread : spreads.pairing_slope));
  }
  rests = equations.add_unknowns(measurements.size());
  equations.add({{rests, 1}}, 0, squared(unknown_spread));
  for (std::size_t m = 0; m < measurements.size(); ++m) {
    const std::vector<double>& positions = measurements[m].positions;
    std::pair<double, std::size_t> nearest{std::numeric_limits<double>::max(), 0};
    for (std::size_t earlier = 0; earlier < m; ++earlier) {
      double variance = 0;
      for (std::size_t i = 0; i < dials.size(); ++i) {
        variance += squared(rest_walk_spread * spreads_of(dials[i].dial).scale) *
                    std::abs(positions[i] - measurements[earlier].positions[i]);
      }
      nearest = std::min(nearest, {variance, earlier});
    }
    if (m > 0) equations.add_walk({{rests + m, 1}, {rests + nearest.second, -1}}, nearest.first);

    WinEquations::Terms terms{{rests + m, 1}};
    for (std::size_t i = 0; i < dials.size(); ++i) {
      terms.push_back({curves_[dials[i].dial].unknown_at(positions[i]), dials[i].side});
      terms.push_back({curves[i].unknown_at(positions[i]), 1});
    }
    // Half a win and half a loss are added, so that a clean sweep has finite log odds.
    const double samples = static_cast<double>(measurements[m].seeds) + 1;
    const double share = (measurements[m].points + 0.5) / samples;
    const double seen = log_odds_of(share);
    equations.add(std::move(terms), seen, 1 / (samples * share * (1 - share)) + squared(rout_misfit * seen));
  }
}

/// The first unknowns are each group's usual slope.
WinEquations WinModel::describe() {
  WinEquations equations;
  for (std::size_t group = 0; group < spreads_.size(); ++group)
    equations.add({{equations.add_unknowns(1), 1}}, 0, squared(unknown_spread));
  for (std::size_t dial = 0; dial < curves_.size(); ++dial) {
    const double scale = spreads_of(dial).scale;
    curves_[dial].describe(curve_walk_spread * scale, equations);
    equations.add({{curves_[dial].unknown, 1}, {space_.dials[dial].group(), -1}}, 0,
                  squared(own_slope_spread * scale));
  }
  for (std::size_t pairing = 0; pairing < pairings_.size(); ++pairing) describe_pairing(pairing, equations);
  return equations;
}

/// Takes one step toward the greatest marginal likelihood, for one group in turn.
void WinModel::estimate_spreads() {
  Spreads& spreads = spreads_[next_group_++ % spreads_.size()];
  double least = describe().solve(1).deviance;
  for (double* spread : {&spreads.pairing_walk, &spreads.pairing_slope}) {
    const double first = *spread;
    for (const double factor : {2.0, 0.5}) {
      if (first * factor < least_spread || first * factor > unknown_spread) continue;
      *spread = first * factor;
      if (const double deviance = describe().solve(1).deviance; deviance < least) {
        least = deviance;
        break;
      }
      *spread = first;
    }
  }
}

void WinModel::fit() {
  estimate_spreads();
  const std::vector<double> solution = describe().solve(reweightings).unknowns;
  for (std::size_t group = 0; group < spreads_.size(); ++group)
    spreads_[group].scale = std::max(std::abs(solution[group]), least_scale);
  for (Curve& curve : curves_) curve.take(solution);
  for (auto& [measurements, curves, rests] : pairings_) {
    for (Curve& curve : curves) curve.take(solution);
    for (std::size_t m = 0; m < measurements.size(); ++m) measurements[m].rest = solution[rests + m];
  }
}

WinModel::Prediction WinModel::predict(std::size_t pairing, std::span<const double> positions) const {
  const std::vector<DialInPairing>& dials = space_.pairings[pairing];
  const PairingFit& fitted = pairings_[pairing];
  double least_distance = std::numeric_limits<double>::max();
  Prediction sum;
  for (const Measurement& measurement : fitted.measurements) {
    double distance = 0;
    for (std::size_t i = 0; i < dials.size() && distance < least_distance; ++i)
      distance +=
          spreads_of(dials[i].dial).scale * std::abs(measurement.positions[i] - positions[dials[i].dial]);
    if (distance >= least_distance) continue;
    least_distance = distance;
    sum.log_odds = measurement.rest;
  }
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const auto& [dial, side] = dials[i];
    const Prediction common = curves_[dial].at(positions[dial]);
    const Prediction own = fitted.curves[i].at(positions[dial]);
    sum.log_odds += side * common.log_odds + own.log_odds;
    sum.doubt += side * side * common.doubt + own.doubt;
  }
  return sum;
}

}  // namespace infinity
