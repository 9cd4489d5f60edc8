#include "tools/study/tune/win_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tools/study/numerics/least_squares.hpp"
#include "tools/study/numerics/logistic.hpp"

namespace infinity {
namespace {

// Standard deviations before anything is played. These are in log odds,
constexpr double unknown_spread = 10;
constexpr double first_scale = 4;
constexpr double least_scale = 1.5;
// and these in parts of a group's scale, over the whole range.
constexpr double own_slope_spread = 0.25;
constexpr double curve_walk_spread = 0.18;
constexpr double pairing_slope_spread = 0.1;
constexpr double pairing_walk_spread = 0.04;

/// The part of a score's log odds that the model need not explain. It keeps routs from bending the fit.
constexpr double rout_misfit = 0.15;

/// Of the Student distribution that the steps of a walk follow.
constexpr double degrees_of_freedom = 3;
constexpr int reweightings = 3;

/// Keeps two positions that differ only by rounding from making the equations singular.
constexpr double least_walk_variance = 1e-6;

double squared(double x) {
  return x * x;
}

}  // namespace

/// Linear equations with errors, solved by iteratively reweighted least squares.
class WinModel::Equations {
 public:
  using Terms = std::vector<LeastSquares::Term>;

  /// Returns the first of so many new unknowns.
  std::size_t add_unknowns(std::size_t count) { return (unknowns_ += count) - count; }

  void add(Terms terms, double value, double variance) {
    rows_.push_back({std::move(terms), value, variance});
  }

  void add_walk(Terms terms, double variance) {
    rows_.push_back({std::move(terms), 0, variance + least_walk_variance, true});
  }

