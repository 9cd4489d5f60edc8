#include <numbers>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

using Log = std::vector<std::string>;

/// `me` runs the given brain, 10 m from a post that shoots it for 10 damage whenever `shots` says.
Fight with_brain(const std::string& brain, const std::string& shots = "[]",
                 const std::vector<std::string>& set = {}) {
  return play(R"(
match: {time_limit: 4}
characters:
  subject: {brain: own, actions: {fire: {kind: hitscan, damage: 1, cooldown: 0.5, magazine: 2, reload: 1}}}
  post: {health: 1000, actions: {fire: {kind: hitscan, damage: 10}}}
teams:
  red: {members: [{character: subject, name: me, at: [0, 0, 0]}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0], script: )" +
                  shots + "}]}\nbrains:\n  own: " + brain,
              set);
}

/// The first tick at which a guard holds, or -1.
std::int64_t first_true(const std::string& guard, const std::string& tasks = "[]",
                        const std::string& shots = "[]", const std::vector<std::string>& set = {}) {
  const Fight fight = with_brain(
      "{start: a, states: {a: {do: " + tasks + ", transitions: [{to: b, when: " + guard + "}]}, b: {}}}",
      shots, set);
  const auto changes = fight.ticks_of(EventKind::State, "me");
  return changes.size() > 1 ? changes[1] : -1;
}

TEST(Transitions, AnExitThatIsTrueOnEntryIsTakenAndLogged) {
  const Fight fight = with_brain(R"({start: a, states: {
      a: {transitions: [{to: b, when: state_time >= 1}]}, b: {transitions: [{to: c, when: [has_target, grounded]}]}, c: {}}})");
  EXPECT_EQ(fight.states_of("me"), (Log{"0:a", "60:b", "60:c"}));
  const auto changes = fight.all(EventKind::State, "me");
  EXPECT_EQ(changes[0].from, "");
  EXPECT_EQ(changes[1].because, "state_time >= 1");
  EXPECT_EQ(changes[2].because, "has_target, grounded");
}

// Most guards are turned down by a short cut, which must not turn down one that holds.
TEST(Transitions, GuardsOnFlagsAndDistanceHoldAtTheirVeryLimits) {
  for (const char* guard : {"distance <= 1000", "not distance < 1000", "distance < 1000.000001",
                            "[not hit, not dead, has_target]"})
    EXPECT_EQ(first_true(guard), 0) << guard;
  for (const char* guard :
       {"distance < 1000", "distance <= 999.999999", "[has_target, not has_target]", "dead"})
    EXPECT_EQ(first_true(guard), -1) << guard;
}

TEST(Transitions, TwoStatesThatPointAtEachOtherAreEnteredOnceATick) {
  const Fight fight = with_brain(
      "{start: a, states: {a: {transitions: [{to: b, when: grounded}]}, b: {transitions: [{to: a, when: "
      "grounded}]}}}",
      "[]", {"match.time_limit=0.03"});
  EXPECT_EQ(fight.states_of("me"), (Log{"0:a", "0:b", "0:a", "1:b", "1:a"}));
}

TEST(Transitions, AChainStopsAfterFive) {
  std::string states;
  for (int i = 0; i < 7; ++i) {
    states +=
        "s" + std::to_string(i) + ": {transitions: [{to: s" + std::to_string(i + 1) + ", when: grounded}]}, ";
  }
  EXPECT_EQ(with_brain("{start: s0, states: {" + states + "s7: {}}}").states_of("me"),
            (Log{"0:s0", "0:s1", "0:s2", "0:s3", "0:s4", "0:s5", "1:s6", "1:s7"}));
}

TEST(Transitions, AnAnyRuleComesFirstAndHoldsItsOwnState) {
  const Fight fight = with_brain(R"({start: a, any: [{to: a, when: state_time < 2}],
      states: {a: {transitions: [{to: b, when: state_time >= 1}]}, b: {}}})",
                                 "[]", {"match.time_limit=2.01"});
  EXPECT_EQ(fight.states_of("me"), (Log{"0:a", "120:b", "120:a"}));
}

