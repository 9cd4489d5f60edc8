#include <numbers>

#include "course.hpp"
#include "engine/movement/placement.hpp"

namespace infinity::test {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// A wall whose face is at x = 300.
constexpr Box wall = box_between({300, -2000, 0}, {301, 2000, 500});

/// A slab whose top rises from the floor at x = 200, along +X or, with a yaw of 180, from x = -200 along -X.
Box ramp(double degrees, double yaw = 0) {
  const Vec2 along{std::cos(degrees * degree), std::sin(degrees * degree)};
  const double x = 200 + 700 * along.x + 10 * along.y;
  return {{yaw == 0 ? x : -x, 0, 700 * along.y - 10 * along.x}, {1400, 3000, 20}, yaw, degrees};
}

class Walking : public Course {};
ON_EVERY_BUILD(Walking);

TEST_P(Walking, StopsOneRadiusFromAWallAtAnyTickRate) {
  for (const int rate : {10, 60, 1000}) {
    clock = Clock(rate);
    lay({flat_floor, wall});
    walk_for(2 * rate, {1, 0});
    EXPECT_NEAR(body.position.x, 300 - 34, tolerance()) << rate;
    EXPECT_NEAR(body.position.z, 0, tolerance()) << rate;
  }
}

TEST_P(Walking, SlidesAlongAWall) {
  lay({flat_floor, wall});
  start_at({266, 0, 0});
  for (int i = 0; i < 20; ++i) tick({.displacement = {10, 7}});
  EXPECT_NEAR(length(body.position - Vec3{266, 140, 0}), 0, tolerance());
}

TEST_P(Walking, ComesToRestInACorner) {
  for (const double half_angle : {45.0, 15.0, 70.0}) {
    // The walls' middle planes meet at x = 600, and they are 20 cm thick.
    lay({flat_floor,
         {{600, 0, 150}, {2000, 20, 300}, half_angle},
         {{600, 0, 150}, {2000, 20, 300}, -half_angle}});
    walk_for(300, {1, 0.1});
    const Vec3 rest = body.position;
    EXPECT_NEAR(length(rest - Vec3{600 - 44 / std::sin(half_angle * degree), 0, 0}), 0, 4 * tolerance());
    for (int i = 0; i < 300; ++i) {
      walk_for(1, {1, 0.1});
      ASSERT_NEAR(length(body.position - rest), 0,
                  GetParam().backend == CollisionBackend::Native ? 1e-9 : 0.3);
    }
  }
}

TEST_P(Walking, JumpsAsUsualWhilePushingAgainstAWallOfStackedBoxes) {
  lay({flat_floor, box_between({300, -500, 0}, {400, 500, 100}),
       box_between({300, -500, 100}, {400, 500, 400})});
  walk_for(60, {1, 0});
  const double floor = body.position.z;
  tick({.move = {1, 0}}, {.jump_speed = 420});
  for (int ticks = 1; ticks < 52; ++ticks) {
    ASSERT_NEAR(body.position.z - floor, 7 * ticks - 490 * std::pow(ticks / 60.0, 2), tolerance()) << ticks;
    walk_for(1, {1, 0});
  }
  EXPECT_TRUE(body.grounded);
}

TEST_P(Walking, NeverSnagsOnSeamsInFloorsOrWalls) {
  const auto run = [&](const std::vector<Box>& boxes) {
    lay(boxes);
    walk_for(200, {0.8, 0.6});
    return body.position;
  };
  std::vector<Box> tiles;
  for (int x = -100; x < 2000; x += 100) {
    tiles.push_back(box_between({x + 0.0, -100, -50}, {x + 100.0, 66, 0}));
    tiles.push_back(box_between({x + 0.0, 66, -50}, {x + 100.0, 100, 0}));
    tiles.push_back(box_between({x + 0.0, 100, 0}, {x + 100.0, 200, 300}));
  }
  const Vec3 seamless = run({flat_floor, box_between({-100, 100, 0}, {2000, 200, 300})});
  EXPECT_GT(seamless.x, 1000);
  EXPECT_NEAR(length(run(tiles) - seamless), 0, 10 * tolerance());
}

TEST_P(Walking, ClimbsAStepOfUpToItsStepHeightAtAnyTickRate) {
  for (const int rate : {10, 60, 1000}) {
    for (const double height : {5, 20, 45, 46, 60, 100}) {
      clock = Clock(rate);
      lay({flat_floor, box_between({100, -500, 0}, {1500, 500, height})});
      start_at({66, 0, 0});
      walk_for(rate, {1, 0});
      EXPECT_NEAR(body.position.z, height <= 45 ? height : 0, tolerance())
          << height << " cm, " << rate << " Hz";
      EXPECT_EQ(body.position.x > 500, height <= 45) << height << " cm, " << rate << " Hz";
    }
  }
}

TEST_P(Walking, TakesStairsAlongAWallUpAndDownWithoutLeavingThem) {
  std::vector<Box> boxes{flat_floor, box_between({-500, 34, 0}, {1500, 100, 900})};
  for (int i = 0; i < 10; ++i)
    boxes.push_back(box_between({200.0 + 30 * i, -500, 20.0 * i}, {1500, 34, 20.0 * i + 20}));
  lay(boxes);
  for (const double way : {10, -10}) {
    for (int i = 0; i < 70; ++i) {
      tick({.displacement = {way, 3}});
      ASSERT_TRUE(body.grounded) << body.position.x;
    }
    EXPECT_NEAR(length(body.position - (way > 0 ? Vec3{700, 0, 200} : Vec3{})), 0, 3 * tolerance());
  }
}

TEST_P(Walking, KeepsItsXYSpeedUpAndDownASlope) {
  for (const double degrees : {10, 30, 44}) {
    lay({flat_floor, ramp(degrees)});
    body.velocity.x = 600;
    walk_for(80, {1, 0});
    EXPECT_NEAR(body.position.x, 800, tolerance()) << degrees;
    const double perch = 34 / std::cos(degrees * degree) - 34;
    EXPECT_NEAR(body.position.z, 600 * std::tan(degrees * degree) + perch, 2 * tolerance()) << degrees;
    walk_for(30, {});
    const Vec3 rest = body.position;
    walk_for(60, {});
    EXPECT_NEAR(length(body.position - rest), 0, tolerance()) << degrees;
    for (int i = 0; i < 100; ++i) {
      walk_for(1, {-1, 0});
      ASSERT_TRUE(body.grounded) << degrees;
    }
  }
}

TEST_P(Walking, CannotWalkOrJumpUpASlopeBeyondItsLimit) {
  for (const double degrees : {45, 60, 85}) {
    lay({flat_floor, ramp(degrees)});
    walk_for(120, {1, 0});
    EXPECT_NEAR(body.position.x, 200 - 34 * std::tan(degrees / 2 * degree), 2 * tolerance()) << degrees;
    EXPECT_TRUE(body.grounded) << degrees;
    for (int i = 0; i < 300; ++i) {
      tick({.move = {1, 0}}, {.jump_speed = body.grounded ? 420.0 : 0.0});
      ASSERT_LT(body.position.z, 91) << degrees;
    }
  }
}

TEST_P(Walking, StandsInAGullyBetweenTwoSteepSlopes) {
  Box left = ramp(60, 180);
  Box right = ramp(60);
  left.center.x += 200;
  right.center.x -= 200;
  lay({left, right});
  start_at({100, 0, 400});
  walk_for(120, {});
  EXPECT_TRUE(body.grounded);
  EXPECT_NEAR(length(body.position - Vec3{0, 0, 34}), 0, 3 * tolerance());
  walk_for(60, {0, 1});
  EXPECT_GT(body.position.y, 450);
}

TEST_P(Walking, FallsOffALedge) {
  lay({flat_floor, box_between({-500, -500, 0}, {100, 500, 300})});
  start_at({0, 0, 300});
  for (int i = 0; i < 60 && body.grounded; ++i) walk_for(1, {1, 0});
  EXPECT_NEAR(body.position.x, 100 + 34 + 5, 5);
  int airborne = 1;
  const double height = body.position.z;
  for (; airborne < 100 && !body.grounded; ++airborne) walk_for(1, {1, 0});
  EXPECT_NEAR(airborne, 60 * std::sqrt(2 * height / 980), 2);
  EXPECT_NEAR(body.position.z, 0, tolerance());
}

TEST_P(Walking, ACeilingEndsAJumpAndBarsAStep) {
  lay({flat_floor, box_between({-500, -500, 200}, {500, 500, 210}),
       box_between({200, -500, 0}, {500, 500, 40})});
  tick({}, {.jump_speed = 420});
  walk_for(3, {});
  EXPECT_NEAR(body.position.z, 200 - 176, tolerance());
  EXPECT_EQ(body.velocity.z, 0);
  walk_for(120, {1, 0});
  EXPECT_LT(body.position.x, 200);
}

TEST_P(Walking, NoSpeedTakesItThroughAThinWall) {
  lay({flat_floor, wall});
  for (const double speed : {1e4, 1e6, 1e8}) {
    for (const double height : {0, 100}) {
      start_at({0, 0, height});
      tick({}, {.impulse = {speed * 3, 0}});
      EXPECT_NEAR(body.position.x, 266, tolerance()) << speed;
    }
  }
}

TEST_P(Walking, StaysInsideTheWorld) {
  lay({box_between({199'000, -500, -100}, {201'000, 500, 0})});
  start_at({199'900, 0, 0});
  walk_for(60, {1, 0});
  EXPECT_EQ(body.position.x, world_extent);
  EXPECT_TRUE(body.grounded);
}

/// A closed room of 16 m with clutter that leaves its middle free.
std::vector<Box> cluttered_room(Dice& dice) {
  std::vector<Box> boxes = random_boxes(dice, 24, {{-800, -800, -120}, {800, 800, 250}});
  std::erase_if(boxes, [](const Box& box) { return length(xy(box.center)) < 400; });
  for (const double side : {-850, 850}) {
    boxes.push_back({{side, 0, 800}, {100, 1800, 1800}});
    boxes.push_back({{0, side, 800}, {1800, 100, 1800}});
    boxes.push_back({{0, 0, 800 + side}, {1800, 1800, 100}});
  }
  return boxes;
}

/// Now and then a jump, a violent push or a zip.
Motion random_motion(Dice& dice, const Body& body) {
  const double roll = dice.between(0, 100);
  if (roll < 3) return {.jump_speed = body.grounded ? 700.0 : 0.0};
  if (roll < 8) return {.impulse = xy(dice.direction()) * dice.between(0, 40'000)};
  if (roll < 10) return {.carry = Carry::Through, .carried_by = dice.direction() * dice.between(0, 600)};
  return {};
}

TEST_P(Walking, ARandomWalkAtHighSpeedNeverEndsInOrBeyondGeometry) {
  for (int seed = 0; seed < 9; ++seed) {
    Dice dice(seed);
    clock = Clock(std::array{10, 60, 500}[seed % 3]);
    lay(cluttered_room(dice));
    Intent intent;
    double travelled = 0;
    for (int i = 0; i < 1500; ++i) {
      if (i % 30 == 0) intent.move = xy(dice.direction()) * 2;
      const Vec3 before = body.position;
      tick(intent, random_motion(dice, body));
      travelled += length(body.position - before);
      ASSERT_GT(clearance(surfaces, capsule()), -2 * tolerance()) << seed << ", tick " << i;
      ASSERT_TRUE(
          overlaps({{-800, -800, 0}, {800, 800, 1600}}, {center_of(capsule()), center_of(capsule())}));
    }
    EXPECT_GT(travelled, 10'000) << seed;
  }
}

class NativeWalking : public Course {};
INSTANTIATE_TEST_SUITE_P(On, NativeWalking, testing::Values(native_boxes, native_triangles),
                         testing::PrintToStringParamName());

TEST_P(NativeWalking, EveryPlaceReachedFits) {
  Dice dice(10);
  lay(cluttered_room(dice));
  Intent intent;
  for (int i = 0; i < 20'000; ++i) {
    if (i % 30 == 0) intent.move = xy(dice.direction()) * 2;
    tick(intent, random_motion(dice, body));
    ASSERT_TRUE(fits(*collision, capsule())) << i;
  }
}

class Placement : public Course {
 protected:
  /// How far from `expected` a capsule that is wanted at `feet` is put.
  double miss(Vec3 feet, Vec3 expected) {
    return length(nearest_free_place(*collision, level, {feet, 34, 88}).value_or(Vec3{unlimited}) - expected);
  }
};
ON_EVERY_BUILD(Placement);

TEST_P(Placement, TouchingFitsAndCuttingDoesNot) {
  lay({flat_floor, wall});
  EXPECT_TRUE(fits(*collision, {{266, 0, 0}, 34, 88}));
  EXPECT_FALSE(fits(*collision, {{267, 0, 0}, 34, 88}));
  EXPECT_FALSE(fits(*collision, {{0, 0, -1}, 34, 88}));
  EXPECT_EQ(miss({266, 0, 70}, {266, 0, 70}), 0);
}

TEST_P(Placement, FindsTheGroundWithinReach) {
  const Capsule high{{10, 20, 500}, 34, 88};
  EXPECT_NEAR(length(ground_below(*collision, high, unlimited).value_or(high.feet) - Vec3{10, 20, 0}), 0,
              tolerance());
  EXPECT_FALSE(ground_below(*collision, high, 499));
  EXPECT_FALSE(ground_below(*collision, {{2100, 0, 500}, 34, 88}, unlimited));
}

TEST_P(Placement, RaisesFeetThatAreUnderTheFloor) {
  lay({box_between({-2000, -2000, -1}, {2000, 2000, 0})});
  for (const double depth : {2, 20, 150})
    EXPECT_LT(miss({10, 20, -depth}, {10, 20, 0}), tolerance()) << depth;
}

TEST_P(Placement, LeavesAWallByItsNearestFace) {
  lay({flat_floor, {{0, 0, 250}, {40, 2000, 500}, 10}});
  const Vec3 across{std::cos(10 * degree), std::sin(10 * degree), 0};
  EXPECT_LT(miss(across * 5, across * 54), 3 * tolerance());
}

TEST_P(Placement, PrefersTheInsideOfTheFence) {
  lay({flat_floor, box_between({2000, -2000, 0}, {2020, 2000, 1000})});
  EXPECT_LT(miss({2015, 0, 0}, {1966, 0, 0}), 3 * tolerance());
}

TEST_P(Placement, LeavesAGapThatIsTooNarrow) {
  lay({flat_floor, box_between({-80, -200, 0}, {-20, 60, 900}), box_between({20, -200, 0}, {80, 60, 900})});
  EXPECT_LT(miss({}, {0, 60 + std::sqrt(34 * 34 - 20 * 20), 0}), 3 * tolerance());
}

TEST_P(Placement, LeavesTheDepthsOfASolidBoxButNotTheHollowOfAMesh) {
  lay({flat_floor, box_between({-1500, -1500, 0}, {900, 1500, 2000})});
  EXPECT_LT(miss({}, {GetParam().triangles ? 0.0 : 934.0, 0, 0}), 3 * tolerance());
}

}  // namespace
}  // namespace infinity::test
