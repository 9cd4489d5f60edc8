#include <algorithm>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/brain/match_facts.hpp"
#include "engine/sim/simulation.hpp"
#include "infinity/snapshot.hpp"
#include "support/fight.hpp"
#include "support/loading.hpp"
#include "support/objective_scenario.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `a` stands in the zone and `b` 10 m from it. `a` has a gun that kills `b` with one shot.
constexpr const char* hill = R"(
match: {time_limit: 10s}
arena: {zones: {hill: {at: [0, 0], radius: 2m}}}
characters:
  still: {health: 100, actions: {gun: {kind: hitscan, damage: 100, cooldown: 0.1}}}
teams:
  red: {members: [{character: still, name: a, at: [0, 0], script: []}]}
  blue: {members: [{character: still, name: b, at: [10m, 0], script: []}]}
)";

std::string ending_of(const Fight& fight) {
  return fmt::format("{} {} {:.4g}", fight.result.winner, fight.result.reason, fight.result.time);
}

class ObjectivesAtAnyRate : public testing::TestWithParam<int> {
 protected:
  static Fight on_hill(std::vector<std::string> overrides) {
    overrides.push_back(fmt::format("tick_rate={}", GetParam()));
    return play(hill, overrides);
  }
};

INSTANTIATE_TEST_SUITE_P(, ObjectivesAtAnyRate, testing::Values(20, 60, 144));

TEST_P(ObjectivesAtAnyRate, AZoneIsHeldForTheTimeThatATeamIsAloneInIt) {
  const std::string win = "match.win={red: held.hill.red >= 3s}";
  EXPECT_EQ(ending_of(on_hill({win})), "red objective 3");
  // A rival stands in the zone from 1 s until it is shot at 2.5 s.
  const std::string rival =
      "teams.blue.members=[{character: still, name: b, at: [10m, 0]}, "
      "{character: still, name: c, at: [150, 0], enters: 1s}]";
  const Fight fight = on_hill({win, rival, "teams.red.members.0.script=[{time: 2.5s, press: gun, aim: c}]"});
  EXPECT_EQ(ending_of(fight), "red objective 4.5");
  EXPECT_EQ(ending_of(on_hill({win, rival})), " time_limit 10");
}

TEST_P(ObjectivesAtAnyRate, WavesEnterOnTimeAndKeepTheirTeamInTheMatch) {
  const Fight fight =
      on_hill({"teams.red.members.0.script=[{time: 0.5s, press: gun}, {time: 3s, press: gun}, "
               "{time: 4s, press: gun}]",
               "teams.blue.members=[{character: still, name: b, at: [10m, 0]}, "
               "{character: still, name: c, at: [10m, 0], enters: 2.5s}, "
               "{character: still, name: d, at: [10m, 0], enters: dead.c}]"});
  const int rate = GetParam();
  EXPECT_THAT(fight.ticks_of(EventKind::Spawn, "c"), ElementsAre(5 * rate / 2));
  EXPECT_THAT(fight.ticks_of(EventKind::Spawn, "d"), ElementsAre(3 * rate + 1));
  EXPECT_EQ(fight.result.reason, "elimination");
  EXPECT_EQ(fight.result.ticks, 4 * rate + 1);
}

TEST(Objectives, TwoInOneTickAreADraw) {
  EXPECT_EQ(ending_of(play(hill, {"match.win={red: held.hill.red >= 2s, blue: time >= 2s}"})),
            " objective 2");
  EXPECT_EQ(ending_of(play(hill, {"match.win={red: held.hill.red > 2s, blue: time >= 2s}"})),
            "blue objective 2");
}

