#include "tools/study/tune/tune_search.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/random.hpp"
#include "tools/study/numerics/logistic.hpp"
#include "tools/study/tune/proposal.hpp"

namespace infinity {
namespace {

// In parts of the seeds that there are for each pairing.
constexpr double survey_share = 0.08;
constexpr double first_round_share = 0.015;
constexpr double most_measured_share = 0.4;

constexpr double round_growth = 1.12;
constexpr int most_rounds = 40;

/// The search gives up after so many rounds with nothing new to propose or to measure.
constexpr int most_idle_rounds = 5;

/// Standard errors. A score must be this far inside the band to be surely in it,
constexpr double inside_errors = 2.5;
/// and this far outside to be surely out: further, since there are many pairings to give a false alarm.
constexpr double outside_errors = 3;

/// Values are kept, and measured further, while no predicted lead is above this part of the band.
constexpr double tolerated_lead = 0.45;

constexpr double inertia_per_round = 0.01;

enum class Sureness { Inside, Unsure, Outside };

class TuneSearch {
 public:
  TuneSearch(const TuningSpace& space, const SearchTerms& terms, const TrialPlayer& play)
      : space_(space),
        play_(play),
        model_(space),
        reach_(terms.reach),
        seeds_each_(static_cast<double>(terms.seeds) / static_cast<double>(space.pairings.size())),
        left_(terms.seeds) {
    for (const DialRange& dial : space.dials) values_.push_back(dial.present());
    for (std::size_t i = 0; i < terms.scores.size(); ++i)
      model_.add({i, values_, terms.seeds_each}, terms.scores[i]);
    for (std::size_t dial = 0; dial < values_.size(); ++dial)
      values_[dial] = space.dials[dial].clamped(values_[dial]);
    tried_.push_back(values_);
  }

  DialValues run() {
    double share = first_round_share;
    // Values that are in the band already need no change.
    while (count(Sureness::Outside) == 0 && play(measurements(share))) {
    }
    if (is_solved()) return values_;
    survey();
    const std::uint64_t half = left_ / 2;
    bool has_levelled = false;
    for (int round = 0, idle = 0; round < most_rounds && idle < most_idle_rounds && left_ > 0; ++round) {
      const std::vector<std::size_t> uneven = propose(inertia_per_round * round);
      std::vector<TuningTrial> trials = measurements(share);
      idle = trials.empty() ? idle + 1 : 0;
      // Where nothing near helps, the probes go further.
      for (const std::size_t pairing : uneven) {
        for (int i = 0; i < 2 + 2 * idle; ++i)
          trials.push_back(probe(pairing, (i % 2 == 0 ? 0.06 : 0.2) * (1 + idle), share / 6));
      }
      try_out(std::move(trials));
      if (!has_levelled && !uneven.empty() && !is_solved() && (left_ < half || idle > 1)) {
        has_levelled = true;
        level();
        try_out(measurements(share));
        values_ = best_tried();
      }
      // Many looks at many pairings let one in by luck, so while seeds last the model must agree.
      if (is_solved() && (uneven.empty() || left_ < half / 2)) return values_;
      share *= round_growth;
    }
    return best_tried();
  }

 private:
  std::uint64_t seeds_for(double share) const {
    return static_cast<std::uint64_t>(std::ceil(share * seeds_each_));
  }

  Proposal proposal_of(const DialValues& values) const {
    return {space_, model_, log_odds_of(0.5 + reach_), values};
  }

  /// Returns whether it played them all, and there were any.
  bool play(std::vector<TuningTrial> trials) {
    std::uint64_t asked = 0;
    for (const TuningTrial& trial : trials) asked += trial.seeds;
    // The last round is shrunk to fit.
    const double part = std::min(static_cast<double>(left_) / std::max(static_cast<double>(asked), 1.0), 1.0);
    for (TuningTrial& trial : trials) {
      trial.seeds =
          std::min(static_cast<std::uint64_t>(std::ceil(part * static_cast<double>(trial.seeds))), left_);
      left_ -= trial.seeds;
    }
    std::erase_if(trials, [](const TuningTrial& trial) { return trial.seeds == 0; });
    if (trials.empty()) return false;
    const std::vector<std::optional<double>> scores = play_(trials, left_);
    if (scores.size() < trials.size()) left_ = 0;
    for (std::size_t i = 0; i < scores.size(); ++i)
      if (const std::optional<double>& score = scores[i]) model_.add(trials[i], *score);
    return left_ > 0 && std::find(scores.begin(), scores.end(), std::nullopt) == scores.end();
  }

  /// Keeps the values in hand only if every pairing was played with them.
  void try_out(std::vector<TuningTrial> trials) {
    play(std::move(trials));
    if (!is_measured(values_)) {
      values_ = tried_.back();
    } else if (values_ != tried_.back()) {
      tried_.push_back(values_);
    }
  }

