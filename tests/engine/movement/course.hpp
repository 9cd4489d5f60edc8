#pragma once

#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "engine/collision/level.hpp"
#include "engine/movement/move_body.hpp"
#include "engine/movement/move_router.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {

/// What a course is made of, and what answers its queries.
struct Build {
  const char* name;
  CollisionBackend backend;
  bool triangles;
  double tolerance;  ///< cm, for a place at which geometry stops a body

  friend std::ostream& operator<<(std::ostream& out, const Build& build) { return out << build.name; }
};

inline constexpr Build native_boxes{"NativeBoxes", CollisionBackend::Native, false, 0.01};
inline constexpr Build native_triangles{"NativeTriangles", CollisionBackend::Native, true, 0.01};
inline constexpr Build bullet_boxes{"BulletBoxes", CollisionBackend::Bullet, false, 0.3};
inline constexpr Build bullet_triangles{"BulletTriangles", CollisionBackend::Bullet, true, 0.3};

inline constexpr Box flat_floor{{0, 0, -50}, {4000, 4000, 100}};

constexpr Box box_between(Vec3 low, Vec3 high) {
  return {(low + high) / 2, high - low};
}

/// One body with default stats in a level, at first on a flat floor.
class Course : public testing::TestWithParam<Build> {
 protected:
  Course() { lay({flat_floor}); }

  /// Replaces the level and starts again at the origin.
  void lay(const std::vector<Box>& boxes) {
    surfaces = triangles_of(boxes);
    collision.reset();
    level = GetParam().triangles ? Level({}, surfaces) : Level(boxes, {});
    collision = make_collision(level, GetParam().backend);
    finish_stats(stats);
    start_at({});
  }

  void start_at(Vec3 feet) {
    body = {.position = feet};
    body.grounded = stands_on_ground(*collision, capsule(), stats);
  }

  Capsule capsule() const { return {body.position, stats.radius, stats.half_height}; }

  void tick(const Intent& intent, const Motion& motion = {}) {
    move_body({*collision, stats}, body, intent, motion, {clock, 980, level.bounds().low.z});
  }

  void walk_for(int ticks, Vec2 move) {
    for (int i = 0; i < ticks; ++i) tick({.move = move});
  }

  static double tolerance() { return GetParam().tolerance; }

  Stats stats = default_stats();
  Clock clock{60};
  Body body;
  std::vector<Triangle> surfaces;
  Level level{{}, {}};
  std::unique_ptr<Collision> collision;
};

#define ON_EVERY_BUILD(suite)                                                                               \
  INSTANTIATE_TEST_SUITE_P(On, suite,                                                                       \
                           testing::Values(native_boxes, native_triangles, bullet_boxes, bullet_triangles), \
                           testing::PrintToStringParamName())

}  // namespace infinity::test