TEST(Objectives, ComeBeforeTheModesRuleAndThatBeforeTheTimeLimit) {
  const std::string shot = "teams.red.members.0.script=[{time: 0.95s, press: gun}]";
  EXPECT_EQ(ending_of(play(hill, {shot, "tick_rate=20", "match.win={blue: dead.b}"})), "blue objective 1");
  EXPECT_EQ(ending_of(play(hill, {shot, "tick_rate=20", "match={time_limit: 1s, on_time_limit: blue}"})),
            "red elimination 1");
  EXPECT_EQ(ending_of(play(hill, {"match={on_time_limit: blue, win: {red: time >= 10s}}"})),
            "red objective 10");
  EXPECT_EQ(ending_of(play(hill, {"match.on_time_limit=blue"})), "blue time_limit 10");
  EXPECT_EQ(ending_of(play(hill, {shot, "match={mode: deathmatch, on_time_limit: blue}"})),
            "blue time_limit 10");
  EXPECT_EQ(play(hill, {shot, "match={mode: deathmatch, score_limit: 1, on_time_limit: blue}"}).result.winner,
            "red");
}

TEST(Objectives, AZoneWithAHeightLeavesOutOtherFloors) {
  const std::string win = "match.win={red: inside.hill.red == 1}";
  EXPECT_EQ(play(hill, {win, "arena.zones.hill.at=[0, 0, 190]"}).result.reason, "objective");
  EXPECT_EQ(play(hill, {win, "arena.zones.hill.at=[0, 0, 210]"}).result.reason, "time_limit");
}

TEST(Entering, GuardsAreReadAfterTheTimedSpawns) {
  const Fight fight = play(hill, {"teams.blue.members=[{character: still, name: b, enters: 1s}, "
                                  "{character: still, name: c, enters: time >= 1s and alive.blue == 0}, "
                                  "{character: still, name: d, enters: alive.blue == 1}, "
                                  "{character: still, name: e, count: 0}]"});
  EXPECT_THAT(fight.ticks_of(EventKind::Spawn, "c"), IsEmpty());
  EXPECT_THAT(fight.ticks_of(EventKind::Spawn, "d"), ElementsAre(60));
  EXPECT_EQ(fight.result.combatants.size(), 3);
}

TEST(Entering, AHostSeesNobodyBeforeThatAndCannotTakeTheName) {
  Match match(load(hill, {"teams.blue.members.0.enters=0.05s"}));
  EXPECT_EQ(match.combatant_count(), 1);
  EXPECT_FALSE(match.add("b", "still", "red", {}));
  EXPECT_TRUE(match.add("c", "still", "red", {500, 0, 0}));
  for (int tick = 0; tick < 4; ++tick) match.step();
  EXPECT_EQ(match.combatant_count(), 3);
  EXPECT_EQ(match.combatant(1).team, "blue");
}

TEST(MatchFacts, BrainsReadThem) {
  const Fight fight =
      play(hill, {"brains.clock={states: {wait: {transitions: [{to: go, when: "
                  "[held.hill.red >= 0.5s, inside.hill.blue == 0, not dead.a, kills.red == 0]}]}, "
                  "go: {transitions: [{to: wait, when: time == 1s}]}}}",
                  "teams.blue.members=[{character: still, name: b, brain: clock, at: [10m, 0]}]"});
  EXPECT_THAT(fight.states_of("b"), ElementsAre("0:wait", "30:go", "60:wait", "60:go"));
}

TEST(MatchFacts, AStudyReadsThemWithoutASelf) {
  const Scenario scenario = load(hill, {"match.win={red: time + 10 * alive.blue + 100 * held.hill.red < 0}",
                                        "teams.blue.members.0.enters=time + held.hill.red + alive.red"});
  Simulation simulation(scenario.model());
  simulation.start(1);
  simulation.run();
  EXPECT_EQ(
      match_value(*scenario.model(), simulation.state(), scenario.model()->objectives.entrances[0].when), 21);
}

TEST(Objectives, GoingBackToAnyTickChangesNothing) {
  const Scenario scenario = load(objective_scenario, {"tick_rate=20"});
  Match match(scenario);
  std::vector<Snapshot> saved;
  std::vector<std::uint64_t> hashes;
  for (; !match.over(); match.step()) {
    saved.push_back(match.save());
    hashes.push_back(match.hash());
  }
  for (std::size_t tick = saved.size(); tick-- > 0;) {
    ASSERT_TRUE(match.restore(saved[tick]));
    for (std::size_t later = tick; later < std::min(tick + 12, saved.size()); ++later, match.step())
      ASSERT_EQ(match.hash(), hashes[later]) << "from " << tick;
  }
}

