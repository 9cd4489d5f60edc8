#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;

/// `a` summons once a second from the start, 10 m from `b`.
constexpr const char* summoning = R"(
match: {time_limit: 5s}
brains: {shoot: {states: {go: {do: [face, {press: gun}]}}}}
characters:
  imp: {health: 10, actions: {gun: {kind: hitscan, damage: 10, cooldown: 1s}}}
  caller:
    health: 100
    actions: {call: {kind: melee, range: 1, cooldown: 1s, on_use: [{summon: {character: imp, count: 2}}]}}
teams:
  red: {members: [{character: caller, name: a, at: [0, 0], script: [{press: call, for: 10s}]}]}
  blue: {members: [{character: imp, name: b, health: 100, at: [10m, 0], script: []}]}
)";

Fight summon_fight(const std::string& settings, std::vector<std::string> overrides = {}) {
  overrides.push_back("characters.caller.actions.call.on_use.0.summon={" + settings + "}");
  return play(summoning, overrides);
}

std::vector<std::string> summoned_in(const Fight& fight, EventKind kind = EventKind::Spawn) {
  std::vector<std::string> names;
  for (const Event& event : fight.all(kind)) {
    if (event.who.find('/') != std::string::npos)
      names.push_back(fmt::format("{} {:g}", event.who, event.time));
  }
  return names;
}

TEST(Summons, StopAtTheirLimit) {
  EXPECT_THAT(summoned_in(summon_fight("limit: 3")), ElementsAre("a/1 0", "a/2 0", "a/3 1"));
  EXPECT_EQ(summoned_in(summon_fight("count: 3")).size(), 8);
}

TEST(Summons, ComeAsAStateIsEnteredOrLeft) {
  const Fight fight = play(R"(
match: {time_limit: 3s}
brains:
  phases:
    states:
      calm: {transitions: [{to: brood, when: time >= 1s}], on_exit: [{summon: dummy}]}
      brood: {on_enter: [{summon: {character: grunt, limit: 1}}]}
teams:
  red: {members: [{character: dummy, brain: phases, name: a}]}
  blue: {members: [dummy]}
)");
  EXPECT_THAT(summoned_in(fight), testing::UnorderedElementsAre("a/1 1", "a/9 1"));
}

TEST(Summons, LeaveOnTimeAtAnyRateAndMakeRoom) {
  for (const int rate : {20, 60, 144}) {
    const Fight fight = summon_fight("limit: 1, count: 1, for: 2s", {fmt::format("tick_rate={}", rate)});
    EXPECT_THAT(summoned_in(fight), ElementsAre("a/1 0", "a/1 2", "a/1 4"));
    EXPECT_THAT(summoned_in(fight, EventKind::Kill), ElementsAre("a/1 2", "a/1 4"));
  }
}

TEST(Summons, TheirDeedsAreTheirOwners) {
  const Fight fight =
      summon_fight("limit: 1, count: 1", {"characters.imp.brain=shoot", "teams.blue.members.0.health=35"});
  EXPECT_EQ(fight.result.combatants.size(), 2);
  EXPECT_EQ(fight["a"].kills, 1);
  EXPECT_EQ(fight["a"].damage_dealt, 40);
  EXPECT_EQ(fight["a"].overkill, 5);
  EXPECT_EQ(fight["a"].hits, 4);
  EXPECT_EQ(fight.all(EventKind::Kill, "b").at(0).by, "a/1");
}

TEST(Summons, KeepNoTeamAliveAndScoreNothing) {
  const std::string shots =
      "teams.blue.members.0.script=[{time: 0.5s, press: gun, aim: a}, {time: 1.5s, press: gun, aim: a}]";
  const Fight fight = summon_fight("limit: 1, count: 1", {shots, "characters.imp.actions.gun.damage=100"});
  // The first shot meets the summon, which stands in front; it is called again and meets the second.
  EXPECT_EQ(fight.all(EventKind::Kill, "a/1").size(), 2);
  EXPECT_EQ(fight["b"].kills, 0);
  EXPECT_EQ(fight["a"].deaths, 0);
  const Fight behind = summon_fight(
      "limit: 1, count: 1", {shots, "characters.imp.actions.gun.damage=100", "teams.red.members.0.yaw=180"});
  EXPECT_EQ(behind.result.winner, "blue");
  EXPECT_EQ(behind.result.ticks, 31);
}

