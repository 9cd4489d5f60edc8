#include <gtest/gtest.h>

#include "engine/collision/capsule_geometry.hpp"
#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

using enum CollisionBackend;

constexpr Bounds room{{-700, -700, 0}, {700, 700, 600}};

/// Boxes, and as many again that are made of triangles.
class Sweep : public testing::Test {
 protected:
  Sweep() { surfaces.insert(surfaces.end(), level.triangles().begin(), level.triangles().end()); }

  bool in_a_box(const Capsule& capsule) const {
    return std::any_of(level.boxes().begin(), level.boxes().end(),
                       [&](const Box& box) { return is_inside(box, center_of(capsule)); });
  }

  Capsule free_capsule(double radius, double half_height) {
    while (true) {
      const Capsule capsule{dice.within(room), radius, half_height};
      if (!in_a_box(capsule) && clearance(surfaces, capsule) > 0) return capsule;
    }
  }

  double clearance_after(Capsule capsule, Vec3 displacement) const {
    capsule.feet += displacement;
    return clearance(surfaces, capsule);
  }

  /// The least clearance on the way, sampled more finely than any capsule here is thick.
  double least_clearance(const Capsule& capsule, Vec3 displacement) const {
    double least = unlimited;
    for (int i = 1; i <= 20; ++i)
      least = std::min(least, clearance_after(capsule, displacement * (i / 20.0)));
    return least;
  }

  Dice dice{6};
  std::vector<Box> boxes = random_boxes(dice, 9, room);
  Level level{boxes, triangles_of(random_boxes(dice, 9, room))};
  std::vector<Triangle> surfaces = triangles_of(boxes);
  std::unique_ptr<Collision> native = make_collision(level, Native);
};

TEST_F(Sweep, ASphereStopsExactlyWhereItFirstTouches) {
  int hits = 0;
  for (int i = 0; i < 1500; ++i) {
    const double radius = dice.between(15, 80);
    const Capsule ball = free_capsule(radius, radius);
    const Vec3 way = dice.direction();
    const auto hit = native->sweep_sphere(center_of(ball), center_of(ball) + way * 400, radius);
    ASSERT_GT(least_clearance(ball, way * (hit ? hit->distance : 400)), -1e-9) << i;
    if (!hit) continue;
    ASSERT_NEAR(clearance_after(ball, way * hit->distance), 0, 1e-6) << i;
    ASSERT_NEAR(clearance_after(ball, way * hit->distance - hit->normal), -1, 1e-6) << i;
    ++hits;
  }
  EXPECT_GT(hits, 300);
}

TEST_F(Sweep, ACapsuleStopsWithinATenthOfAMillimetreOfWhereItFirstTouches) {
  int hits = 0;
  for (int i = 0; i < 1500; ++i) {
    const Capsule capsule = free_capsule(dice.between(15, 60), dice.between(60, 150));
    const Vec3 way = dice.direction();
    const auto hit = native->sweep_capsule(capsule, way * 400);
    ASSERT_GT(least_clearance(capsule, way * (hit ? hit->distance : 400)), -0.01) << i;
    if (!hit) continue;
    ASSERT_NEAR(clearance_after(capsule, way * hit->distance), 0, 0.01) << i;
    ASSERT_NEAR(clearance(surfaces, {hit->point, 0, 0}), 0, 1e-9) << i;
    ASSERT_NEAR(clearance_after(capsule, way * hit->distance - hit->normal), -1, 0.05) << i;
    ++hits;
  }
  EXPECT_GT(hits, 300);
}

TEST_F(Sweep, ACapsuleCutsTheLevelWhenItHasNoClearance) {
  const auto bullet = make_collision(level, Bullet);
  for (int i = 0; i < 10'000; ++i) {
    const Capsule capsule{dice.within(room), 34, 88};
    const double gap = in_a_box(capsule) ? -34 : clearance(surfaces, capsule);
    ASSERT_TRUE(std::abs(gap) < 0.02 || native->cuts(capsule) == (gap < 0)) << i;
    ASSERT_TRUE(std::abs(gap) < 0.5 || bullet->cuts(capsule) == (gap < 0)) << i;
  }
}

TEST_F(Sweep, BulletAgreesWithinHalfACentimetreOn99SweepsOf100) {
  const auto bullet = make_collision(level, Bullet);
  const auto distance = [](const auto& hit) { return hit ? hit->distance : -1; };
  int capsules_apart = 0;
  int spheres_apart = 0;
  for (int i = 0; i < 3000; ++i) {
    const Capsule capsule = free_capsule(34, 88);
    const Vec3 way = dice.direction() * 400;
    capsules_apart += std::abs(distance(native->sweep_capsule(capsule, way)) -
                               distance(bullet->sweep_capsule(capsule, way))) > 0.5;
    const Vec3 from = dice.within(room);
    spheres_apart += std::abs(distance(native->sweep_sphere(from, from + way, 10)) -
                              distance(bullet->sweep_sphere(from, from + way, 10))) > 0.5;
  }
  EXPECT_LE(capsules_apart, 30);
  EXPECT_LE(spheres_apart, 30);
}

TEST(RayCapsule, FindsTheFirstPointWithinTheRadiusOfTheAxis) {
  const Capsule capsule{{10, 20, 30}, 34, 88};
  const auto gap = [&](Vec3 point) {
    return std::hypot(point.x - 10, point.y - 20, std::max({64 - point.z, point.z - 172, 0.0})) - 39;
  };
  Dice dice(7);
  int hits = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Vec3 from = dice.within({{-90, -80, -70}, {110, 120, 300}});
    const Vec3 way = i % 10 == 0 ? Vec3{0, 0, i % 20 == 0 ? 1.0 : -1.0} : dice.direction();
    const auto distance = ray_capsule(from, way, 150, capsule, 5);
    if (gap(from) < 0) {
      ASSERT_EQ(distance, 0.0) << i;
      continue;
    }
    for (int cm = 0; cm < distance.value_or(150); ++cm) ASSERT_GT(gap(from + way * cm), 0) << i;
    if (!distance) continue;
    ASSERT_NEAR(gap(from + way * *distance), 0, 1e-9) << i;
    ++hits;
  }
  EXPECT_GT(hits, 500);
}

}  // namespace
}  // namespace infinity::test
