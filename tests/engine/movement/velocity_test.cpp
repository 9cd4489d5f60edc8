#include "engine/movement/velocity.hpp"

#include <complex>

#include "course.hpp"

namespace infinity::test {
namespace {

class Gait : public Course {};
ON_EVERY_BUILD(Gait);

TEST_P(Gait, ReachesTopSpeedIn18Ticks) {
  walk_for(17, {1, 0});
  EXPECT_NEAR(body.velocity.x, 17 * 2048 / 60.0, 1e-9);
  walk_for(1, {1, 0});
  EXPECT_NEAR(body.velocity.x, 600, 1e-9);
  EXPECT_NEAR(body.position.x, (17 * 18 / 2.0 * 2048 / 60 + 600) / 60, 1e-9);
  EXPECT_NEAR(body.position.z, 0, GetParam().backend == CollisionBackend::Native ? 0 : tolerance());
}

TEST_P(Gait, StopsIn7TicksAnd23Point6Centimetres) {
  body.velocity.x = 600;
  walk_for(6, {});
  EXPECT_GT(body.velocity.x, 0);
  walk_for(1, {});
  EXPECT_EQ(body.velocity, Vec3{});
  EXPECT_NEAR(body.position.x, 600 / 16.0 - 2048 / 256.0 * std::log(1 + 16 * 600 / 2048.0), 1e-6);
}

TEST_P(Gait, Jumps90CentimetresAndLandsAfter52Ticks) {
  tick({}, {.jump_speed = 420});
  double highest = 0;
  for (int ticks = 1; ticks < 52; ++ticks) {
    ASSERT_FALSE(body.grounded);
    ASSERT_NEAR(body.position.z, 420 * (ticks / 60.0) - 490 * std::pow(ticks / 60.0, 2), 1e-9);
    highest = std::max(highest, body.position.z);
    tick({});
  }
  EXPECT_NEAR(highest, 90, 0.02);
  EXPECT_TRUE(body.grounded);
  EXPECT_EQ(body.velocity.z, 0);
  EXPECT_NEAR(body.position.z, 0, GetParam().backend == CollisionBackend::Native ? 0 : tolerance());
}

TEST_P(Gait, TopSpeedIsInProportionToInputOfUpToLength1) {
  walk_for(60, {0.3, 0.4});
  EXPECT_NEAR(length(body.velocity), 300, 1e-9);
  walk_for(60, {-30, -40});
  EXPECT_NEAR(length(body.velocity), 600, 1e-9);
}

TEST_P(Gait, SteersAsTheFormulaSays) {
  Dice dice(8);
  std::complex<double> v;
  std::complex<double> place;
  for (int turn = 0; turn < 40; ++turn) {
    const std::complex<double> a = std::polar(1.0, dice.between(0, 7));
    for (int i = 0; i < 9; ++i) {
      v -= (v - a * std::abs(v)) * (8 / 60.0);
      v += a * (2048 / 60.0);
      v *= std::min(1.0, 600 / std::abs(v));
      place += v / 60.0;
      tick({.move = {a.real(), a.imag()}});
    }
    ASSERT_NEAR(length(xy(body.position) - Vec2{place.real(), place.imag()}), 0, 1e-8);
  }
}

TEST_P(Gait, BrakesExponentiallyWithinALongTick) {
  clock = Clock(20);
  body.velocity.y = 600;
  tick({});
  EXPECT_NEAR(body.velocity.y, (600 + 2048 / 16.0) * std::exp(-16 / 20.0) - 2048 / 16.0, 1e-6);
}

TEST_P(Gait, SlidesAsFarAsTheFormulaSaysAtAnyTickRate) {
  struct Slide {
    double speed, friction, braking;
  };
  for (const auto [v, friction, b] :
       {Slide{8000, 8, 2048}, {300, 8, 2048}, {2000, 1, 500}, {9000, 400, 1}, {900, 0, 700}}) {
    const double k = 2 * friction;
    const double expected = k > 0 ? v / k - b / (k * k) * std::log(1 + k * v / b) : v * v / (2 * b);
    for (const int rate : {10, 30, 60, 144, 1000}) {
      clock = Clock(rate);
      stats.friction = friction;
      stats.braking = b;
      start_at({});
      tick({}, {.impulse = {v, 0}});
      walk_for(2 * rate, {});
      EXPECT_NEAR(body.position.x, expected, 1e-4) << v << " cm/s at " << rate << " Hz";
    }
  }
}

TEST_P(Gait, APushCarriesAWalkerEquallyFarAtAnyTickRate) {
  for (const Vec2 move : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}}) {
    const auto place_at = [&](int rate) {
      clock = Clock(rate);
      start_at({});
      body.velocity.x = 8000;
      for (int i = 0; i < rate / 2 && body.velocity.x > 0; ++i) walk_for(1, move);
      return body.position;
    };
    // What is left is ordinary walking, which leads by half a tick: 10 cm at 30 Hz.
    EXPECT_LT(length(place_at(30) - place_at(240)), 12) << move.x;
  }
}