TEST(Objectives, AStoredSnapshotPlaysOnTheSame) {
  const Scenario scenario = load(objective_scenario);
  Match match(scenario);
  for (int tick = 0; !match.over(); ++tick, match.step()) {
    if (tick % 100 != 10) continue;
    const SnapshotResult stored = read_snapshot(write_snapshot(match.save()));
    ASSERT_TRUE(stored.snapshot) << stored.error;
    match = Match(stored.snapshot->scenario());
    ASSERT_TRUE(match.restore(*stored.snapshot));
  }
  EXPECT_EQ(match.result().hash, play(scenario).result.hash);
}

TEST(Objectives, TheOrderOfTeamsMembersAndBoxesChangesNothing) {
  const std::string text = objective_scenario;
  const std::size_t guards = text.find("  guards:\n");
  const std::size_t raiders = text.find("  raiders:\n");
  std::string other = text.substr(0, guards) + text.substr(raiders) + text.substr(guards, raiders - guards);
  for (const char* line : {"    - {name: gate", "      - {character: imp, name: second"}) {
    const std::size_t first = other.find(line);
    const std::size_t second = other.find('\n', first) + 1;
    std::rotate(other.data() + first, other.data() + second, other.data() + other.find('\n', second) + 1);
  }
  const Fight fight = play(text);
  EXPECT_EQ(play(other).result.hash, fight.result.hash);
  EXPECT_FALSE(fight.all(EventKind::Spawn, "caller/2").empty());
}

TEST(Objectives, UnknownNamesHaveTheirPlaceAndTheNearest) {
  const std::string arena = "arena: {zones: {hill: {at: [0, 0], radius: 1m}}}\n";
  expect_marked(two_teams + arena + "match: {win: {red: held.@hil.red > 1s}}",
                {"unknown zone 'hil'; did you mean 'hill'?"});
  expect_marked(two_teams + arena + "match: {win: {red: inside.hill.@rad > 1}}",
                {"unknown team 'rad'; did you mean 'red'?"});
  expect_marked(two_teams + "match: {win: {@bleu: time > 1}, on_time_limit: @rde}", {"'blue'", "'red'"});
  expect_marked(two_teams + "match: {win: {red: dead.@bleu1}}",
                {"unknown combatant 'bleu1'; did you mean 'blue1'?"});
  expect_marked(two_teams + "match: {win: {red: @health < 5}}",
                {"is about a combatant, and there is none here"});
  expect_marked(two_teams + "match: {win: {red: @dead}}", {"is about a combatant"});
  expect_marked("teams: {red: {members: [{character: dummy, enters: @-1s}]}}", {"'enters'"});
  expect_marked("teams: {red: {members: [{character: dummy, enters: @2m + 3m}]}}", {"a time or a guard"});
  expect_marked("teams: {red: {members: [dummy, {character: dummy, count: 0, health: @-1}]}}", {"'health'"});
  expect_marked(two_teams + "arena: {zones: {hill: @{at: [0, 0]}}}", {"'radius'"});
  expect_marked(two_teams + "characters: {a: {triggers: [{event: spawn, summon: @weevr}]}}", {"'weaver'"});
  const std::string box = "center: [0, 9m, 0], size: [1, 1, 1]";
  expect_marked(two_teams + "arena: {boxes: [{name: a, " + box + "}, {name: @a, " + box + "}]}",
                {"two boxes are named 'a'"});
  expect_marked(two_teams + "arena: {boxes: [{name: @red1, " + box + "}]}", {"is a combatant's name"});
  expect_marked(two_teams + "arena: {boxes: [{name: a, solid: alive.@read > 0, " + box + "}]}", {"'red'"});
}

}  // namespace
}  // namespace infinity::test
