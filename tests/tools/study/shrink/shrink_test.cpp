#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "infinity/diagnose.hpp"
#include "infinity/test.hpp"
#include "support/loading.hpp"
#include "support/program.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// 40 bystanders and 30 boxes along the far side of the floor, and then what the test plants.
std::string crowded(const std::string& red, const std::string& blue, const std::string& box,
                    const std::string& rest) {
  std::string boxes;
  for (int i = 0; i < 30; ++i) {
    boxes += fmt::format("{{center: [{}, 1900, 50], size: [50, 50, 100]}}, ", 120 * i - 1800);
    if (i == 17 && !box.empty()) boxes += box + ", ";
  }
  return fmt::format(R"(
tick_rate: 20
match: {{time_limit: 12s}}
arena: {{boxes: [{}]}}
teams:
  red: {{spawn: {{at: [-12m, 14m], radius: 3m}}, members: [{{character: dummy, count: 20}}, {}]}}
  blue: {{spawn: {{at: [12m, 14m], radius: 3m}}, members: [{}, {{character: dummy, count: 20}}]}}
{})",
                     boxes, red, blue, rest);
}

const std::string gunner = R"(
characters:
  gunner:
    brain: shoot
    sight_range: 7m
    actions:
      fire: {kind: projectile, damage: 30, cooldown: 1, splash: 2m}
      hop: {kind: jump}
      stab: {kind: melee, damage: 1}
brains:
  shoot: {states: {fire: {do: [face, {press: fire}]}}}
)";
const std::string shooter = "{character: gunner, name: shooter, at: [0, -10m, 0]}";

Scenario scenario_in(const std::string& yaml) {
  return Scenario(load_text(yaml));
}

Shrunk shrunk_failure(const std::string& yaml, const Execution& execution = {}) {
  const auto report = test_scenario(scenario_in(yaml), {.seed = 5, .matches = 1, .shrink = true}, execution);
  return report.value.value().shrunk.value();
}

Words members_of(const Shrunk& shrunk) {
  Words names;
  const Scenario scenario = scenario_in(shrunk.yaml);
  for (const Member& member : scenario.model()->members) names.push_back(member.name);
  return names;
}

/// The shooter picks the nearer of the two in its sight.
const std::string ambush = crowded(shooter,
                                   "{character: dummy, name: mark, at: [6m, -10m, 0]}, {character: dummy, "
                                   "name: vip, at: [3m, -11.5m, 0], health: 90}",
                                   "", gunner);

TEST(Shrink, AKillAmongBystandersComesDownToKillerAndVictim) {
  const Shrunk shrunk =
      shrunk_failure(ambush + "expect: [{happens: {event: spawn}}, {never: {event: kill, who: vip}}]");
  EXPECT_EQ(shrunk.before.members, 43U);
  EXPECT_EQ(shrunk.before.boxes, 30U);
  EXPECT_THAT(members_of(shrunk), testing::ElementsAre("shooter", "vip"));
  EXPECT_EQ(shrunk.after.boxes, 0U);
  EXPECT_EQ(shrunk.after.actions, 1U);
  EXPECT_EQ(shrunk.after.time_limit, 3);  // the third shot leaves at 2 s
  EXPECT_THAT(shrunk.yaml, Not(testing::AnyOf(HasSubstr("ironclad"), HasSubstr("friction"))));

  const TestReport again = test_scenario(scenario_in(shrunk.yaml)).value.value();
  ASSERT_EQ(again.outcomes.size(), 1U);
  EXPECT_EQ(again.seeds, 1U);
  EXPECT_EQ(again.outcomes[0].failure.value().seed, 5U);
  EXPECT_EQ(again.outcomes[0].failure.value().who, "vip");
}

