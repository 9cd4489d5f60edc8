#include "tools/study/tune/tune.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "tools/study/axis.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/tune/dials.hpp"
#include "tools/study/tune/tune_search.hpp"

namespace infinity {
namespace {

// For each pairing, with a band that reaches so far from one half.
constexpr double usual_reach = 0.05;
constexpr double usual_matches = 20'000;
constexpr double least_usual_matches = 2000;
constexpr std::uint64_t least_matches = 100;

/// A narrower band would take over half a million matches for each pairing.
constexpr double least_reach = 0.01;

/// The search needs some matches however few pairings there are.
constexpr std::size_t least_pairings_paid_for = 3;

/// How many are held in memory while they are played.
constexpr std::size_t trials_at_once = 128;

/// A score of 55% is in a band up to 55%, whatever the rounding of one less the other score.
constexpr double band_slack = 1e-9;

double reach_of(const Band& band) {
  return std::min(0.5 - band.low, band.high - 0.5);
}

/// In seeds, each of which is two matches.
struct TuneBudget {
  std::uint64_t before_each = 0;
  std::uint64_t search = 0;
  std::uint64_t after_each = 0;
};

TuneBudget budget_of(const TuneRequest& request, std::size_t pairings) {
  const double reach = reach_of(request.band);
  if (!(reach >= least_reach - band_slack && request.band.low > 0 && request.band.high < 1))
    throw Refusal(
        "--band must reach at least 1% on each side of 50%, and stop short of 0% and 100%, as 45%:55% does");
  const double each =
      std::max(usual_matches * usual_reach * usual_reach / (reach * reach), least_usual_matches);
  const std::uint64_t matches = request.matches.value_or(
      100 * static_cast<std::uint64_t>(std::round(each / 100)) * std::max(pairings, least_pairings_paid_for));
  if (matches < least_matches * pairings || matches > most_matches) {
    throw Refusal(
        fmt::format("--matches is for the whole search, and with these characters it is from {} to {}",
                    least_matches * pairings, most_matches));
  }
  const std::uint64_t seeds = matches / 2;
  TuneBudget budget{.before_each = seeds / pairings * 3 / 100, .after_each = seeds / pairings / 4};
  budget.search = seeds - pairings * (budget.before_each + budget.after_each);
  return budget;
}

class RosterTuner {
 public:
  RosterTuner(const std::shared_ptr<VariantLoader>& loader, const TuneRequest& request, Detail detail,
              const JobPlayer& play)
      : request_(request),
        play_(play),
        variants_(variants_of(loader, detail)),
        arena_(load_variant(variants_, {})),
        set_(find_dials(loader, request)),
        pairings_(set_.space.pairings.size()),
        budget_(budget_of(request, pairings_)),
        next_seed_(request.seed.value_or(arena_.seed())),
        report_{.band = request.band, .dials = set_.dials} {
    const std::uint64_t seeds = budget_.before_each + budget_.search + budget_.after_each;
    check_plan({.seed = next_seed_, .matches = 2 * seeds, .swap_sides = true}, 2);
  }

  TuneReport run() && {
    report_.before = matrix({}, budget_.before_each, budget_.search + pairings_ * budget_.after_each);
    report_.after = {.scenario = arena_.name(), .characters = request_.characters, .interrupted = true};
    if (report_.before.interrupted) return std::move(report_);

    SearchTerms terms{
        .reach = reach_of(request_.band), .seeds = budget_.search, .seeds_each = budget_.before_each};
    for (const Pairing& pairing : report_.before.pairings)
      terms.scores.push_back(score_of(pairing.batch, 0).value);
    const DialValues values =
        search_tuning(set_.space, terms, [&](std::span<const TuningTrial> trials, std::uint64_t seeds_after) {
          return scores_of(trials, seeds_after);
        });
    for (std::size_t dial = 0; dial < values.size(); ++dial) report_.dials[dial].after = values[dial];
    if (is_stopped_) return std::move(report_);

    report_.after = matrix(overrides_of(report_.dials), budget_.after_each, 0);
    judge();
    return std::move(report_);
  }

 private:
  /// Seeds that nothing has played yet.
  BatchPlan take_seeds(std::uint64_t count) {
    return {.seed = std::exchange(next_seed_, next_seed_ + count), .matches = 2 * count, .swap_sides = true};
  }

  std::vector<BatchReport> play(std::span<const BatchJob> jobs, std::uint64_t matches_after) {
    std::vector<BatchReport> reports = play_(jobs, matches_after);
    for (const BatchReport& report : reports) report_.matches += report.matches;
    is_stopped_ = reports.size() < jobs.size();
    return reports;
  }

