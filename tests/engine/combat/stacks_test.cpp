// Many who start in one spot.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/core/vector.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

constexpr double dummy_radius = 34;

/// Two teams of `each` dummies, all at the origin, before the first tick.
std::vector<CombatantResult> stacked(int each, std::string_view arena) {
  const std::string yaml =
      fmt::format("arena: {0}\nteams: {{red: {1}, blue: {1}}}", arena,
                  fmt::format("{{members: [{{character: dummy, count: {}, at: [0, 0, 0]}}]}}", each));
  return Match(load(yaml)).result().combatants;
}

TEST(Stacks, UpTo32StartInTheirSpot) {
  for (const CombatantResult& one : stacked(16, "{floor: [8000, 8000]}")) EXPECT_EQ(one.at, Vec3{});
}

TEST(Stacks, MoreStandSideBySideAndNoTeamHasTheMiddle) {
  const std::vector<CombatantResult> all = stacked(200, "{floor: [8000, 8000]}");
  double lead = 0;
  for (const CombatantResult& one : all) {
    EXPECT_EQ(one.at.z, 0);
    // Their circles cover more than a quarter of the disc.
    EXPECT_LT(length(one.at), 2 * dummy_radius * std::sqrt(all.size()));
    lead += length(one.at) * (one.team == "red" ? 1 : -1) / 200;
    for (const CombatantResult& other : all) {
      ASSERT_TRUE(&one == &other || length(one.at - other.at) > 2 * dummy_radius) << one.name << other.name;
    }
  }
  EXPECT_LT(std::abs(lead), 100);  // the two teams in rings would be 500 cm apart
}

TEST(Stacks, StayOnTheirFloorAndWithinTheirWalls) {
  const std::string room = R"({floor: [8000, 8000], boxes: [
    {center: [510, 0, 150], size: [20, 1040, 300]}, {center: [-510, 0, 150], size: [20, 1040, 300]},
    {center: [0, 510, 150], size: [1040, 20, 300]}, {center: [0, -510, 150], size: [1040, 20, 300]}]})";
  for (const std::string& arena : {room, std::string("{floor: [1000, 1000], fence: false}")}) {
    int in_the_middle = 0;
    for (const CombatantResult& one : stacked(200, arena)) {
      const double out = std::max(std::abs(one.at.x), std::abs(one.at.y));
      EXPECT_LE(out, 500 + (arena == room ? -dummy_radius : dummy_radius)) << one.name;
      EXPECT_GT(one.at.z, -dummy_radius) << one.name;
      in_the_middle += out < 250 ? 1 : 0;
    }
    // That is a quarter of the floor, so they do not line the walls.
    EXPECT_NEAR(in_the_middle, 110, 45);
  }
}

}  // namespace
}  // namespace infinity::test
