// The search, against formulas in place of matches.

#include <cmath>

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "tools/study/numerics/logistic.hpp"
#include "tools/study/tune/tune_search.hpp"

namespace infinity::test {
namespace {

/// Each character has a health, from half to twice what it is, and an aim error from 0 to 6.
class FormulaRoster {
 public:
  /// Its log odds against an opponent are its strength less the opponent's.
  using Strength = double (*)(double health, double aim_error);

  FormulaRoster(DialValues present, Strength strength) : present_(std::move(present)), strength_(strength) {
    for (std::size_t first = 0; first < present_.size(); first += 2) {
      space_.dials.emplace_back(present_[first], present_[first] / 2, present_[first] * 2, false, 0);
      space_.dials.emplace_back(present_[first + 1], 0, 6, false, 1);
      for (std::size_t second = first + 2; second < present_.size(); second += 2)
        space_.pairings.push_back({{first, 1}, {first + 1, 1}, {second, -1}, {second + 1, -1}});
    }
  }

  DialValues search(std::uint64_t seeds_each = 7000) {
    SearchTerms terms{.seeds = seeds_each * space_.pairings.size(), .seeds_each = 300};
    for (std::size_t i = 0; i < space_.pairings.size(); ++i)
      terms.scores.push_back(sample({i, present_, 300}));
    return search_tuning(space_, terms, [&](std::span<const TuningTrial> trials, std::uint64_t /*after*/) {
      std::vector<std::optional<double>> scores;
      for (const TuningTrial& trial : trials) {
        played += trial.seeds;
        scores.push_back(trial.values[0] > most_health ? std::nullopt : std::optional(sample(trial)));
      }
      return scores;
    });
  }

  double greatest_lead(const DialValues& values) const {
    double lead = 0;
    for (std::size_t i = 0; i < space_.pairings.size(); ++i)
      lead = std::max(lead, std::abs(truth(i, values) - 0.5));
    return lead;
  }

  std::uint64_t played = 0;
  double most_health = 1e9;  ///< that the scenario takes for the first character

 private:
  double truth(std::size_t pairing, const DialValues& values) const {
    const auto of = [&](std::size_t i) {
      return strength_(values[space_.pairings[pairing][i].dial],
                       values[space_.pairings[pairing][i + 1].dial]);
    };
    return 1 / (1 + std::exp(of(2) - of(0)));
  }

  double sample(const TuningTrial& trial) {
    const double share = truth(trial.pairing, trial.values);
    double wins = 0;
    for (std::uint64_t i = 0; i < trial.seeds; ++i)
      wins += draw_uniform(random_, Purpose::Roll) < share ? 1 : 0;
    return wins / static_cast<double>(trial.seeds);
  }

  DialValues present_;
  Strength strength_;
  TuningSpace space_;
  RandomStreams random_ = random_streams(1, "formula");
};

double smooth_strength(double health, double aim_error) {
  return 4 * std::log(health) - 0.4 * aim_error;
}

TEST(TuneSearch, EvensARosterWhoseHealthCountsInWholeHits) {
  FormulaRoster roster({430, 2, 210, 5, 300, 1, 260, 3.5}, [](double health, double aim_error) {
    return smooth_strength(std::ceil(health / 50), aim_error);
  });
  EXPECT_LT(roster.greatest_lead(roster.search()), 0.05);
}

TEST(TuneSearch, LeavesAloneARosterThatIsInTheBand) {
  const DialValues present{300, 3, 307, 3, 303, 3};
  FormulaRoster roster(present, smooth_strength);
  ASSERT_GT(roster.greatest_lead(present), 0.02);
  EXPECT_EQ(roster.search(), present);
}

TEST(TuneSearch, ChangesOnlyWhoeverIsOutOfLine) {
  FormulaRoster roster({300, 3, 300, 3, 450, 3, 300, 3}, smooth_strength);
  const DialValues found = roster.search();
  EXPECT_LT(roster.greatest_lead(found), 0.05);
  for (const std::size_t dial : {0, 2, 6}) EXPECT_NEAR(found[dial], 300, 15);
  EXPECT_EQ(found[4], std::round(found[4]));
}

TEST(TuneSearch, FindsItsWayFromACleanSweep) {
  FormulaRoster roster({200, 3, 400, 3},
                       [](double health, double /*aim_error*/) { return 20 * std::log(health); });
  EXPECT_LT(roster.greatest_lead(roster.search(20'000)), 0.05);
}

TEST(TuneSearch, KeepsToItsSeedsAndToValuesThatLoad) {
  FormulaRoster roster({200, 3, 400, 3, 400, 3}, smooth_strength);
  roster.most_health = 250;
  EXPECT_LE(roster.search(500)[0], 250);
  EXPECT_LE(roster.played, 3 * 500U);
}

TEST(TuneSearch, OffersOnlyWholeNumbersOfWhatIsCounted) {
  const DialRange pellets(5, 2.5, 10, true, 0);
  EXPECT_THAT(pellets.values_around(5), testing::ElementsAre(3, 4, 5, 6, 7, 10));
  EXPECT_EQ(pellets.round_value_near(-1), 3);
  EXPECT_THAT(DialRange(0.2, 0, 1, false, 0).values_around(0.2), testing::Contains(0.3));
}

TEST(Numerics, TheExponentialAgreesWithTheCLibrary) {
  for (int i = -300; i <= 300; ++i) EXPECT_NEAR(exponential(i * 0.37) / std::exp(i * 0.37), 1, 1e-13);
}

}  // namespace
}  // namespace infinity::test