TEST(Transitions, AOnceRuleFiresOnceInEachLife) {
  const Fight fight = with_brain(
      R"({start: calm, any: [{to: rage, when: health_fraction <= 50%, once: true}],
          states: {calm: {}, rage: {transitions: [{to: calm, when: state_time >= 0.5}]}}})",
      "[{time: 0, press: fire}, {time: 1, press: fire}, {time: 3, press: fire}]",
      {"characters.subject.health=20", "match.mode=deathmatch", "match.respawn=1",
       "match.spawn_protection=0"});
  EXPECT_EQ(fight.states_of("me"), (Log{"0:calm", "1:rage", "31:calm", "120:calm", "181:rage", "211:calm"}));
}

TEST(Transitions, DeathIsLoggedInTheTickOfTheKill) {
  const Fight fight = with_brain("{start: a, any: [{to: die, when: dead}], states: {a: {}, die: {}}}",
                                 "[{time: 1, press: fire}]", {"characters.subject.health=10"});
  EXPECT_EQ(fight.states_of("me"), (Log{"0:a", "60:die"}));
  EXPECT_EQ(fight.ticks_of(EventKind::Kill), std::vector<std::int64_t>{60});
  EXPECT_EQ(fight.track("me").back().state, "a");
}

TEST(Transitions, AStatesStatsLastAsLongAsItDoes) {
  const Fight fight = with_brain(R"({start: slow, states: {
      slow: {stats: {move_speed: 100, idle_delay: 1}, do: [retreat], transitions: [{to: fast, when: state_time >= idle_delay}]},
      fast: {do: [retreat]}}})");
  EXPECT_EQ(fight.states_of("me"), (Log{"0:slow", "60:fast"}));
  EXPECT_NEAR(fight.track("me")[60].body.velocity.x, -100, 1e-9);
  EXPECT_NEAR(fight.track("me")[100].body.velocity.x, -600, 1e-9);
}

TEST(Patterns, AKeptClockGoesOnWhereItLeftOff) {
  const auto patterns = [](const std::string& clock) {
    Log log;
    const Fight fight =
        with_brain("{start: a, states: {a: {clock: " + clock + R"(, every: 1, patterns: {z: [], y: [], x: []},
        transitions: [{to: b, when: state_time >= 1.5}]}, b: {transitions: [{to: a, when: state_time >= 0.5}]}}})");
    for (const Event& event : fight.all(EventKind::Pattern))
      log.push_back(std::to_string(event.tick) + event.pattern);
    return log;
  };
  EXPECT_EQ(patterns("keep"), (Log{"0z", "60y", "120y", "150x"}));
  EXPECT_EQ(patterns("reset"), (Log{"0z", "60y", "120z", "180y"}));
}

TEST(Guards, GeometryIsMeasuredAsDefined) {
  // The post is made 8 m tall, so its centre is 312 cm above the subject's.
  const std::vector<std::string> tall{"characters.post.half_height=400", "characters.post.radius=150",
                                      "teams.red.members.0.yaw=30"};
  const double distance = std::hypot(1000, 312);
  const double angle_3d =
      std::acos(std::cos(std::numbers::pi / 6) * 1000 / distance) * 180 / std::numbers::pi;
  for (const auto& [fact, value] :
       {std::pair{"distance", distance}, {"gap", 816.0}, {"angle", 30.0}, {"angle_3d", angle_3d}}) {
    const std::string guard = fmt::format("[{0} > {1}, {0} < {2}]", fact, value - 1e-4, value + 1e-4);
    EXPECT_EQ(first_true(guard, "[]", "[]", tall), 0) << fact;
  }
  EXPECT_EQ(first_true("facing", "[face]", "[]", tall),
            4);  // 30 degrees less 6 a tick is under 10 after four
}

