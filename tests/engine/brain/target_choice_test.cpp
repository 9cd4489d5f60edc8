#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

using Names = std::vector<std::string>;

Names targets_of(const Fight& fight, std::string_view who) {
  Names names;
  for (const Event& event : fight.all(EventKind::Target, who)) names.push_back(event.target);
  return names;
}

constexpr std::string_view sentry_post = R"(
match: {time_limit: 2}
arena: {boxes: [{center: [2m, 0, 150], size: [50, 30m, 300]}]}
characters:
  sentry: {brain: s, actions: {fire: {kind: hitscan, damage: 50, cooldown: 0.3}}}
brains: {s: {states: {a: {do: [face, {press: {action: fire, when: target_visible}}]}}}}
teams:
  red: {members: [{character: sentry, name: me, at: [0, 0, 0]}]}
  blue:
    spawn: {at: [6m, 0, 0], radius: 3m}
    members: [{character: dummy, name: hidden, count: 1, health: 5}, {character: dummy, name: seen, at: [-15m, 0, 0]}]
)";

TEST(TargetChoice, EveryRuleTakesTheVisibleFirst) {
  for (const std::string rule : {"nearest", "weakest", "attacker"}) {
    for (const std::string count : {"1", "40"}) {
      const Scenario scenario =
          load(sentry_post, {"characters.sentry.targeting=" + rule, "teams.blue.members.0.count=" + count});
      for (const CollisionBackend backend : {CollisionBackend{}, CollisionBackend::Bullet})
        EXPECT_EQ(play(scenario, {.collision = backend})["seen"].deaths, 1) << rule << count;
    }
  }
}

TEST(TargetChoice, OneWhoCannotBeReachedComesLastWhetherHiddenOrNot) {
  for (const std::string boxes :
       {"{center: [0, 0, 200], size: [50, 40m, 400]}", "{center: [1m, 0, 40], size: [3m, 40m, 80]}",
        "{center: [0, 0, 200], size: [50, 40m, 400]}, {center: [-6m, 0, 200], size: [50, 10m, 400]}"}) {
    const Fight fight = play(R"(
match: {time_limit: 10}
teams:
  red: {members: [{character: grunt, name: me, at: [-2m, 0, 0]}]}
  blue: {members: [{character: dummy, name: walled, at: [3m, 0, 0]}, {character: dummy, name: open, at: [-10m, 0, 0]}]}
)",
                             {"arena.boxes=[" + boxes + "]"});
    EXPECT_EQ(targets_of(fight, "me"), (Names{"open", "walled"})) << boxes;
  }
}

TEST(TargetChoice, ItDoesNotGoBackAndForthBetweenTwoDetours) {
  for (const std::string set :
       {"tick_rate=30", "characters.grunt.retarget=0", "characters.grunt.move_speed=3m/s"}) {
    const Fight fight = play(R"(
match: {time_limit: 60s}
arena:
  boxes: [{center: [3m, -5m, 150], size: [50, 30m, 300]}, {center: [-3m, 5m, 150], size: [50, 30m, 300]}]
teams:
  red: {members: [{character: grunt, name: me, at: [0, 0, 0]}]}
  blue: {members: [{character: dummy, at: [5m, -5m, 0]}, {character: dummy, at: [-5m, 5m, 0]}]}
)",
                             {set});
    EXPECT_EQ(fight["me"].kills, 2) << set;
    EXPECT_LE(targets_of(fight, "me").size(), 3) << set;
  }
}

TEST(TargetChoice, ItSwitchesOnlyForAValueAFifthBetter) {
  const auto targets = [](const std::string& damage) {
    return targets_of(play(R"(
match: {time_limit: 2}
characters: {gunner: {actions: {fire: {kind: hitscan}}}}
teams:
  red: {members: [{character: gunner, name: me, targeting: weakest, at: [0, 0, 0], script: [{time: 0.5, press: fire, aim: b}]}]}
  blue: {members: [{character: dummy, name: a, at: [5m, 0, 0]}, {character: dummy, name: b, at: [-6m, 0, 0]}]}
)",
                           {"characters.gunner.actions.fire.damage=" + damage}),
                      "me");
  };
  EXPECT_EQ(targets("19"), Names{"a"});
  EXPECT_EQ(targets("21"), (Names{"a", "b"}));
}

TEST(TargetChoice, AHealerGoesByTheShareOfHealth) {
  const Fight fight = play(R"(
match: {time_limit: 2}
characters: {poker: {actions: {big: {kind: hitscan, damage: 550}, small: {kind: hitscan, damage: 10}}}}
teams:
  red:
    members:
      - {character: dummy, name: me, targeting: weakest_ally, at: [0, 0, 0]}
      - {character: dummy, name: tank, health: 780, at: [3m, 3m, 0]}
      - {character: dummy, name: dps, health: 200, at: [3m, -3m, 0]}
  blue: {members: [{character: poker, at: [10m, 0, 0], script: [{press: big, aim: tank}, {press: small, aim: dps}]}]}
)");
  EXPECT_EQ(targets_of(fight, "me").back(), "tank");
}

TEST(TargetChoice, WeakestPrefersThoseInReach) {
  const auto first_target = [](const std::string& range) {
    return targets_of(play(sentry_post,
                           {"arena.boxes=[]",
                            "characters.sentry={targeting: weakest, actions: {fire: {range: " + range + "}}}",
                            "teams.blue.members.1.at=[-2m, 0, 0]"}),
                      "me")
        .at(0);
  };
  EXPECT_EQ(first_target("20m"), "hidden1");
  EXPECT_EQ(first_target("2m"), "seen");
}

TEST(TargetChoice, FocusFireWinsAnEvenBattle) {
  const Scenario battle = load(R"(
arena: {floor: [60m, 60m]}
characters:
  rifle: {brain: b, aim_error: 1, actions: {fire: {kind: hitscan, damage: 10, range: 15m, cooldown: 0.5}}}
brains: {b: {states: {s: {do: [face, {approach: {stop: 10m}}, {press: fire}]}}}}
teams:
  red: {spawn: {at: [-15m, 0, 0], radius: 6m}, members: [{character: rifle, count: 30, targeting: weakest}]}
  blue: {spawn: {at: [15m, 0, 0], radius: 6m}, members: [{character: rifle, count: 30}]}
)");
  int wins = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed)
    wins += Match(battle, {.seed = seed}).run().winner == "red" ? 1 : 0;
  EXPECT_GE(wins, 17);  // an even fight gives as many once in 776 times
}

}  // namespace
}  // namespace infinity::test
