#include <numbers>

#include <gtest/gtest.h>

#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"
#include "engine/collision/primitives.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

using enum CollisionBackend;

constexpr Bounds hall{{-1500, -1500, 0}, {1500, 1500, 600}};

Level cluttered_level(Vec3 origin = {}) {
  Dice dice(1);
  const Bounds place{hall.low + origin, hall.high + origin};
  std::vector<Box> boxes = random_boxes(dice, 30, place);
  boxes.push_back({origin + Vec3{0, 0, -50}, {4000, 4000, 100}});
  std::vector<Triangle> triangles;
  for (int i = 0; i < 200; ++i) {
    const Vec3 a = dice.within(place);
    triangles.push_back({a, a + dice.direction() * 300, a + dice.direction() * 300});
  }
  return {boxes, triangles};
}

/// A flat square of `cells` by `cells` squares of 1 m, from the origin toward +X and +Y.
std::vector<Triangle> grid(int cells) {
  std::vector<Triangle> triangles;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      const Vec3 a{column * 100.0, row * 100.0, 0};
      triangles.push_back({a, a + Vec3{100, 0, 0}, a + Vec3{100, 100, 0}});
      triangles.push_back({a, a + Vec3{100, 100, 0}, a + Vec3{0, 100, 0}});
    }
  }
  return triangles;
}

/// The distance of a trace's hit; -1 for a miss.
double traced(Collision& collision, Vec3 from, Vec3 to) {
  const auto hit = collision.trace(from, to);
  EXPECT_EQ(collision.blocked(from, to), hit.has_value());
  return hit ? hit->distance : -1;
}

std::optional<SurfaceHit> brute_force(const Level& level, std::span<const Triangle> surfaces, Vec3 from,
                                      Vec3 to) {
  for (const Box& box : level.boxes()) {
    if (is_inside(box, from)) return SurfaceHit{0, unit_or(from - to, Vec3{})};
  }
  std::optional<SurfaceHit> first;
  for (const Triangle& triangle : surfaces) {
    const auto share = crossing(triangle, from, to);
    if (!share || (first && *share * length(to - from) >= first->distance)) continue;
    const Vec3 normal = unit_or(cross(triangle.b - triangle.a, triangle.c - triangle.a), Vec3{});
    first = {*share * length(to - from), dot(normal, to - from) < 0 ? normal : -normal};
  }
  return first;
}