  /// Gives the dials of each group their median. Where numbers act in large steps, characters that are alike
  /// in all else may be even only there, and no slope leads to it.
  void level() {
    std::map<std::size_t, std::vector<double>> groups;
    for (std::size_t dial = 0; dial < values_.size(); ++dial)
      groups[space_.dials[dial].group()].push_back(values_[dial]);
    for (auto& [group, values] : groups) std::sort(values.begin(), values.end());
    for (std::size_t dial = 0; dial < values_.size(); ++dial) {
      const std::vector<double>& values = groups[space_.dials[dial].group()];
      values_[dial] = space_.dials[dial].clamped(values[values.size() / 2]);
    }
  }

  Sureness sureness(std::size_t pairing) const {
    const WinModel::Measurement* measured = model_.measured(pairing, values_);
    if (measured == nullptr) return Sureness::Unsure;
    const double room = reach_ - std::abs(measured->score() - 0.5);
    const double error = 0.5 / std::sqrt(static_cast<double>(measured->seeds));
    if (room >= inside_errors * error) return Sureness::Inside;
    if (room <= -outside_errors * error) return Sureness::Outside;
    if (measured->seeds < seeds_for(most_measured_share)) return Sureness::Unsure;
    return room >= error ? Sureness::Inside : Sureness::Outside;
  }

  std::size_t count(Sureness wanted) const {
    std::size_t found = 0;
    for (std::size_t i = 0; i < space_.pairings.size(); ++i) found += sureness(i) == wanted ? 1 : 0;
    return found;
  }

  bool is_solved() const { return count(Sureness::Inside) == space_.pairings.size(); }

  bool is_measured(const DialValues& values) const {
    for (std::size_t i = 0; i < space_.pairings.size(); ++i)
      if (model_.measured(i, values) == nullptr) return false;
    return true;
  }

  /// More seeds for each pairing that may be on either side of the band's edge.
  std::vector<TuningTrial> measurements(double share) const {
    std::vector<TuningTrial> trials;
    for (std::size_t pairing = 0; pairing < space_.pairings.size(); ++pairing) {
      if (sureness(pairing) != Sureness::Unsure) continue;
      const WinModel::Measurement* measured = model_.measured(pairing, values_);
      trials.push_back(
          {pairing, values_, std::max(seeds_for(share), measured != nullptr ? measured->seeds / 2 : 0)});
    }
    return trials;
  }

  /// The pairing with each of its dials moved at random, by up to `radius` of its range.
  TuningTrial probe(std::size_t pairing, double radius, double share) {
    TuningTrial trial{pairing, values_, seeds_for(share)};
    for (const auto& [dial, side] : space_.pairings[pairing]) {
      const DialRange& range = space_.dials[dial];
      const double shift = radius * (2 * draw_uniform(random_, Purpose::Roll) - 1);
      trial.values[dial] = range.round_value_near(range.position(values_[dial]) + shift);
    }
    return trial;
  }

  /// Finds what each dial does.
  void survey() {
    const std::size_t each = std::max<std::size_t>(8, 12 * space_.dials.size() / space_.pairings.size());
    std::vector<TuningTrial> trials;
    for (std::size_t i = 0; i < each; ++i) {
      for (std::size_t pairing = 0; pairing < space_.pairings.size(); ++pairing)
        trials.push_back(probe(pairing, i % 2 == 0 ? 0.2 : 0.4, survey_share / static_cast<double>(each)));
    }
    play(std::move(trials));
    model_.fit();  // the first fit only finds each group's scale
  }

  std::vector<std::size_t> uneven_in(const Proposal& proposal) const {
    std::vector<std::size_t> uneven;
    for (std::size_t i = 0; i < space_.pairings.size(); ++i)
      if (std::abs(proposal.lead(i)) > tolerated_lead || sureness(i) == Sureness::Outside)
        uneven.push_back(i);
    return uneven;
  }

  /// Chooses the next values, and returns the pairings that may still be uneven with them.
  std::vector<std::size_t> propose(double inertia) {
    model_.fit();
    Proposal proposal = proposal_of(values_);
    if (uneven_in(proposal).empty()) return {};
    proposal.improve(inertia);
    values_ = proposal.values();
    return uneven_in(proposal);
  }

  DialValues best_tried() {
    model_.fit();
    std::vector<double> costs;
    costs.reserve(tried_.size());
    for (const DialValues& values : tried_) costs.push_back(proposal_of(values).cost());
    return tried_[std::min_element(costs.begin(), costs.end()) - costs.begin()];
  }

  const TuningSpace& space_;
  const TrialPlayer& play_;
  WinModel model_;
  double reach_;
  double seeds_each_;
  std::uint64_t left_;
  DialValues values_;
  std::vector<DialValues> tried_;
  RandomStreams random_ = random_streams(1, "tune");
};

}  // namespace

DialValues search_tuning(const TuningSpace& space, const SearchTerms& terms, const TrialPlayer& play) {
  return TuneSearch(space, terms, play).run();
}

}  // namespace infinity