TEST_P(Gait, BrakesDownToTopSpeedAfterAPushOnTheGroundAndInTheAir) {
  for (const double height : {0, 1000}) {
    start_at({-1000, 0, height});
    tick({.move = {1, 0}}, {.impulse = {8000, 0}});
    EXPECT_NEAR(body.velocity.x, (8000 + 2048 / 16.0) * std::exp(-16 / 60.0) - 2048 / 16.0, 1e-6);
    walk_for(10, {1, 0});
    EXPECT_NEAR(body.velocity.x, 600, 1e-9);
  }
}

TEST_P(Gait, ClampsWithinOnePercentOfTopSpeedAndBrakesBeyond) {
  stats.braking = 60;
  stats.friction = 0;
  body.velocity.x = 605;
  walk_for(1, {1, 0});
  EXPECT_NEAR(body.velocity.x, 600, 1e-9);
  body.velocity.x = 607;
  walk_for(1, {1, 0});
  EXPECT_NEAR(body.velocity.x, 606, 1e-9);
}

TEST_P(Gait, TheAirHasNoFrictionAndLittleControl) {
  start_at({0, 0, 1000});
  body.velocity.x = 400;
  walk_for(10, {});
  walk_for(30, {0, 1});
  EXPECT_EQ(body.velocity.x, 400);
  EXPECT_NEAR(body.velocity.y, 0.05 * 2048 * 0.5, 1e-9);
}

TEST_P(Gait, FallingStopsAcceleratingAt4000) {
  start_at({0, 0, 20'000});
  walk_for(244, {});
  EXPECT_NEAR(body.velocity.z, -980 * 244 / 60.0, 1e-9);
  walk_for(30, {});
  EXPECT_EQ(body.velocity.z, -4000);
  walk_for(200, {});
  EXPECT_NEAR(body.position.z, 0, tolerance());
}

TEST_P(Gait, ADisplacementLeavesTheVelocityAsItIs) {
  tick({.displacement = {25, 0}});
  EXPECT_EQ(body.position.x, 25);
  EXPECT_EQ(body.velocity, Vec3{});
}

TEST_P(Gait, ADashEndsAtTheSpeedOfItsInput) {
  for (const double input : {0.0, 0.5}) {
    tick({.move = {0, 1}}, {.carry = Carry::Along, .carried_by = {30, 0, 0}});
    EXPECT_NEAR(length(body.velocity - Vec3{1800, 0, 0}), 0, 1e-9);
    walk_for(1, {input, 0});
    EXPECT_NEAR(body.velocity.x, 600 * input, 1e-9);
  }
}

TEST_P(Gait, AZipIgnoresGravityAndATeleportEndsAtRest) {
  for (int i = 0; i < 10; ++i) tick({}, {.carry = Carry::Through, .carried_by = {10, 0, 20}});
  EXPECT_EQ(body.position, (Vec3{100, 0, 200}));
  EXPECT_FALSE(body.grounded);
  tick({}, {.teleport = Vec3{-500, 0, 0}});
  EXPECT_EQ(xy(body.position), (Vec2{-500, 0}));
  EXPECT_EQ(body.velocity, Vec3{});
  EXPECT_TRUE(body.grounded);
}

TEST_P(Gait, TurnsAtItsTurnRate) {
  for (int i = 0; i < 10; ++i) tick({.yaw = -90});
  EXPECT_NEAR(body.yaw, -60, 1e-9);
}

TEST(Turning, GoesTheShorterWayWithoutOvershoot) {
  EXPECT_EQ(turned_toward(178, -170, 6), -176);
  EXPECT_EQ(turned_toward(-176, -172, 6), -172);
  EXPECT_EQ(turned_toward(10, 372, 6), 12);
  EXPECT_EQ(turned_toward(10, 90, 0), 10);
}

TEST(Turning, IncreasesYawWhenTheGoalIsExactlyBehind) {
  EXPECT_EQ(turned_toward(0, 180, 6), 6);
  EXPECT_EQ(turned_toward(0, -180, 6), 6);
  EXPECT_EQ(turned_toward(90, -90, 6), 96);
  EXPECT_EQ(turned_toward(180, 0, 6), -174);
}

}  // namespace
}  // namespace infinity::test
