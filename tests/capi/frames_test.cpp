#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "engine/collision/level.hpp"
#include "engine/model/model.hpp"
#include "infinity/axes.hpp"
#include "infinity/infinity.h"
#include "infinity/pacer.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"

namespace infinity::test {
namespace {

constexpr double radian = std::numbers::pi / 180;

TEST(Pacer, AnHourHasTheSameTicksAtAnyFrameRate) {
  for (const int frames : {7, 30, 60, 144, 600}) {
    Pacer pacer;
    std::int64_t ticks = 0;
    for (int frame = 1; frame <= 3600 * frames; ++frame) {
      ticks += advance(pacer, 1.0 / frames);
      if (ticks != std::int64_t{frame} * 60 / frames) FAIL() << "frame " << frame << " at " << frames;
    }
  }
}

TEST(Pacer, KeepsTheRestAsAlphaAndDropsWhatAStallLeaves) {
  inf_pacer pacer{.size = sizeof pacer, .tick_rate = 50};
  std::uint32_t ticks = 0;
  ASSERT_EQ(inf_pacer_advance(&pacer, 0.045, &ticks), INF_OK);
  EXPECT_EQ(ticks, 2);
  EXPECT_NEAR(pacer.alpha, 0.25, 1e-12);
  inf_pacer_advance(&pacer, 100, &ticks);
  EXPECT_EQ(ticks, 13);
  inf_pacer_advance(&pacer, 0, &ticks);
  EXPECT_EQ(ticks, 0);
  EXPECT_EQ(inf_pacer_advance(&pacer, NAN, &ticks), INF_BAD_ARGUMENT);
  EXPECT_EQ(inf_pacer_advance(&pacer, -1, &ticks), INF_BAD_ARGUMENT);
  EXPECT_NEAR(pacer.alpha, 0.25, 1e-9);
}

TEST(Axes, GodotsAreThoseOfALevelFile) {
  const ScratchFolder folder;
  folder.write("level.obj", "v 1 2 3\nv -9 2 3\nv 1 2 -9\nf 1 2 3\n");
  const auto file = folder.write(
      "s.yaml", "{arena: {floor: true, level: {file: level.obj}}, teams: {a: {members: [dummy]}}}");
  const Scenario scenario = load(file.string());
  EXPECT_EQ(point_from_host(Axes::Godot, {1, 2, 3}), scenario.model()->level->triangles()[0].a);
}

TEST(Axes, AYawFacesTheSameWayInEachEngine) {
  for (int yaw = -170; yaw <= 180; yaw += 35) {
    const Vec3 forward{std::cos(yaw * radian), std::sin(yaw * radian), 0};
    const double godot = yaw_to_host(Axes::Godot, yaw);
    const double unity = yaw_to_host(Axes::Unity, yaw) * radian;
    // -Z turned about +Y by the right hand, and +Z by the left.
    EXPECT_LT(length(direction_to_host(Axes::Godot, forward) - Vec3{-std::sin(godot), 0, -std::cos(godot)}),
              1e-12);
    EXPECT_LT(length(direction_to_host(Axes::Unity, forward) - Vec3{std::sin(unity), 0, std::cos(unity)}),
              1e-12);
    for (const std::int32_t axes : {INF_AXES_UNREAL, INF_AXES_UNITY, INF_AXES_GODOT})
      EXPECT_NEAR(std::remainder(inf_yaw_from_host(axes, inf_yaw_to_host(axes, yaw)) - yaw, 360), 0, 1e-12);
  }
}

TEST(Axes, PointsAreInMetres) {
  const inf_vec3 unity = inf_point_to_host(INF_AXES_UNITY, {100, 200, 300});
  EXPECT_EQ((Vec3{unity.x, unity.y, unity.z}), (Vec3{-1, 3, 2}));
  EXPECT_EQ(point_from_host(Axes::Unity, {-1, 3, 2}), (Vec3{100, 200, 300}));
  EXPECT_EQ(point_to_host(Axes::Unreal, {1, 2, 3}), (Vec3{1, 2, 3}));
  EXPECT_TRUE(std::isnan(inf_point_to_host(3, {}).x));
}

}  // namespace
}  // namespace infinity::test