TEST(Summons, ThatSummonShareTheFirstOwnersLimit) {
  const Fight fight =
      summon_fight("limit: 4, count: 1",
                   {"characters.imp.triggers=[{event: spawn, summon: {character: imp, count: 2, limit: 4}}]",
                    "teams.blue.members.0.triggers=[]"});
  EXPECT_THAT(summoned_in(fight), ElementsAre("a/1 0", "a/2 0", "a/3 0", "a/4 0"));
}

TEST(Summons, ThatDieToSummonStopAfterEightRoundsOfATick) {
  const Fight fight =
      summon_fight("limit: 1, count: 1",
                   {"match.time_limit=0.5", "teams.blue.members.0.triggers=[]",
                    "characters.imp.triggers=[{event: spawn, damage: 10}, {event: spawn, summon: imp}]"});
  EXPECT_EQ(summoned_in(fight).size(), 8);
}

TEST(Summons, ComeFromTheDeadAndFromEffects) {
  const Fight fight =
      play(summoning,
           {"effects.egg={for: 3s, on_end: [{summon: imp}]}", "match.mode=deathmatch",
            "characters.caller.actions.call={range: 20m, damage: 0, cooldown: 9s, on_use: []}",
            "characters.caller.actions.call.on_hit=[{apply: egg}]",
            "characters.caller.triggers=[{event: death, summon: imp}]",
            "teams.blue.members.0.script=[{time: 2s, press: gun, aim: a}]", "characters.caller.health=10"});
  EXPECT_THAT(summoned_in(fight), ElementsAre("a/1 2", "a/2 3"));
  EXPECT_NEAR(fight.all(EventKind::Spawn, "a/1").at(0).at.x, 0, 150);
  EXPECT_NEAR(fight.all(EventKind::Spawn, "a/2").at(0).at.x, 1000, 150);
}

TEST(Summons, StandApartOnTheirOwnersSideOfAWallAndOfALedge) {
  const Fight fight = summon_fight(
      "count: 8",
      {"arena={floor: [30m, 3m], fence: false, boxes: [{center: [70, 0, 200], size: [10, 3m, 400]}]}",
       "characters.imp.radius=30"});
  std::vector<Event> spawns = fight.all(EventKind::Spawn);
  ASSERT_EQ(spawns.size(), 10);
  spawns.erase(spawns.begin(), spawns.begin() + 2);
  for (const Event& one : spawns) {
    EXPECT_LE(one.at.x, 65 - 30);
    EXPECT_LE(std::abs(one.at.y), 150);
    EXPECT_EQ(one.at.z, 0);
    for (const Event& other : spawns) EXPECT_TRUE(&one == &other || length(one.at - other.at) >= 60);
  }
}

TEST(Summons, OfAHostsCombatantComeAndGoWithIt) {
  Match match(
      load(summoning, {"characters.egg={triggers: [{event: spawn, summon: {character: imp, count: 2}}]}",
                       "teams.red.members.0.script=[]"}));
  for (int round = 0; round < 2; ++round) {
    ASSERT_TRUE(match.add("e", "egg", "red", {0, 500, 0}));
    match.step();
    EXPECT_TRUE(match.find("e/2").has_value());
    ASSERT_TRUE(match.remove("e"));
    match.step();
    EXPECT_EQ(match.combatant_count(), 2);
  }
}

TEST(Summons, TheirRoomHasLimits) {
  const std::string caller =
      "characters: {a: @{triggers: [{event: spawn, summon: {character: dummy, limit: 1000}}";
  expect_marked(caller + ", {event: spawn, summon: weaver}]}}\n" + two_teams, {"over the limit of 1000"});
  expect_marked(caller + "]}}\nteams: {red: {members: [{character: a, count: 10}]}}", {"10,000 combatants"});
  expect_marked(caller + "]}}\nteams: {red: {members: [a, {character: dummy, name: red1/7}]}}",
                {"'red1/7' is a member's name"});
}

}  // namespace
}  // namespace infinity::test
