#include "engine/core/trigonometry.hpp"

#include <gtest/gtest.h>

namespace infinity {
namespace {

constexpr long double pi = std::numbers::pi_v<long double>;

TEST(Trigonometry, DirectionsMatchTheCLibrary) {
  for (int step = -20000; step <= 20000; ++step) {
    const double degrees = step * 0.0371;
    const Vec2 direction = direction_of(degrees);
    ASSERT_NEAR(direction.x, static_cast<double>(std::cos(degrees * pi / 180)), 1e-15) << degrees;
    ASSERT_NEAR(direction.y, static_cast<double>(std::sin(degrees * pi / 180)), 1e-15) << degrees;
  }
}

TEST(Trigonometry, AnglesMatchTheCLibrary) {
  for (int x = -60; x <= 60; ++x) {
    for (int y = -60; y <= 60; ++y) {
      ASSERT_NEAR(degrees_of({x * 1.7, y * 1.3}), std::atan2(y * 1.3, x * 1.7) / radians_per_degree, 1e-12);
    }
  }
}

TEST(Trigonometry, TheAxesAreExact) {
  for (const double degrees : {0.0, 90.0, 180.0, -90.0})
    EXPECT_EQ(degrees_of(direction_of(degrees)), degrees);
  EXPECT_EQ(direction_of(180), (Vec2{-1, 0}));
  EXPECT_EQ(degrees_of({-1, -0.0}), 180);
}

TEST(Trigonometry, WavesAreAsExactInHourTenAsInSecondOne) {
  for (const double start : {0.0, 36000.0}) {
    for (int tick = 0; tick < 600; ++tick) {
      const double turns = start + tick / 61.0;
      ASSERT_NEAR(sin_turns(turns), static_cast<double>(std::sin(2 * pi * turns)), 1e-11);
      ASSERT_NEAR(cos_turns(turns), static_cast<double>(std::cos(2 * pi * turns)), 1e-10);
    }
  }
}

TEST(Trigonometry, AHalfTurnWrapsToThePositiveSide) {
  EXPECT_EQ(wrap_degrees(-180), 180);
  EXPECT_EQ(wrap_degrees(540), 180);
  EXPECT_EQ(wrap_degrees(181), -179);
  EXPECT_EQ(wrap_degrees(-725), -5);
}

TEST(Trigonometry, LogarithmsMatchTheCLibrary) {
  for (int step = -400; step <= 400; ++step) {
    const double x = std::pow(1.1, step);
    ASSERT_NEAR(natural_log(x), std::log(x), 1e-14);
  }
}

}  // namespace
}  // namespace infinity
