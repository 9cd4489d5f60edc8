// Each kind of warning, with its fault planted and with a healthy fight that comes close to it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "infinity/batch_report.hpp"
#include "infinity/diagnose.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Changes = std::vector<std::string>;

/// `me` fires twice a second at a post 10 m away.
const std::string shooting_range = R"(
match: {time_limit: 15}
arena: {floor: [200m, 200m]}
characters:
  gunner: {health: 100000, brain: turret, actions: {fire: {kind: hitscan, damage: 1, cooldown: 0.5}}}
  post: {extends: dummy, health: 100000}
brains:
  turret: {states: {shoot: {do: [face, {press: {action: fire, when: has_target}}]}}}
  east: {states: {go: {do: [{patrol: {points: [[800, 0]]}}]}}}
  west: {states: {go: {do: [{patrol: {points: [[-800, 0]]}}]}}}
teams:
  red: {members: [{character: gunner, name: me, at: [0, 0, 0], yaw: 0}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0]}]}
)";

Diagnosis watch_range(const Changes& changes, const DiagnoseOptions& options = {1, 1}) {
  return diagnose(load(shooting_range, changes), options, {.threads = 1}).value.value();
}

/// One without a kind if there is none.
Finding warning_of(std::string_view kind, const Changes& changes) {
  for (const Finding& finding : watch_range(changes).findings) {
    if (finding.kind == kind) return finding;
  }
  return {};
}

std::string miss_cause(const Changes& changes) {
  return warning_of("futile", changes).cause;
}

std::string armed_with(const std::string& keys) {
  return "characters.gunner.actions.fire={damage: 1, cooldown: 0.5, " + keys + "}";
}

std::string blue_team(const std::string& keys) {
  return "teams.blue.members=[{name: post, " + keys + "}]";
}

/// A wall across the line of fire, whose near face is at x = 490 and whose side is at `y`.
std::string wall_from(int y) {
  return "arena.boxes=[{center: [500, " + std::to_string(y + 200) + ", 200], size: [20, 400, 400]}]";
}

TEST(FutileAreas, AreDodgedOrOutOfReachUnlessTheyStay) {
  const std::string dodger =
      blue_team("character: post, at: [1000, 0, 0], script: [{for: 15, move: [0, 1]}]");
  const std::string meteor = "kind: area, at: target, radius: 1m, windup: 0.4";
  EXPECT_EQ(miss_cause({armed_with(meteor)}), "");
  EXPECT_EQ(miss_cause({armed_with(meteor), dodger}), "windup");
  EXPECT_EQ(miss_cause({armed_with(meteor + ", range: 5m")}), "range");
  EXPECT_EQ(miss_cause({armed_with("kind: area, radius: 3m")}), "range");
  EXPECT_EQ(miss_cause({armed_with("kind: area, radius: 12m"), wall_from(-200)}), "geometry");
  EXPECT_EQ(miss_cause({armed_with(meteor + ", duration: 2, every: 1"), dodger}), "");
}

TEST(Futile, NamesTheWallThatTheShotsStrike) {
  const Finding finding = warning_of("futile", {wall_from(-5)});
  EXPECT_EQ(finding.cause, "geometry");
  EXPECT_EQ(finding.action, "fire");
  EXPECT_EQ(finding.state, "shoot");
  EXPECT_THAT(finding.message, HasSubstr("30 times without a hit: the level is in the way, at [490, 0, "));
  EXPECT_EQ(miss_cause({wall_from(5)}), "");
  EXPECT_EQ(miss_cause({wall_from(-5), "diagnose.thresholds.futile_attacks=31"}), "");
}

TEST(Futile, TellsAWideShotAndALowWallFromAHiddenTarget) {
  const std::string fat = armed_with("kind: projectile, radius: 25");
  EXPECT_THAT(warning_of("futile", {fat, wall_from(20)}).message, HasSubstr("radius 25 cm clips the level"));
  EXPECT_EQ(miss_cause({fat, wall_from(30)}), "");
  EXPECT_THAT(warning_of("futile", {"arena.boxes=[{center: [950, 0, 55], size: [20, 400, 110]}]"}).advice,
              HasSubstr("aim_at: head"));
}