TEST(Guards, WithoutATargetEveryClauseAboutItIsFalseBeforeNot) {
  const std::vector<std::string> blind{"characters.subject.sight_range=1m"};
  for (const std::string clause :
       {"has_target", "target_visible", "distance > 0", "distance != 5", "gap < 1000000", "angle <= 180",
        "facing", "angle_3d >= 0", "target_health > 0", "target_health_fraction <= 1", "in_cover"}) {
    EXPECT_EQ(first_true(clause, "[]", "[]", blind), -1) << clause;
    EXPECT_EQ(first_true("not " + clause, "[]", "[]", blind), 0) << clause;
  }
}

TEST(Guards, EachComparisonSplitsAtItsValue) {
  const std::string shot = "[{time: 1, press: fire}, {time: 2, press: fire}]";
  for (const auto& [clause, tick] : {std::pair{"health < 90", 121},
                                     {"health <= 90", 61},
                                     {"health == 90", 61},
                                     {"health != 100", 61},
                                     {"health > 100", -1},
                                     {"health >= 100", 0},
                                     {"hit", 61},
                                     {"health_fraction < 0.85", 121}}) {
    EXPECT_EQ(first_true(clause, "[]", shot), tick) << clause;
  }
}

TEST(Guards, AProductOfStatsDoesNotMakeATimerLate) {
  EXPECT_EQ(first_true("state_time >= 3 * idle_delay", "[]", "[]", {"characters.subject.idle_delay=0.1"}),
            18);
}

TEST(Guards, ActionFactsFollowCooldownAndReload) {
  const std::string fire = "[{press: fire}]";
  EXPECT_EQ(first_true("not ready.fire", fire), 1);
  EXPECT_EQ(first_true("ammo.fire == 0", fire), 31);
  EXPECT_EQ(first_true("[ammo.fire == 2, state_time > 0]", fire), 90);
  EXPECT_EQ(first_true("running.fire", fire), -1);
  EXPECT_EQ(first_true("running.fire", fire, "[]", {"characters.subject.actions.fire.windup=0.2"}), 1);
  EXPECT_EQ(first_true("target_health_fraction < 1", fire), 1);
}

TEST(Guards, SinceIsEndlessBeforeAStateAndZeroInIt) {
  EXPECT_EQ(first_true("since.b > 1000000"), 0);
  EXPECT_EQ(first_true("since.a > 0"), -1);
  const Fight fight = with_brain(R"({start: a, states: {
      a: {transitions: [{to: b, when: since.b >= 2}]}, b: {transitions: [{to: a, when: state_time >= 1}]}}})");
  EXPECT_EQ(fight.states_of("me"), (Log{"0:a", "0:b", "60:a", "180:b"}));
}

TEST(Guards, AWallBlocksSightBothWaysUnlessItIsLow) {
  const auto wall = [](const std::string& height) {
    return std::vector<std::string>{"arena.boxes=[{center: [100, 0, 0], size: [10, 400, " + height + "]}]"};
  };
  EXPECT_EQ(first_true("[not target_visible, in_cover]", "[]", "[]", wall("600")), 0);
  // 120 cm high: under the subject's eye line (143 cm there), over the post's (94 cm).
  EXPECT_EQ(first_true("[target_visible, in_cover]", "[]", "[]", wall("240")), 0);
  EXPECT_EQ(first_true("[target_visible, not in_cover, allies == 0, enemies == 1]"), 0);
}

TEST(Guards, ARollIsABranchOfItsShare) {
  const Scenario scenario = load(R"(
match: {time_limit: 0.1}
brains: {dummy: {states: {idle: {transitions: [{to: lucky, when: roll < 0.3}]}, lucky: {}}}}
teams: {red: {members: [dummy]}})");
  int lucky = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    lucky += static_cast<int>(Match(scenario, {.seed = seed}).run().combatants[0].state == "lucky");
  }
  EXPECT_NEAR(lucky, 600, 4 * std::sqrt(2000 * 0.3 * 0.7));
}

}  // namespace
}  // namespace infinity::test
