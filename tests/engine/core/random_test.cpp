#include "engine/core/random.hpp"

#include <gtest/gtest.h>

namespace infinity {
namespace {

constexpr int samples = 40000;

TEST(Random, ADrawForOnePurposeLeavesTheOthersAlone) {
  RandomStreams plain = random_streams(7, "red1");
  RandomStreams disturbed = plain;
  draw_uniform(disturbed, Purpose::Aim);
  EXPECT_EQ(draw_uniform(plain, Purpose::Roll), draw_uniform(disturbed, Purpose::Roll));
  EXPECT_NE(draw_uniform(plain, Purpose::Aim), draw_uniform(disturbed, Purpose::Aim));
}

TEST(Random, FirstDrawsOfConsecutiveSeedsAreUniformAndIndependentBetweenNames) {
  std::array<int, 16> cells{};
  for (int seed = 0; seed < samples; ++seed) {
    RandomStreams red = random_streams(seed, "red1");
    RandomStreams blue = random_streams(seed, "red2");
    const auto row = static_cast<std::size_t>(4 * draw_uniform(red, Purpose::Roll));
    ++cells.at(4 * row + static_cast<std::size_t>(4 * draw_uniform(blue, Purpose::Roll)));
  }
  double chi_squared = 0;
  for (const int count : cells) chi_squared += std::pow(count - samples / 16.0, 2) / (samples / 16.0);
  EXPECT_LT(chi_squared, 37.7);  // the 99.9th percentile for 15 degrees of freedom
}

TEST(Random, NormalAndDiscDrawsHaveTheirSecondMoments) {
  RandomStreams streams = random_streams(1, "a");
  double normal = 0;
  double disc = 0;
  for (int i = 0; i < samples; ++i) {
    normal += length_squared(draw_normal_pair(streams, Purpose::Aim));
    disc += length_squared(draw_in_disc(streams, Purpose::Spread));
  }
  // Four standard errors: the squared lengths have deviations 2 and 1/sqrt(12).
  EXPECT_NEAR(normal / samples, 2, 0.04);
  EXPECT_NEAR(disc / samples, 0.5, 0.006);
}

}  // namespace
}  // namespace infinity