  MatrixReport matrix(const std::vector<std::string>& changes, std::uint64_t seeds,
                      std::uint64_t seeds_after) {
    const BatchPlan plan = take_seeds(seeds);
    // The arena is the unchanged scenario, since a variant has only the characters that it mentions.
    const Variants changed = [&](std::vector<std::string> overrides) {
      if (!overrides.empty()) overrides.insert(overrides.begin(), changes.begin(), changes.end());
      return variants_(overrides);
    };
    return play_matrix(changed, request_.characters, false, {.seed = plan.seed, .matches = plan.matches},
                       [&](std::span<const BatchJob> jobs, std::uint64_t after) {
                         return play(jobs, after + 2 * seeds_after);
                       });
  }

  std::optional<Scenario> scenario_of(const TuningTrial& trial) const {
    std::vector<std::string> overrides =
        pairing_overrides(*arena_.model(), report_.before, report_.before.pairings[trial.pairing]);
    for (const auto& [dial, side] : set_.space.pairings[trial.pairing])
      overrides.push_back(override_at(set_.dials[dial].range, trial.values[dial]));
    return variants_(overrides).scenario;
  }

  std::vector<std::optional<double>> scores_of(std::span<const TuningTrial> trials,
                                               std::uint64_t seeds_after) {
    seeds_after += pairings_ * budget_.after_each;
    for (const TuningTrial& trial : trials) seeds_after += trial.seeds;
    std::vector<std::optional<double>> scores;
    while (scores.size() < trials.size() && !is_stopped_) {
      std::vector<BatchJob> jobs;
      std::vector<std::size_t> places;
      for (; scores.size() < trials.size() && jobs.size() < trials_at_once; scores.emplace_back()) {
        const TuningTrial& trial = trials[scores.size()];
        seeds_after -= trial.seeds;
        if (std::optional<Scenario> scenario = scenario_of(trial)) {
          jobs.push_back({std::move(*scenario), take_seeds(trial.seeds)});
          places.push_back(scores.size());
        }
      }
      const std::vector<BatchReport> reports = play(jobs, 2 * seeds_after);
      for (std::size_t i = 0; i < reports.size(); ++i) scores[places[i]] = score_of(reports[i], 0).value;
      if (is_stopped_) scores.resize(places[reports.size()]);
    }
    return scores;
  }

  void judge() {
    const MatrixReport& after = report_.after;
    const double reach = reach_of(request_.band);
    const auto lead = [&](std::size_t i) {
      return std::abs(score_of(after.pairings[i].batch, 0).value - 0.5);
    };
    for (std::size_t i = 0; i < after.pairings.size(); ++i)
      if (!is_in_band(0.5 + lead(i), request_.band)) report_.outside.push_back(i);
    std::stable_sort(report_.outside.begin(), report_.outside.end(),
                     [&](std::size_t a, std::size_t b) { return lead(a) > lead(b); });
    for (const Cycle& cycle : after.cycles) {
      // One lopsided pairing and two that are all but even are no cycle worth the name.
      double least = 1;
      double sum = 0;
      for (std::size_t i = 0; i < cycle.size(); ++i) {
        const double score =
            score_against(after, cycle[i], cycle[(i + 1) % cycle.size()]).value_or(Rate()).value;
        least = std::min(least, score);
        sum += score;
      }
      if (!is_in_band(least, request_.band) || sum / static_cast<double>(cycle.size()) > 0.5 + 2 * reach)
        report_.cycles.push_back(cycle);
    }
    if (!after.interrupted)
      report_.status = report_.outside.empty() ? TuneStatus::Solved : TuneStatus::Closest;
  }

  const TuneRequest& request_;
  const JobPlayer& play_;
  Variants variants_;
  Scenario arena_;
  DialSet set_;
  std::size_t pairings_;
  TuneBudget budget_;
  std::uint64_t next_seed_;
  TuneReport report_;
  bool is_stopped_ = false;
};

}  // namespace

bool is_in_band(double score, const Band& band) {
  return std::abs(score - 0.5) <= reach_of(band) + band_slack;
}

TuneReport play_tune(const ScenarioSource& source, const TuneRequest& request, Detail detail,
                     const JobPlayer& play) {
  return RosterTuner(loader_of(source), request, detail, play).run();
}

StudyResult<TuneReport> study_tune(const ScenarioSource& source, const TuneRequest& request,
                                   const Execution& execution) {
  return guarded_study([&] { return play_tune(source, request, Detail::Playable, local_player(execution)); });
}

StudyResult<std::vector<Dial>> dials_of(const ScenarioSource& source, const TuneRequest& request) {
  return guarded_study([&] { return find_dials(loader_of(source), request).dials; });
}

}  // namespace infinity
