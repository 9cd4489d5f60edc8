#include "infinity/ttk.hpp"

#include <cmath>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string armoury = R"(
match: {time_limit: 20s}
characters:
  rifle: {actions: {fire: {kind: hitscan, damage: 30, cooldown: 0.5, range: 30m}}}
  shielded: {health: 80, pools: {shield: {max: 80, absorbs: true}, health: {mitigation: amount - 10}}}
  sword: {actions: {cut: {kind: melee, damage: 50, range: 2m, windup: 0.25, cooldown: 1}}}
  medic: {actions: {mend: {kind: hitscan, heal: 5}, hook: {kind: pull}, dodge: {kind: dash}}}
brains:
  flee: {states: {run: {do: [retreat]}}}
teams: {red: {members: [rifle]}, blue: {members: [dummy]}}
)";

TtkReport ttk_of(const TtkRequest& request, const Words& overrides = {}, const Execution& execution = {}) {
  const StudyResult<TtkReport> report = study_ttk({"armoury.yaml", armoury, {overrides}}, request, execution);
  if (!report) throw std::runtime_error(report.error);
  return *report;
}

TtkRow rifle_on(const std::string& target, const Words& overrides = {}, double range = 1000,
                std::uint64_t matches = 2) {
  return ttk_of({.characters = {"rifle"}, .targets = {target}, .ranges = {range}, .matches = matches},
                overrides)
      .rows.at(0);
}

TEST(Ttk, FixedDamageTakesACooldownForEachShotAfterTheFirst) {
  const TtkRow row = rifle_on("dummy");  // 100 / 30 rounds up to 4
  EXPECT_EQ(row.killed, 1);
  EXPECT_EQ(row.shots, 4);
  EXPECT_THAT((std::array{row.p5, row.p50, row.p95}), testing::Each(1.5));
  EXPECT_EQ(row.dps, 4 * 30 / 1.5);
}

TEST(Ttk, OneShotTakesNoTimeAndHasNoRate) {
  const TtkRow row = rifle_on("dummy", {"characters.dummy.health=30"});
  EXPECT_EQ(row.p50, 0);
  EXPECT_EQ(row.dps, std::nullopt);
}

TEST(Ttk, AShieldAndArmourAddTheirShots) {
  // Three shots break the shield, and armour stops the 10 that are left. Then 80 health goes 20 at a time.
  const TtkRow row = rifle_on("shielded");
  EXPECT_EQ(row.shots, 7);
  EXPECT_EQ(row.p50, 3);
}

TEST(Ttk, AReloadTakesThePlaceOfACooldown) {
  EXPECT_EQ(rifle_on("dummy", {"characters.rifle.actions.fire={magazine: 3, reload: 2}"}).p50, 0.5 + 0.5 + 2);
}

TEST(Ttk, AProjectileAddsItsFlight) {
  const Words bolt{
      "characters.rifle.eye_height=0.5",
      "characters.rifle.actions.fire={kind: projectile, damage: 30, cooldown: 0.5, speed: 10m/s}"};
  for (const double range : {500.0, 2000.0})
    EXPECT_NEAR(rifle_on("dummy", bolt, range).p50.value(), 1.5 + (range - 34) / 1000, 1.0 / 60) << range;
}

TEST(Ttk, AWindupCountsAndAStrikeOutOfReachNeverKills) {
  const TtkReport report =
      ttk_of({.characters = {"sword", "medic"}, .targets = {"dummy"}, .ranges = {150, 500}, .matches = 1});
  ASSERT_EQ(report.rows.size(), 4U);
  EXPECT_EQ(report.rows[0].p50, 1.25);
  EXPECT_EQ(report.rows[1].killed, 0);
  EXPECT_EQ(report.rows[1].p5, std::nullopt);
  EXPECT_EQ(report.rows[1].dps, std::nullopt);
  EXPECT_THAT(report.unarmed, ElementsAre("medic"));
}

TEST(Ttk, APercentileIsOfAllMatchesAndAbsentPastTheShareWithAKill) {
  // Each shot kills with probability 1/4, and the limit leaves time for four: 25%, 44%, 58%, 68%.
  const TtkRow row = rifle_on("dummy",
                              {"match.time_limit=1.9", "characters.rifle.actions.fire.damage=0",
                               "characters.rifle.actions.fire.on_hit=[{damage: 100, chance: 0.25}]"},
                              1000, 1000);
  EXPECT_NEAR(row.killed, 1 - std::pow(0.75, 4), 0.05);
  EXPECT_EQ(row.p5, 0);
  EXPECT_EQ(row.p50, 1);
  EXPECT_EQ(row.p95, std::nullopt);
}

TEST(Ttk, ATargetWithABrainCanRunOutOfRange) {
  TtkRequest request{.characters = {"rifle"}, .targets = {"dummy"}, .ranges = {2800}, .matches = 1};
  EXPECT_EQ(ttk_of(request).rows[0].killed, 1);
  request.target_brain = "flee";
  EXPECT_EQ(ttk_of(request).rows[0].killed, 0);
}

