#include <gtest/gtest.h>

#include "support/firing_range.hpp"

namespace infinity::test {
namespace {

using Ticks = std::vector<std::int64_t>;

const std::string lethal = "{kind: hitscan, damage: 1000}";

TEST(Elimination, TwoLethalShotsInOneTickAreADrawInEitherFileOrder) {
  const std::string red =
      "  red: {members: [{character: gun, at: [0, 0, 0], script: [{time: 1, press: fire}]}]}\n";
  const std::string blue =
      "  blue: {members: [{character: gun, at: [500, 0, 0], script: [{time: 1, press: fire}]}]}\n";
  const std::string head = "characters: {gun: {actions: {fire: {kind: hitscan, damage: 100}}}}\nteams:\n";
  const Fight fight = play(head + red + blue);
  EXPECT_EQ(fight.result.winner, "");
  EXPECT_EQ(fight.result.reason, "elimination");
  EXPECT_EQ(to_text(fight.all(EventKind::Kill).at(0)),
            "60 kill who=blue1 team=blue by=red1 by_team=red action=fire by_kills=1 by_deaths=1");
  EXPECT_EQ(fight["blue1"].kills, 1);
  EXPECT_EQ(play(head + blue + red).result.hash, fight.result.hash);
}

TEST(Elimination, TheLastTickIsTheOneBeforeTheLimitAndItsDamageCounts) {
  const Fight won = at_the_range(lethal, {my_script("{time: 3.98, press: use}")});
  EXPECT_EQ(won.result.ticks, 240);
  EXPECT_EQ(to_text(won.events.back()), "239 end winner=red reason=elimination");
  const Fight drawn = at_the_range(lethal, {my_script("{time: 4, press: use}")});
  EXPECT_EQ(to_text(drawn.events.back()), "239 end winner= reason=time_limit");
  EXPECT_EQ(drawn.result.time, 4);
}

TEST(Elimination, OneTeamRunsToTheDefaultLimit) {
  const MatchResult result = Match(load("teams: {red: {members: [dummy]}}")).run();
  EXPECT_EQ(result.ticks, 120 * 60);
  EXPECT_EQ(result.winner, "");
}

TEST(Damage, TheLargestHitGetsTheKillAndATieGoesToTheLowerName) {
  const auto killer = [](const std::string& damage) {
    return play(R"(
characters:
  light: {actions: {fire: {kind: hitscan, damage: 60}}}
  heavy: {actions: {fire: {kind: hitscan, damage: )" +
                damage + R"(}}}
teams:
  red:
    members:
      - {character: heavy, name: b, at: [500, 0, 0], script: [{time: 0, press: fire}]}
      - {character: light, name: a, at: [0, 500, 0], script: [{time: 0, press: fire}]}
  blue: {members: [{character: dummy, at: [0, 0, 0]}]})")
        .all(EventKind::Kill)
        .at(0)
        .by;
  };
  EXPECT_EQ(killer("61"), "b");
  EXPECT_EQ(killer("60"), "a");
}

TEST(Damage, RoundingLeavesNoSliverOfHealth) {
  const Fight fight = at_the_range("{kind: hitscan, damage: 0.1}",
                                   {"characters.post.health=1", my_script("{time: 0, for: 1, press: use}")});
  EXPECT_EQ(fight["me"].shots, 10);
}

TEST(Damage, FallingTenMetresBelowTheLevelIsADeathWithNoKiller) {
  const Fight fight =
      at_the_range(lethal, {"arena={floor: [2200, 2200], fence: false}",
                            my_script("{time: 0, for: 4, move: [-1, 0]}"), "match.time_limit=10"});
  EXPECT_EQ(fight.all(EventKind::Kill, "me").at(0).by, "");
  EXPECT_EQ(fight.result.winner, "blue");
  EXPECT_EQ(fight["post"].kills, 0);
  EXPECT_LT(fight["me"].at.z, -1000);
  EXPECT_GT(fight["me"].at.z, -1150);
}

TEST(Deathmatch, TheDeadReturnAfterFourSecondsWithThreeOfProtection) {
  const Fight fight = at_the_range(
      lethal, {"match={mode: deathmatch, time_limit: 15}", my_script("{time: 0, for: 15, press: use}")});
  EXPECT_EQ(fight.ticks_of(EventKind::Spawn, "post"), (Ticks{0, 240, 660}));
  EXPECT_EQ(fight.ticks_of(EventKind::Kill), (Ticks{0, 420, 840}));
  EXPECT_EQ(fight.result.winner, "red");
  EXPECT_EQ(fight.result.reason, "time_limit");
}

TEST(Deathmatch, ANewLifeHasFullAmmunitionAndNoCooldown) {
  const Fight fight =
      at_the_range("{kind: hitscan, damage: 1, cooldown: 100, magazine: 1, reserve: 0}",
                   {"match={mode: deathmatch, respawn: 1}", "characters.user.health=30",
                    my_script("{time: 0, for: 4, press: use}"), posts_script("{time: 1, press: fire}")});
  EXPECT_EQ(fight.ticks_of(EventKind::Action, "me"), (Ticks{0, 121}));
}

TEST(Deathmatch, TheScoreLimitEndsItAndEqualScoresAreADraw) {
  const std::vector<std::string> set{
      "match={mode: deathmatch, score_limit: 2, respawn: 1, spawn_protection: 0}",
      my_script("{time: 0, for: 4, press: use}")};
  EXPECT_EQ(to_text(at_the_range(lethal, set).events.back()), "61 end winner=red reason=score_limit");
  const Fight even = at_the_range(
      lethal, {"match.mode=deathmatch", "characters.user.health=30", posts_script("{time: 0, press: fire}")});
  EXPECT_EQ(to_text(even.events.back()), "239 end winner= reason=time_limit");
}

TEST(Spawning, PlacesAreDrawnFromTheAreaOutsideSolidsAndFaceTheNearestEnemy) {
  const Scenario scenario = load(R"(
match: {time_limit: 0.01}
arena: {boxes: [{center: [-1000, 0, 150], size: [200, 200, 300]}]}
teams:
  red: {spawn: {at: [-1000, 0, 0], radius: 400}, members: [dummy]}
  blue: {spawn: {at: [1000, 0, 0]}, members: [dummy]})");
  double farthest = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const CombatantResult red = Match(scenario, {.seed = seed}).result().combatants[1];
    const Vec2 offset{std::abs(red.at.x + 1000), std::abs(red.at.y)};
    farthest = std::max(farthest, length(offset));
    EXPECT_GE(length(Vec2{std::max(offset.x - 100, 0.0), std::max(offset.y - 100, 0.0)}), 34 - 0.1);
    EXPECT_EQ(red.at.z, 0);
    EXPECT_NEAR(red.yaw, std::atan2(-red.at.y, 1000 - red.at.x) * 180 / M_PI, 1e-9);
  }
  EXPECT_NEAR(farthest, 390, 10);
  EXPECT_EQ(Match(scenario, {.swapped = true}).result().combatants[1].at, (Vec3{1000, 0, 0}));
}

}  // namespace
}  // namespace infinity::test
