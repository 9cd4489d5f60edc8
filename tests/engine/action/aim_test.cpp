#include <cmath>

#include <gtest/gtest.h>

#include "support/firing_range.hpp"

namespace infinity::test {
namespace {

TEST(Aim, AShotWithGravityTakesTheLowOrTheHighArc) {
  // Level with the eye, 20 m away at 25 m/s: sin(2a) = g d / v^2.
  const double low = std::asin(980.0 * 2000 / (2500 * 2500)) / 2;
  for (const auto& [aim, rise] :
       {std::pair{"low", std::sin(low)}, {"high", std::cos(low)}, {"direct", 0.0}}) {
    const Fight fight = at_the_range(
        std::string("{kind: projectile, damage: 9, speed: 25m/s, gravity: 980, aim: ") + aim + "}",
        {post_at(2000), "characters.user.eye_height=0.5", "match.time_limit=6"});
    EXPECT_NEAR(fight.all(EventKind::Action).at(0).direction.z, rise, 1e-9) << aim;
    EXPECT_EQ(fight["me"].hits, rise > 0 ? 1 : 0) << aim;
  }
}

TEST(Aim, EitherArcLeadsARunnerAtAnyHeightAndTickRate) {
  for (const std::string aim : {"low", "high"}) {
    for (const std::string way : {"[0, 1]", "[1, 0]", "[-1, 1]"}) {
      for (const std::string set :
           {"tick_rate=30", "tick_rate=240", "teams.red.members.0.at=[0, -20m, 8m]"}) {
        const Fight fight = at_the_range(
            "{kind: projectile, damage: 9, speed: 40m/s, gravity: 980, aim: " + aim + "}",
            {post_at(2000), "characters.user.lead=1", "match.time_limit=10",
             "arena.boxes=[{center: [0, -20m, 4m], size: [70, 70, 8m]}]", my_script("{time: 1, press: use}"),
             posts_script("{for: 10, move: " + way + "}"), set});
        EXPECT_EQ(fight["me"].hits, 1) << aim << way << set;
      }
    }
  }
}

TEST(Aim, APointFromAScriptIsUsedAsGiven) {
  const Fight fight =
      at_the_range("{kind: projectile, gravity: 980, aim_at: head}",
                   {"characters.user.eye_height=100", my_script("{press: use, aim: [1000, 0, 100]}")});
  EXPECT_EQ(fight.all(EventKind::Action).at(0).direction.z, 0);
}

TEST(Aim, AtTheHeadItScoresAHeadshotOnAnySize) {
  for (const std::string kind : {"hitscan", "projectile", "projectile, gravity: 980", "beam"}) {
    for (const std::string size :
         {"{radius: 34}", "{radius: 150, half_height: 400}", "{radius: 20, half_height: 30}"}) {
      EXPECT_EQ(
          at_the_range("{damage: 10, aim_at: head, kind: " + kind + "}", {"characters.post=" + size})["post"]
              .damage_taken,
          15)
          << kind << size;
    }
  }
}

TEST(Aim, ItHitsThePartThatShows) {
  const auto damage = [](const std::string& part, const std::string& height) {
    return at_the_range("{kind: hitscan, damage: 10, aim_at: " + part + "}",
                        {"arena.boxes=[{center: [950, 0, " + height + "], size: [20, 400, 110]}]"})["post"]
        .damage_taken;
  };
  EXPECT_EQ(damage("center", "55"), 0);
  EXPECT_EQ(damage("head", "55"), 15);
  EXPECT_EQ(damage("center", "105"), 0);
  EXPECT_EQ(damage("feet", "105"), 10);
}

}  // namespace
}  // namespace infinity::test