TEST(Shrink, WhatDoesNotHappenKeepsWhatPreventsItAndWhatWouldDoIt) {
  const Shrunk shrunk = shrunk_failure(crowded(shooter, "{character: dummy, name: mark, at: [6m, -10m, 0]}",
                                               "{center: [3m, -10m, 2m], size: [20, 3m, 4m]}",
                                               gunner + "expect: [{happens: {event: kill, who: mark}}]"));
  EXPECT_THAT(members_of(shrunk), testing::ElementsAre("mark", "shooter"));
  EXPECT_EQ(shrunk.after.boxes, 1U);
  EXPECT_EQ(shrunk.after.actions, 1U);
  EXPECT_EQ(shrunk.after.time_limit, 4);  // without the wall, the fourth shot would kill
}

TEST(Shrink, AStallKeepsItsWaiterAndItsTarget) {
  const Scenario scenario = scenario_in(
      crowded("{character: giant, name: giant, at: [0, -10m, 0]}",
              "{character: dummy, name: mark, at: [230, -10m, 0]}", "",
              "brains: {monster: {states: {rotate: {transitions: [{to: move, when: angle_3d < 10}]}}}}"));
  const Shrunk shrunk = diagnose(scenario, {.matches = 1, .shrink = true}).value.value().shrunk.value();
  EXPECT_EQ(shrunk.failure, "stall in monster, state rotate");
  EXPECT_EQ(shrunk.after.members, 2U);
  EXPECT_EQ(shrunk.after.boxes, 0U);
  EXPECT_LE(shrunk.after.time_limit, 4);
  EXPECT_EQ(diagnose(scenario_in(shrunk.yaml), {.matches = 1})->findings.at(0).kind, "stall");
}

TEST(Shrink, StoppedItGivesTheSmallestSoFar) {
  std::atomic<bool> stop = false;
  const Shrunk shrunk = shrunk_failure(
      ambush + "expect: [{never: {event: kill, who: vip}}]",
      {.stop = &stop, .progress = [&](std::uint64_t done, std::uint64_t) { stop = done >= 5; }});
  EXPECT_TRUE(shrunk.interrupted);
  EXPECT_GT(shrunk.after.members, 2U);
  EXPECT_EQ(count_failures(*test_scenario(scenario_in(shrunk.yaml))), 1U);
}

TEST(ShrinkCommand, TheFileStandsAloneAndFailsAgain) {
  const Shell shell;
  shell.write("cast.yaml", gunner);
  shell.write("stats.csv", "name,health\nsheep,20\n");
  shell.write(
      "a.yaml",
      "include: [cast.yaml]\ntables: [{file: stats.csv}]\nseeds: 3\nexpect: [{never: {event: kill}}]\n"
      "teams: {red: {members: [" +
          shooter + "]}, blue: {members: [{character: sheep, at: [3m, -10m]}, giant]}}");
  const Outcome outcome = shell.run({"test", "a.yaml", "--shrink", "small.yaml", "--json"});
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["shrunk"]["yaml"], shell.read("small.yaml"));

  const Shell elsewhere;
  elsewhere.write("small.yaml", shell.read("small.yaml"));
  const Outcome again = elsewhere.run({"test", "small.yaml"});
  EXPECT_EQ(again.status, 1) << again.err;
  EXPECT_THAT(again.out, HasSubstr("broken on 1 of 1 seed"));
  EXPECT_EQ(shell.run({"test", "a.yaml", "--shrink", "cast.yaml"}).status, 2);
  EXPECT_EQ(shell.run({"diagnose", "a.yaml", "--shrink", "a.yaml"}).status, 2);
  EXPECT_EQ(shell.read("cast.yaml"), gunner);
}

TEST(ShrinkCommand, WithoutAFailureOfOneMatchNothingIsWritten) {
  const Shell shell;
  shell.write("a.yaml", "match: {time_limit: 1}\nexpect: [{win_rate: red, min: 90%}]\n" + two_teams);
  const Outcome outcome = shell.run({"test", "a.yaml", "--matches", "9", "--shrink", "small.yaml"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("--shrink wrote nothing"));
  EXPECT_EQ(shell.run({"diagnose", "monster", "--matches", "1", "--shrink", "small.yaml"}).status, 0);
  EXPECT_THAT(shell.files(), testing::ElementsAre("a.yaml"));
}

}  // namespace
}  // namespace infinity::test