TEST(Ttk, TheScenariosArenaRulesAndExpectationsPlayNoPart) {
  EXPECT_EQ(
      rifle_on("grunt", {"arena={floor: [6m, 6m], boxes: [{center: [0, 0, 0], size: [50, 6m, 9m]}]}",
                         "match.mode=deathmatch", "expect=[{happens: {event: kill, who: blue1}}]",
                         "characters.rifle.sight_range=1m", "teams.red.members.0.actions.fire.damage=1"})
          .p50,
      1.5);
}

TEST(Ttk, ObjectivesWavesAndWhatReadsThemPlayNoPart) {
  const Words siege{
      "arena.zones={yard: {at: [0, 0], radius: 50m}}", "match={win: {blue: time >= 1s}, on_time_limit: blue}",
      "teams.blue.members=[{character: dummy, name: core, enters: 5s}]",
      "brains.guard={any: [{to: wait, when: dead.core or inside.yard.red > 0}], states: {wait: {}}}",
      "characters.dummy.brain=guard"};
  EXPECT_EQ(rifle_on("dummy", siege).p50, 1.5);
  EXPECT_EQ(
      rifle_on("dummy", siege + Words{"characters.dummy.mitigation=amount + inside.yard.red + alive.blue"})
          .p50,
      1.5);
}

TEST(Ttk, BurstsCostsAndAreasAreHeldLikeAnyWeapon) {
  const std::string fire = "characters.rifle.actions.fire";
  EXPECT_EQ(rifle_on("dummy", {fire + ".burst={count: 3, every: 0.1}"}).p50, 0.5);
  EXPECT_EQ(rifle_on("dummy", {"characters.rifle.pools={mana: {max: 3}}", fire + ".cost={mana: 1}"}).killed,
            0);
  EXPECT_EQ(rifle_on("dummy", {fire + "={kind: area, at: target, damage: 50, windup: 1, cooldown: 2}"}).p50,
            3);
}

TEST(Ttk, TimeToNoticeTheTargetDoesNotCount) {
  const TtkRow row = rifle_on("dummy", {"characters.rifle={perception: {every: 0.5}, reaction_time: 0.3}"});
  EXPECT_EQ(row.p50, 1.5);
  EXPECT_EQ(row.shots, 4);
}

TEST(Ttk, AStoppedStudyKeepsItsFinishedRows) {
  std::atomic<bool> stop = false;
  const Execution execution{
      .stop = &stop, .progress = [&](std::uint64_t done, std::uint64_t /*expected*/) { stop = done > 10; }};
  const TtkReport report = ttk_of({.characters = {"rifle"}, .matches = 10}, {}, execution);
  EXPECT_TRUE(report.interrupted);
  EXPECT_EQ(report.rows.size(), 1U);
}

TEST(TtkCommand, EveryOutputIsTheSameOnAnyNumberOfThreads) {
  const Shell shell;
  const auto outputs = [&](const std::string& threads) {
    const std::string json =
        shell.output({"ttk", "duel", "--ranges", "5m:10m:5m", "--targets", "dummy", "--matches", "9",
                      "--json", "--csv", "a.csv", "--html", "a.html", "--threads", threads});
    return Words{json, shell.read("a.csv"), shell.read("a.html")};
  };
  const Words one = outputs("1");
  EXPECT_EQ(one, outputs("3"));
  const auto rows = nlohmann::json::parse(one[0])["rows"];
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_EQ(rows[1]["range"], 1000);
  EXPECT_EQ(lines_of(one[1]).at(0), "attacker,target,range,killed,p5,p50,p95,shots,dps");
  EXPECT_THAT(lines_of(one[1]).at(2), testing::StartsWith("ironclad,dummy,1000,1,"));
}

TEST(TtkCommand, BadInputIsRefusedWithItsCause) {
  const Shell shell;
  shell.write("a.yaml", armoury);
  const std::vector<std::pair<Words, std::string>> cases{{{"--characters", "rifel"}, "did you mean 'rifle'"},
                                                         {{"--targets", "dumy"}, "did you mean 'dummy'"},
                                                         {{"--target-brain", "fle"}, "did you mean 'flee'"},
                                                         {{"--ranges", "5s"}, "a length"},
                                                         {{"--ranges", "0"}, "above 0"},
                                                         {{"--ranges", "3km"}, "at most 2 km"},
                                                         {{"--ranges", "5m,500"}, "twice"},
                                                         {{"--ranges", "1:9000:1"}, "at most 10000"},
                                                         {{"--csv", "a.yaml"}, "overwrite"}};
  for (const auto& [flags, cause] : cases) {
    const Outcome outcome = shell.run(Words{"ttk", "a.yaml"} + flags);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(shell.read("a.yaml"), armoury);
}

}  // namespace
}  // namespace infinity::test