TEST(NativeTrace, AgreesWithBruteForceOn100000RandomRays) {
  const Level level = cluttered_level();
  std::vector<Triangle> surfaces = triangles_of(level.boxes());
  surfaces.insert(surfaces.end(), level.triangles().begin(), level.triangles().end());
  const auto collision = make_collision(level, Native);
  Dice dice(2);
  int hits = 0;
  for (int ray = 0; ray < 100'000; ++ray) {
    const Vec3 from = dice.within(hall);
    const Vec3 to = from + dice.direction() * (ray % 2 == 0 ? 200 : 3000);
    const auto expected = brute_force(level, surfaces, from, to);
    const auto hit = collision->trace(from, to);
    ASSERT_EQ(hit.has_value(), expected.has_value()) << ray;
    ASSERT_EQ(collision->blocked(from, to), expected.has_value()) << ray;
    if (!hit || !expected) continue;
    ASSERT_NEAR(hit->distance, expected->distance, 1e-7) << ray;
    ASSERT_NEAR(length(hit->normal - expected->normal), 0, 1e-9) << ray;
    ++hits;
  }
  EXPECT_GT(hits, 30'000);
  EXPECT_LT(hits, 70'000);
}

TEST(NativeTrace, TheTreeChangesNoBitEvenAtTheWorldsEdge) {
  const Vec3 origin{197'000, -197'000, 197'000};
  const Level level = cluttered_level(origin);
  const Primitives& primitives = level.primitives();
  const auto collision = make_collision(level, Native);
  Dice dice(3);
  for (int ray = 0; ray < 20'000; ++ray) {
    const Vec3 to = origin + dice.within(hall);
    const std::array<Vec3, 4> starts{origin + dice.within(hall), to + Vec3{0, 900, 0}, -origin, origin * 1e3};
    const Vec3 from = starts[ray % starts.size()];
    double share = unlimited;
    for (PrimitiveId id = 0; id < primitives.bounds.size(); ++id) {
      const auto fraction = [&](const auto& shape) { return ray_fraction(shape, from, to - from); };
      share = std::min(share, with_shape(primitives, id, fraction));
    }
    ASSERT_EQ(traced(*collision, from, to), share <= 1 ? share * length(to - from) : -1) << ray;
  }
}

TEST(NativeTrace, NoShortCutChangesABitAmongFewBoxesOrThousands) {
  for (const int count : {30, 2500}) {
    Dice dice(6);
    const double half = 400 * std::sqrt(count);
    const Bounds field{{-half, -half, 0}, {half, half, 200}};
    const Level level(random_boxes(dice, count, field), {});
    const auto collision = make_collision(level, Native);
    int hits = 0;
    for (int ray = 0; ray < 2000; ++ray) {
      const Vec3 from = dice.within(field);
      const Vec3 to = from + dice.within({{-2000, -2000, -100}, {2000, 2000, 100}});
      double share = unlimited;
      for (const OrientedBox& box : level.primitives().boxes)
        share = std::min(share, ray_fraction(box, from, to - from));
      ASSERT_EQ(traced(*collision, from, to), share <= 1 ? share * length(to - from) : -1) << ray;
      hits += share <= 1 ? 1 : 0;
    }
    EXPECT_GT(hits, 400);
    EXPECT_LT(hits, 1600);
  }
}

// Bullet finds a box's surface by iteration, and now and then stops well short of it.
TEST(NativeTrace, AgreesWithBulletWithinACentimetreOn995RaysOf1000) {
  const Level level = cluttered_level();
  const auto native = make_collision(level, Native);
  const auto bullet = make_collision(level, Bullet);
  Dice dice(4);
  int differences = 0;
  for (int ray = 0; ray < 100'000; ++ray) {
    const Vec3 from = dice.within(hall);
    const Vec3 to = from + dice.direction() * (ray % 2 == 0 ? 200 : 3000);
    differences += std::abs(traced(*native, from, to) - traced(*bullet, from, to)) > 1 ? 1 : 0;
  }
  EXPECT_LE(differences, 500);
}

TEST(NativeTrace, IsExactOnAWallAKilometreWide) {
  const Level level({{{1000, 0, 150}, {20, 100'000, 300}}}, {});
  const auto collision = make_collision(level, Native);
  for (const double y : {0.0, 777.0, -49'000.0}) {
    EXPECT_EQ(traced(*collision, {0, y, 301}, {2000, y + 500, 301}), -1);
    EXPECT_NEAR(traced(*collision, {0, y, 299}, {2000, y + 500, 299}), std::hypot(990, 990 / 4.0), 1e-9);
  }
}

TEST(NativeTrace, NoRaySlipsThroughASharedEdgeOrCorner) {
  const Level level({{{-500, -50, 50}, {100, 100, 100}}, {{-500, 50, 50}, {100, 100, 100}}}, grid(8));
  const auto collision = make_collision(level, Native);
  EXPECT_DOUBLE_EQ(traced(*collision, {-700, 0, 50}, {-300, 0, 50}), 150);
  Dice dice(5);
  for (int ray = 0; ray < 20'000; ++ray) {
    const double along = ray % 2 == 0 ? 300 : dice.between(100, 700);
    const Vec3 way = dice.direction() * 250;
    ASSERT_TRUE(collision->blocked(Vec3{along, along, 0} + way, Vec3{along, along, 0} - way)) << ray;
  }
}

TEST(NativeTrace, LeavingTheSurfaceOfABoxIsNoHit) {
  const Level level({{{0, 0, -50}, {1000, 1000, 100}}}, {});
  const auto collision = make_collision(level, Native);
  EXPECT_EQ(traced(*collision, {0, 0, 0}, {10, 0, 100}), -1);
  EXPECT_EQ(traced(*collision, {0, 0, 0}, {10, 0, -100}), 0);
}

TEST(NativeTrace, CopesWithALargeTerrainAndWithAStackOfEqualTriangles) {
  std::vector<Triangle> triangles = grid(200);
  triangles.insert(triangles.end(), 20'000, {{0, 0, 50}, {10, 0, 50}, {0, 10, 50}});
  const Level level({}, std::move(triangles));
  const auto collision = make_collision(level, Native);
  EXPECT_DOUBLE_EQ(traced(*collision, {19'950, 12'345, 70}, {19'950, 12'345, -70}), 70);
  EXPECT_DOUBLE_EQ(traced(*collision, {2, 2, 70}, {2, 2, -70}), 20);
}

class Trace : public testing::TestWithParam<CollisionBackend> {};
INSTANTIATE_TEST_SUITE_P(BothBackEnds, Trace, testing::Values(Native, Bullet));

TEST_P(Trace, StartingInsideABoxHitsAtDistanceZero) {
  const Level level({{{0, 0, 0}, {200, 200, 200}, 30, 10}}, {});
  const auto collision = make_collision(level, GetParam());
  for (const Vec3 to : {Vec3{1000, 0, 0}, Vec3{20, 20, 20}, Vec3{10, 10, 10}}) {
    EXPECT_EQ(traced(*collision, {10, 10, 10}, to), 0);
    EXPECT_EQ(collision->sweep_sphere({10, 10, 10}, to, 5).value_or(SurfaceHit{-1}).distance, 0);
  }
}

TEST_P(Trace, TrianglesBlockFromBothSides) {
  const Level level({}, grid(1));
  const auto collision = make_collision(level, GetParam());
  for (const double side : {1.0, -1.0}) {
    const SurfaceHit hit = collision->trace({70, 20, 40 * side}, {70, 20, -40 * side}).value_or(SurfaceHit{});
    EXPECT_NEAR(hit.distance, 40, 1e-4);
    EXPECT_NEAR(hit.normal.z, side, 1e-6);
  }
}

TEST_P(Trace, PositivePitchRaisesTheEndThatYawPointsAt) {
  const Level level({{{0, 0, 0}, {1000, 200, 20}, 90, 30}}, {});
  const double top = 200 * std::tan(std::numbers::pi / 6) + 10 / std::cos(std::numbers::pi / 6);
  EXPECT_NEAR(traced(*make_collision(level, GetParam()), {0, 200, 500}, {0, 200, -500}), 500 - top, 0.1);
}

TEST_P(Trace, AnEmptyLevelAndTrianglesWithoutAreaBlockNothing) {
  const std::vector<Triangle> degenerate{{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}},
                                         {{-9, 0, 0}, {0, 0, 0}, {9, 0, 0}}};
  for (const Level& level : {Level({}, {}), Level({}, degenerate)}) {
    const auto collision = make_collision(level, GetParam());
    EXPECT_EQ(traced(*collision, {0, 0, 10}, {0, 0, -10}), -1);
    EXPECT_FALSE(collision->sweep_sphere({0, 0, 10}, {0, 0, -10}, 3));
    EXPECT_FALSE(collision->sweep_capsule({{0, 0, 10}, 34, 88}, {0, 0, -20}));
    EXPECT_FALSE(collision->cuts({{0, 0, -50}, 34, 88}));
  }
}

}  // namespace
}  // namespace infinity::test