TEST(Futile, FindsATargetOutOfRangeOrOutOfArc) {
  // The post's surface is 966 cm away.
  EXPECT_EQ(miss_cause({armed_with("kind: hitscan, range: 950")}), "range");
  EXPECT_EQ(miss_cause({armed_with("kind: hitscan, range: 980")}), "");
  const std::string sword = armed_with("kind: melee, range: 100");
  const std::string behind = blue_team("character: post, at: [-150, 0, 0]");
  EXPECT_EQ(miss_cause({sword, behind, "brains.turret.states.shoot.do=[{press: fire}]"}), "arc");
  EXPECT_EQ(miss_cause({sword, behind}), "");
}

TEST(Futile, FindsAShotTooSlowForItsGravity) {
  // The longest throw is speed squared over gravity: 5 m, and 92 m.
  EXPECT_EQ(miss_cause({armed_with("kind: projectile, gravity: 980, speed: 700")}), "gravity");
  EXPECT_EQ(miss_cause({armed_with("kind: projectile, gravity: 980, speed: 3000")}), "");
}

TEST(Futile, FindsATargetThatWalksOutOfAWindup) {
  const auto chase = [](const std::string& windup) {
    return miss_cause(
        {"match.time_limit=30", armed_with("kind: melee, range: 100, windup: " + windup),
         blue_team("character: post, move_speed: 150, at: [300, 0, 0], script: [{for: 30, move: [1, 0]}]"),
         "brains.turret.states.shoot={do: [face, {approach: {stop: 0}}]}",
         "brains.turret.states.shoot.transitions=[{to: swing, when: gap < 80}]",
         "brains.turret.states.swing={stats: {move_speed: 0}, do: [{press: {action: fire, after: 0}}]}",
         "brains.turret.states.swing.transitions=[{to: shoot, when: state_time > 2}]"});
  };
  EXPECT_EQ(chase("1.5"), "windup");
  EXPECT_EQ(chase("0.1"), "");
}

TEST(Futile, CountsMissesByChanceOnlyIfHardlyAnyHit) {
  const std::string bolt = armed_with("kind: projectile, speed: 2000");
  const std::string runner =
      blue_team("character: post, at: [1000, 0, 0], script: [{for: 15, move: [0, 1]}]");
  EXPECT_EQ(miss_cause({bolt, runner, "characters.gunner.lead=0"}), "lead");
  EXPECT_EQ(miss_cause({bolt, runner, "characters.gunner.lead=1"}), "");
  // The post covers about 35 square degrees: 0.3% of a cone of 60 degrees, and 17% of one of 8.
  EXPECT_EQ(miss_cause({"match.time_limit=100", armed_with("kind: hitscan, spread: 60")}), "aim");
  EXPECT_EQ(miss_cause({"match.time_limit=100", armed_with("kind: hitscan, spread: 8")}), "");
}

TEST(NoProgress, SaysWhoWasDoingWhat) {
  // The last of n rounds is fired at (n - 1) / 2 seconds, of 15.
  const auto rounds = [](const std::string& count) {
    return armed_with("kind: hitscan, reserve: 0, magazine: " + count);
  };
  const Finding empty = warning_of("no_progress", {rounds("10")});
  EXPECT_THAT(empty.message, HasSubstr("`me`, in `shoot`, is out of ammunition. `post`, in `idle`, stands"));
  EXPECT_EQ(empty.brain, "turret");
  EXPECT_NEAR(empty.example.value().time, 4.5, 0.02);
  EXPECT_EQ(warning_of("no_progress", {rounds("12")}).kind, "");
  EXPECT_THAT(warning_of("no_progress", {"characters.gunner.sight_range=900"}).message,
              HasSubstr("`me`, in `shoot`, has no target"));
  EXPECT_THAT(warning_of("no_progress", {wall_from(-5)}).message, HasSubstr("attacks 30 times in vain"));
}

