#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/sim/simulation.hpp"
#include "support/firing_range.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

constexpr std::string_view brink = R"(
match: {mode: deathmatch, time_limit: 4s}
arena: {floor: [10m, 10m], fence: false}
teams:
  red: {members: [{character: ironclad, at: [0, 0, 0], script: [{time: 0, press: skill1, aim: blue1}]}]}
  blue: {members: [{character: dummy, at: [4m, 0, 0]}]}
)";

TEST(FallCredit, APushIntoTheVoidIsThePushersKill) {
  for (const std::string set :
       {"tick_rate=60", "tick_rate=240", "characters.ironclad.actions.skill1.damage=0"}) {
    const Fight fight = play(brink, {set});
    EXPECT_EQ(fight["red1"].kills, 1) << set;
    EXPECT_EQ(fight.all(EventKind::Kill).at(0).action, "skill1");
    EXPECT_EQ(fight.result.winner, "red");
  }
}

TEST(FallCredit, ItLapsesAndIsNotForTeammates) {
  // A fall of 10 m takes sqrt(2000 / 980) = 1.43 s.
  for (const std::string set : {"match.fall_credit=0", "match.fall_credit=1.4"}) {
    const Fight fight = play(brink, {set});
    EXPECT_EQ(fight.all(EventKind::Kill).at(0).by, "") << set;
  }
  const Fight fight = play(
      brink, {"match.friendly_fire=true", "teams.blue.members.0.at=[-4m, 4m, 0]",
              "teams.red.members=[{character: dummy, at: [4m, 0, 0]}, {character: ironclad, at: [0, 0, 0], "
              "script: [{press: skill1, aim: red1}]}]"});
  EXPECT_EQ(fight.all(EventKind::Kill, "red1").at(0).by, "");
}

TEST(FallCredit, AHarmlessPullCountsButNotInTheNextLife) {
  const Fight fight = play(
      brink, {"match={time_limit: 6, respawn: 0, fall_credit: 60}", "teams.red.members.0.character=weaver",
              "teams.blue.members.0.script=[{time: 0.5, for: 6, move: [0, 1]}]"});
  const auto kills = fight.all(EventKind::Kill, "blue1");
  ASSERT_EQ(kills.size(), 2);
  EXPECT_EQ(kills[0].by, "red1");
  EXPECT_EQ(kills[1].by, "");
}

TEST(Overkill, IsTheDamageBeyondTheVictimsHealth) {
  for (const std::string action :
       {"{kind: hitscan, damage: 400}", "{kind: projectile, damage: 25, pellets: 16}"}) {
    const Fight fight = at_the_range(action, {"characters.post.health=30"});
    EXPECT_EQ(fight["me"].damage_dealt, 400);
    EXPECT_EQ(fight["me"].overkill, 370);
  }
  EXPECT_EQ(
      at_the_range("{kind: hitscan, damage: 0.1, pellets: 3}", {"characters.post.health=0.3"})["me"].overkill,
      0);
}

TEST(Splash, ItNeedsSightOfTheHeadTheCentreOrTheFeet) {
  const auto damage_behind = [](const std::string& box) {
    return at_the_range("{kind: projectile, damage: 40, splash: 4m}",
                        {post_at(750), my_script("{press: use, aim: [540, 0, 0]}"),
                         "arena.boxes=[" + box + "]"})["post"]
        .damage_taken;
  };
  EXPECT_EQ(damage_behind("{center: [600, 0, 12.5], size: [20, 400, 25]}"), 40);
  EXPECT_EQ(damage_behind("{center: [700, 0, 130], size: [20, 400, 200]}"), 40);  // a gap of 30 cm below
  EXPECT_EQ(damage_behind("{center: [700, 0, 100], size: [20, 400, 200]}"), 0);
}

const std::string rewinders = R"(
tick_rate: 1000
arena: {floor: [400m, 400m]}
characters: {mystic: {actions: {skill1: {seconds: 60}}}}
teams: {red: {members: [{character: mystic, count: 500}]}, blue: {members: [{character: mystic, count: 500}]}}
)";

TEST(Bounds, HistoryIsNoLongerThanTheMatchOrAMembersShare) {
  EXPECT_EQ(character(*load_text(rewinders, {"match.time_limit=10ms"}), "mystic").history.length, 11);
  const LoadResult whole = parse_scenario(rewinders, "test.yaml");
  EXPECT_LE(character(*model_of(whole), "mystic").history.length, 4'000'000 / 1000);
  EXPECT_THAT(report(whole), testing::HasSubstr("keeps one tick in 16"));
}

TEST(Bounds, ACoarseHistoryRewindsToWithinItsStride) {
  const Fight fight = at_the_range("{kind: rewind, seconds: 17}",
                                   {"tick_rate=1000", "match.time_limit=18.1",
                                    my_script("{for: 2, move: [0, 1]}, {time: 18.001, press: use}")});
  EXPECT_EQ(fight["me"].at.y, fight.track("me").at(1000).body.position.y);
}

TEST(Bounds, PastTheLimitTheOldestShotsEnd) {
  const LoadResult loaded = parse_scenario(R"(
characters: {g: {actions: {fire: {kind: projectile, cooldown: 1ms, pellets: 256, speed: 5m/s}}}}
teams: {red: {members: [{character: g, script: [{for: 9, press: fire}]}]}, blue: {members: [dummy]}}
)",
                                           "test.yaml");
  EXPECT_THAT(report(loaded), testing::HasSubstr("past the limit of 30200 the oldest end"));
  Simulation simulation(model_of(loaded), {});
  simulation.start(1, false);
  for (int tick = 0; tick < 20; ++tick) simulation.step({});
  ASSERT_EQ(simulation.state().projectiles.size(), 30'200);
  // 256,000 a second fill the limit in 7.08 ticks.
  EXPECT_EQ(simulation.state().projectiles.front().launched, time_of(12));
}

}  // namespace
}  // namespace infinity::test
