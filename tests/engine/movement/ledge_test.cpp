#include "course.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// Its edge is at x = 300.
constexpr Box platform = box_between({-1000, -1000, -100}, {300, 1000, 0});

class Ledge : public Course {
 protected:
  void run_warily(int ticks) {
    for (int i = 0; i < ticks; ++i) tick({.move = {1, 0}, .wary = true});
  }
};
ON_EVERY_BUILD(Ledge);

TEST_P(Ledge, AWaryBodyStopsAtTheEdgeOfTheLevelAndCanWalkBack) {
  lay({platform});
  run_warily(180);
  EXPECT_TRUE(body.grounded);
  EXPECT_NEAR(body.position.x, 300, stats.radius / 4 + tolerance());
  walk_for(60, {-1, 0});
  EXPECT_LT(body.position.x, 0);
  EXPECT_NEAR(body.position.z, 0, tolerance());
}

TEST_P(Ledge, AWaryBodyStillDropsToGroundBelow) {
  lay({platform, box_between({0, -1000, -600}, {3000, 1000, -500})});
  run_warily(180);
  EXPECT_TRUE(body.grounded);
  EXPECT_NEAR(body.position.z, -500, tolerance());
}

// At top speed a jump covers 600 * 2 * 420 / 980 = 514 cm.
TEST_P(Ledge, AWaryBodyJumpsAGapOnlyIfItWouldLand) {
  for (const auto& [far_side, jumps] : {std::pair{550.0, true}, std::pair{900.0, false}}) {
    lay({platform, box_between({far_side, -1000, -100}, {3000, 1000, 0})});
    while (body.position.x < 200) run_warily(1);
    tick({.move = {1, 0}, .wary = true}, {.jump_speed = 420});
    EXPECT_EQ(!body.grounded, jumps) << far_side;
    run_warily(90);
    EXPECT_TRUE(body.grounded) << far_side;
    EXPECT_EQ(body.position.x > far_side, jumps);
  }
}

TEST_P(Ledge, WarinessIsNoHelpAgainstAKnockOrAPush) {
  lay({platform});
  for (int i = 0; i < 120; ++i) tick({.displacement = {5, 0}, .wary = true});
  EXPECT_LT(body.position.z, -100);
  start_at({200, 0, 0});
  tick({.wary = true}, {.impulse = {8000, 0}});
  run_warily(60);
  EXPECT_LT(body.position.z, -100);
}

TEST(Wariness, KeepsACrowdThatJostlesAtAnEdgeOnItHoweverDeepTheDrop) {
  const Fight fight = play(R"(
match: {time_limit: 10}
arena:
  floor: false
  boxes: [{center: [0, 0, -50], size: [1000, 1000, 100]}, {center: [3000, 0, -20000], size: [500, 500, 40000]}]
teams:
  red: {spawn: {at: [0, 0, 0], radius: 300}, members: [{character: grunt, count: 6}]}
  blue: {members: [{character: dummy, at: [3000, 0, 0]}]}
)");
  for (const CombatantResult& combatant : fight.result.combatants) {
    EXPECT_GT(combatant.at.x, 200) << combatant.name;
    EXPECT_GT(combatant.at.z, -2) << combatant.name;
  }
}

TEST(Wariness, KeepsBrainsOnAnUnfencedFloorButNotAScript) {
  const Fight fight = play(R"(
match: {time_limit: 30}
arena: {floor: [600, 600], fence: false}
characters: {dancer: {brain: fighter, actions: {jump: {kind: jump}}}}
teams:
  red: {members: [{character: dancer, at: [-200, -200]}]}
  blue:
    members:
      - {character: dancer, at: [200, -200]}
      - {character: dancer, name: runner, at: [0, 250], script: [{time: 0, for: 5, move: [0, 1]}]}
)");
  const std::vector<Event> kills = fight.all(EventKind::Kill);
  ASSERT_EQ(kills.size(), 1);
  EXPECT_EQ(kills[0].who, "runner");
}

}  // namespace
}  // namespace infinity::test