TEST(NoProgress, AllowsALullAtTheEndOfADeathmatch) {
  const auto ends_quietly = [](const std::string& mode) {
    return warning_of("no_progress", {"match.time_limit=30", "match.mode=" + mode,
                                      armed_with("kind: hitscan, reserve: 0, magazine: 36")})
        .kind;
  };
  EXPECT_EQ(ends_quietly("elimination"), "no_progress");
  EXPECT_EQ(ends_quietly("deathmatch"), "");
}

std::string red_pair(const std::string& first, const std::string& second) {
  return "teams.red.members=[{name: a, " + first + "}, {name: b, " + second + "}]";
}

/// In a closed lane that is 3 m long and wide enough for one body.
Finding deadlock_in_lane(const std::string& pair, const std::string& post_at = "[0, 500, 0]",
                         const std::string& patience = "5") {
  return warning_of(
      "deadlock",
      {"arena={floor: [20m, 12m], boxes: [{center: [0, 70, 150], size: [400, 50, 300]}, "
       "{center: [0, -70, 150], size: [400, 50, 300]}, {center: [175, 0, 150], size: [50, 200, 300]}, "
       "{center: [-175, 0, 150], size: [50, 200, 300]}]}",
       pair, blue_team("character: post, at: " + post_at), "diagnose.thresholds.deadlock_time=" + patience});
}

TEST(Deadlock, FindsWalkersThatBlockEachOther) {
  const auto pair = [](const std::string& left, const std::string& right) {
    return red_pair("character: post, at: [-50, 0, 0], brain: " + left,
                    "character: post, at: [50, 0, 0], brain: " + right);
  };
  EXPECT_THAT(deadlock_in_lane(pair("east", "west")).message, HasSubstr("block each other"));
  EXPECT_EQ(deadlock_in_lane(pair("east", "west"), "[0, 500, 0]", "15").kind, "");
  EXPECT_EQ(deadlock_in_lane(pair("west", "east")).kind, "") << "only the level holds them";
}

TEST(Deadlock, FindsAnIdleBodyInTheWayButNotAQueueForAFight) {
  const std::string walker = "character: post, brain: east, at: [-110, 0, 0]";
  EXPECT_THAT(deadlock_in_lane(red_pair(walker, "character: post, at: [110, 0, 0]")).message,
              HasSubstr("`a` cannot get past `b`"));
  EXPECT_EQ(deadlock_in_lane(red_pair(walker, "character: grunt, at: [30, 0, 0]"), "[110, 0, 0]").kind, "");
}

TEST(IgnoredAttacker, FindsASentryShotFromBeyondItsSight) {
  const auto sentry = [](const std::string& keys, const std::string& setting = "match.time_limit=15") {
    return warning_of("ignored_attacker", {blue_team("at: [1000, 0, 0], " + keys), setting});
  };
  const Finding blind = sentry("character: gunner, sight_range: 990");
  EXPECT_THAT(blind.message, HasSubstr("the last from `me`, and does not answer: the attacker is beyond"));
  EXPECT_EQ(blind.example.value().who, "post");
  EXPECT_EQ(sentry("character: gunner, sight_range: 1010").kind, "");
  EXPECT_EQ(sentry("character: post, sight_range: 990").kind, "") << "it has nothing to answer with";
  EXPECT_EQ(sentry("character: gunner, sight_range: 990", "match.time_limit=2.9").kind, "");
}

TEST(IgnoredAttacker, DoesNotCountThePulsesOfAnEffect) {
  const Changes poisoned{"effects.poison={for: 12s, every: 0.5s, damage: 1}",
                         "characters.gunner.actions.fire={cooldown: 100, on_hit: [{apply: poison}]}",
                         blue_team("at: [1000, 0, 0], character: gunner, sight_range: 990")};
  EXPECT_EQ(warning_of("ignored_attacker", poisoned).kind, "");
}