  std::vector<double> solve() const {
    std::vector<double> solution;
    for (int pass = 0; pass < reweightings; ++pass) {
      LeastSquares system;
      for (const Row& row : rows_) {
        double variance = row.variance;
        if (row.is_walk && pass > 0) {
          double step = 0;
          for (const auto& [unknown, factor] : row.terms) step += factor * solution[unknown];
          variance = (degrees_of_freedom * variance + squared(step)) / degrees_of_freedom;
        }
        system.add(row.terms, row.value, 1 / variance);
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

WinModel::WinModel(const TuningSpace& space)
    : space_(space), curves_(space.dials.size(), {{0}}), pairings_(space.pairings.size()) {
  for (const DialRange& dial : space.dials)
    scales_.resize(std::max(scales_.size(), dial.group() + 1), first_scale);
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
  std::vector<Measurement>& all = pairings_[trial.pairing].measurements;
  const Measurement* known = measured(trial.pairing, trial.values);
  Measurement& sum = known != nullptr
                         ? all[known - all.data()]
                         : all.emplace_back(Measurement{positions_of(trial.pairing, trial.values)});
  sum.seeds += trial.seeds;
  sum.points += score * static_cast<double>(trial.seeds);
  for (std::size_t i = 0; i < sum.positions.size(); ++i) {
    std::vector<double>& knots = curves_[space_.pairings[trial.pairing][i].dial].positions;
    const auto place = std::lower_bound(knots.begin(), knots.end(), sum.positions[i]);
    if (place == knots.end() || *place != sum.positions[i]) knots.insert(place, sum.positions[i]);
  }
}

/// Its unknowns are its slope and then its height at each position.
std::size_t WinModel::describe_curve(std::size_t dial, Equations& equations) const {
  const std::vector<double>& positions = curves_[dial].positions;
  const std::size_t slope = equations.add_unknowns(1 + positions.size());
  const double scale = scale_of(dial);
  equations.add({{slope, 1}, {space_.dials[dial].group(), -1}}, 0, squared(own_slope_spread * scale));
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (positions[i] == 0) equations.add({{slope + 1 + i, 1}}, 0, least_walk_variance);
    if (i == 0) continue;
    const double length = positions[i] - positions[i - 1];
    equations.add_walk({{slope + 1 + i, 1}, {slope + i, -1}, {slope, -length}},
                       squared(curve_walk_spread * scale) * length);
  }
  return slope;
}

/// Its unknowns are its slopes and then the rest of each measurement.
std::size_t WinModel::describe_pairing(std::size_t pairing, std::span<const std::size_t> curves,
                                       Equations& equations) const {
  const std::vector<DialInPairing>& dials = space_.pairings[pairing];
  const std::vector<Measurement>& measurements = pairings_[pairing].measurements;
  const std::size_t slopes = equations.add_unknowns(dials.size());
  const std::size_t rests = equations.add_unknowns(measurements.size());
  std::vector<double> walk_variances;
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const bool is_shared = dials[i].side == 0;
    const double scale = scale_of(dials[i].dial);
    equations.add({{slopes + i, 1}}, 0, squared(is_shared ? first_scale : pairing_slope_spread * scale));
    walk_variances.push_back(
        squared(is_shared ? curve_walk_spread * first_scale : pairing_walk_spread * scale));
  }
  equations.add({{rests, 1}}, 0, squared(unknown_spread));
  for (std::size_t m = 0; m < measurements.size(); ++m) {
    const Measurement& measurement = measurements[m];
    std::pair<double, std::size_t> nearest{std::numeric_limits<double>::max(), 0};
    for (std::size_t earlier = 0; earlier < m; ++earlier) {
      double variance = 0;
      for (std::size_t i = 0; i < dials.size(); ++i)
        variance +=
            walk_variances[i] * std::abs(measurement.positions[i] - measurements[earlier].positions[i]);
      nearest = std::min(nearest, {variance, earlier});
    }
    if (m > 0) equations.add_walk({{rests + m, 1}, {rests + nearest.second, -1}}, nearest.first);

    Equations::Terms terms{{rests + m, 1}};
    for (std::size_t i = 0; i < dials.size(); ++i) {
      const std::vector<double>& knots = curves_[dials[i].dial].positions;
      const std::size_t knot =
          std::lower_bound(knots.begin(), knots.end(), measurement.positions[i]) - knots.begin();
      terms.push_back({curves[dials[i].dial] + 1 + knot, dials[i].side});
      terms.push_back({slopes + i, measurement.positions[i]});
    }
    // Half a win and half a loss are added, so that a clean sweep has finite log odds.
    const double samples = static_cast<double>(measurement.seeds) + 1;
    const double share = (measurement.points + 0.5) / samples;
    const double seen = log_odds_of(share);
    equations.add(std::move(terms), seen, 1 / (samples * share * (1 - share)) + squared(rout_misfit * seen));
  }
  return slopes;
}

void WinModel::fit() {
  Equations equations;
  for (std::size_t group = 0; group < scales_.size(); ++group)
    equations.add({{equations.add_unknowns(1), 1}}, 0, squared(unknown_spread));
  std::vector<std::size_t> curves(curves_.size());
  for (std::size_t dial = 0; dial < curves.size(); ++dial) curves[dial] = describe_curve(dial, equations);
  std::vector<std::size_t> pairings(pairings_.size());
  for (std::size_t i = 0; i < pairings.size(); ++i) pairings[i] = describe_pairing(i, curves, equations);

  const std::vector<double> solution = equations.solve();
  for (std::size_t group = 0; group < scales_.size(); ++group)
    scales_[group] = std::max(std::abs(solution[group]), least_scale);
  for (std::size_t dial = 0; dial < curves.size(); ++dial) {
    const double* first = &solution[curves[dial]];
    curves_[dial].slope = *first;
    curves_[dial].log_odds.assign(first + 1, first + 1 + curves_[dial].positions.size());
  }
  for (std::size_t i = 0; i < pairings.size(); ++i) {
    const double* next = &solution[pairings[i]];
    pairings_[i].slopes.assign(next, next + space_.pairings[i].size());
    next += space_.pairings[i].size();
    for (Measurement& measurement : pairings_[i].measurements) measurement.rest = *next++;
  }
}

WinModel::Effect WinModel::effect(std::size_t dial, double value) const {
  const auto& [positions, heights, slope] = curves_[dial];
  const double position = space_.dials[dial].position(value);
  const std::size_t above =
      std::upper_bound(positions.begin(), positions.end(), position) - positions.begin();
  if (above == 0 || above == positions.size()) {
    const std::size_t end = above == 0 ? 0 : above - 1;
    return {position, heights[end] + slope * (position - positions[end])};
  }
  const double length = positions[above] - positions[above - 1];
  const double rise = heights[above] - heights[above - 1];
  const double part = (position - positions[above - 1]) / length;
  return {position, heights[above - 1] + part * rise, part * (1 - part) * squared(rise - slope * length)};
}

double WinModel::log_odds(std::size_t pairing, std::span<const Effect> effects) const {
  const std::vector<DialInPairing>& dials = space_.pairings[pairing];
  const PairingFit& fitted = pairings_[pairing];
  double least_distance = std::numeric_limits<double>::max();
  double sum = 0;
  for (const Measurement& measurement : fitted.measurements) {
    double distance = 0;
    for (std::size_t i = 0; i < dials.size() && distance < least_distance; ++i)
      distance +=
          scale_of(dials[i].dial) * std::abs(measurement.positions[i] - effects[dials[i].dial].position);
    if (distance >= least_distance) continue;
    least_distance = distance;
    sum = measurement.rest;
  }
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const Effect& effect = effects[dials[i].dial];
    sum += dials[i].side * effect.log_odds + fitted.slopes[i] * effect.position;
  }
  return sum;
}

}  // namespace infinity
