#include <cmath>

#include <gtest/gtest.h>

#include "tools/study/bench/cost_ratio.hpp"
#include "tools/study/bench/histogram.hpp"

namespace infinity::test {
namespace {

TEST(Histogram, GivesPercentilesToWithinItsBins) {
  Histogram odd;
  Histogram all;
  for (int i = 1; i <= 1000; ++i) (i % 2 == 1 ? odd : all).add(i * 1e-9);
  all.add(odd);
  EXPECT_NEAR(all.percentile(0.5), 500e-9, 2e-9);
  EXPECT_NEAR(all.percentile(0.99), 990e-9, 4e-9);
  EXPECT_NEAR(all.percentile(1), 1000e-9, 4e-9);
}

TEST(Histogram, TakesNothingAndLessThanNothingAsZero) {
  Histogram histogram;
  EXPECT_EQ(histogram.percentile(0.5), 0);
  histogram.add(-1e-9);
  EXPECT_EQ(histogram.percentile(1), 0);
}

TEST(CostRatio, IsTheGeometricMeanWithStudentsInterval) {
  std::vector<double> rounds(comparison_rounds, 1.5 * 1.1);
  std::fill_n(rounds.begin(), comparison_rounds / 2, 1.5 / 1.1);
  // The logarithms lie log(1.1) either side of their mean, so its standard error is log(1.1) / sqrt(19).
  const double factor = std::pow(1.1, 2.093024 / std::sqrt(19.0));
  const CostRatio cost = cost_ratio(rounds);
  EXPECT_NEAR(cost.value, 1.5, 1e-12);
  EXPECT_NEAR(cost.low, 1.5 / factor, 1e-5);
  EXPECT_NEAR(cost.high, 1.5 * factor, 1e-5);
  EXPECT_TRUE(exceeds(cost, 0.42));
  EXPECT_FALSE(exceeds(cost, 0.44));
}

TEST(CostRatio, OfAComparisonThatWasCutShortFailsNoCheck) {
  const CostRatio cost = cost_ratio(std::vector{9.0, 9.0});
  EXPECT_NEAR(cost.value, 9, 1e-12);
  EXPECT_FALSE(exceeds(cost, 0));
}

}  // namespace
}  // namespace infinity::test