TEST(IgnoredAttacker, LetsItFightSomebodyElse) {
  const auto with_tasks = [](const std::string& tasks) {
    return warning_of("ignored_attacker",
                      {"brains.sentry={states: {watch: {do: " + tasks + "}}}",
                       blue_team("character: gunner, brain: sentry, at: [1000, 0, 0]"),
                       red_pair("character: gunner, at: [0, 0, 0]", "character: post, at: [1000, 300, 0]")});
  };
  EXPECT_THAT(with_tasks("[face]").message, HasSubstr("keeps a target that it does not fight"));
  EXPECT_EQ(with_tasks("[face, {press: fire}]").kind, "");
}

TEST(Warnings, AreShownButFailOnlyOnRequest) {
  const Diagnosis plain = watch_range({wall_from(-5)});
  EXPECT_EQ(count_graded(plain, Grade::Fault), 0U);
  EXPECT_THAT(to_text(plain), HasSubstr("\nWarnings\n  futile in turret, state shoot (1 of 1 match)"));
  EXPECT_THAT(to_text(plain), HasSubstr("Add `target_visible`"));
  EXPECT_THAT(to_html(plain), HasSubstr("0 faults and 2 warnings"));
  const auto json = nlohmann::json::parse(to_json(plain));
  EXPECT_EQ(json["warnings"], 2);
  EXPECT_EQ(json["findings"][0]["grade"], "note");
  EXPECT_EQ(json["findings"][0]["warning"], true);
  EXPECT_EQ(json["findings"][0]["cause"], "geometry");

  const Diagnosis strict = watch_range({wall_from(-5)}, {1, 1, Changes{"no_progress"}});
  EXPECT_EQ(count_graded(strict, Grade::Fault), 1U);
  EXPECT_EQ(strict.findings.at(0).kind, "no_progress");
  EXPECT_FALSE(strict.findings.at(0).warning);
  EXPECT_TRUE(strict.findings.at(1).warning);
  EXPECT_THAT(to_text(watch_range({wall_from(-5), "diagnose.accept=[futile, no_progress]"})),
              Not(HasSubstr("Warnings")));
}

TEST(Stall, IncludesAWaitOnAGuardThatCanNeverHold) {
  const auto waits_for = [](const std::string& guard) {
    return warning_of("stall", {armed_with("kind: hitscan, magazine: 12"),
                                "brains.turret.states.hide={transitions: [{to: shoot, when: " + guard + "}]}",
                                "brains.turret.start=hide"});
  };
  EXPECT_THAT(waits_for("ammo.fire > 12").advice, HasSubstr("can never hold"));
  EXPECT_EQ(waits_for("ammo.fire >= 12").kind, "");
  EXPECT_THAT(waits_for("health_fraction > 50").advice, HasSubstr("from 0 to 1"));
  EXPECT_EQ(waits_for("health_fraction < 0.5").kind, "");
}

TEST(Batch, SaysWhenTheSeedMakesNoDifference) {
  const auto batch = [](const Changes& changes, const BatchRequest& request) {
    return study_batch(load(shooting_range, changes), request, {.threads = 1}).value.value();
  };
  const BatchReport fixed = batch({}, {.matches = 4});
  EXPECT_THAT(to_text(fixed), HasSubstr("The seed makes no difference"));
  EXPECT_EQ(nlohmann::json::parse(to_json(fixed))["same_on_every_seed"], true);
  EXPECT_TRUE(batch({}, {.matches = 4, .swap_sides = true}).same_on_every_seed);
  EXPECT_FALSE(batch({}, {.matches = 2, .swap_sides = true}).same_on_every_seed) << "that is one seed";
  // Every match is still a draw of the same length.
  EXPECT_THAT(to_text(batch({"characters.gunner.aim_error=3"}, {.matches = 4})),
              Not(HasSubstr("no difference")));
}

}  // namespace
}  // namespace infinity::test
