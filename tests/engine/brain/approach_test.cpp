#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

constexpr std::string_view chase = R"(
match: {time_limit: 30s}
arena: {floor: [300m, 300m]}
brains:
  brawler: {states: {s: {do: [face, approach, {press: {action: strike, when: gap <= attack_range}}]}}}
teams:
  red: {members: [{character: grunt, at: [-140m, 0, 0]}]}
  blue: {members: [{character: dummy, move_speed: 150, at: [-135m, 0, 0], script: [{for: 30, move: [1, 0]}]}]}
)";

TEST(Chase, EveryStrikeLandsOnASlowerWalker) {
  for (const std::string brain : {"monster", "brawler"}) {
    for (const std::string set :
         {"tick_rate=30", "tick_rate=240", "teams.blue.members.0.move_speed=500",
          "teams.blue.members.0.script=[{for: 30, move: [0, 1]}]", "characters.grunt.actions.strike.windup=0",
          "characters.grunt.actions.strike.windup=1.5", "characters.grunt={radius: 150, half_height: 400}"}) {
      const Fight fight = play(chase, {"characters.grunt.brain=" + brain, set});
      EXPECT_EQ(fight["red1"].kills, 1) << brain << ' ' << set;
      EXPECT_EQ(fight["red1"].shots, 4) << brain << ' ' << set;
    }
  }
}

TEST(Chase, AnAttackRangeBeyondTheStrikesStillKills) {
  for (const std::string brain : {"monster", "brawler"}) {
    for (const std::string range : {"200", "20m"}) {
      const Fight fight =
          play(chase, {fmt::format("characters.grunt={{brain: {}, attack_range: {}}}", brain, range),
                       "teams.blue.members.0.script=[]"});
      EXPECT_EQ(fight["red1"].kills, 1) << brain << range;
    }
  }
}

/// Each box keeps within its own cell of a 10 m grid, so every lane between cells is open.
TEST(Chase, AMeleeAttackerKillsAnySlowerTargetThatItCanReach) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    RandomStreams random = random_streams(seed, "level");
    const auto between = [&](double low, double high) {
      return low + (high - low) * draw_uniform(random, Purpose::Spawn);
    };
    std::string boxes;
    for (int cell = 0; cell < 9; ++cell) {
      const double height = between(60, 400);
      const double length = between(50, 500);
      const double width = between(50, 300);
      boxes += fmt::format("{{center: [{}, {}, {}], size: [{}, {}, {}], yaw: {}}}, ", (cell % 3 - 1) * 1000,
                           (cell / 3 - 1) * 1000, height / 2, length, width, height, between(0, 180));
    }
    const double speed = between(300, 800);
    const double radius = between(20, 80);
    std::string prey;
    for (std::uint64_t i = 0; i <= seed % 3; ++i) {
      const double pace = speed * between(0, 0.8);
      prey += fmt::format("{{character: dummy, brain: {}, move_speed: {}, at: [500, {}, 0]}}, ",
                          (seed + i) % 2 == 0 ? "coward" : "stroller", pace, between(-1500, 1500));
    }
    const double windup = between(0, 0.8);
    const std::string yaml =
        fmt::format(R"(
tick_rate: {}
match: {{time_limit: 3min}}
arena: {{boxes: [{}]}}
characters: {{grunt: {{move_speed: {}, radius: {}, actions: {{strike: {{windup: {}, range: {}}}}}}}}}
brains:
  coward: {{states: {{s: {{do: [retreat]}}}}}}
  stroller: {{states: {{s: {{do: [{{patrol: {{points: [[5m, 5m], [-5m, 5m], [-5m, -15m], [5m, -15m]]}}}}]}}}}}}
teams:
  red: {{members: [{{character: grunt, at: [-15m, -5m, 0]}}]}}
  blue: {{members: [{}]}}
)",
                    30 << (seed % 4), boxes, speed, radius, windup, between(50, 200), prey);
    EXPECT_EQ(Match(load(yaml)).run().winner, "red") << yaml;
  }
}

TEST(Approach, ItGoesOnUntilTheShotIsClearAndInRange) {
  for (const std::string fire :
       {"{radius: 25}", "{radius: 60}", "{range: 3m}", "{speed: 7m/s, gravity: 980}"}) {
    const Fight fight = play(R"(
match: {time_limit: 20s}
arena: {boxes: [{center: [0, 110, 150], size: [200, 200, 300]}]}
characters:
  mage: {brain: caster, actions: {fire: {kind: projectile, damage: 25, cooldown: 1}}}
brains:
  caster: {states: {fight: {do: [face, {approach: {stop: 15m}}, {press: {action: fire, when: target_visible}}]}}}
teams:
  red: {members: [{character: mage, at: [-5m, 0, 0]}]}
  blue: {members: [{character: dummy, at: [5m, 0, 0]}]}
)",
                             {"characters.mage.actions.fire=" + fire});
    EXPECT_EQ(fight["red1"].kills, 1) << fire;
  }
}

TEST(Approach, BuiltInBrainsKeepTheirRoundsForAShotThatCanHit) {
  for (const std::string brain : {"fighter", "wingman", "tactician"}) {
    const Fight fight = play(R"(
match: {time_limit: 60s}
arena: {floor: [20m, 60m], boxes: [{center: [0, -3m, 200], size: [50, 54m, 400]}]}
teams:
  red: {members: [{character: weaver, actions: {fire: {magazine: 6, reserve: 0}}, at: [-3m, -20m, 0]}]}
  blue: {members: [{character: dummy, at: [3m, -20m, 0]}]}
)",
                             {"characters.weaver.brain=" + brain});
    EXPECT_EQ(fight["red1"].kills, 1) << brain;
  }
}

}  // namespace
}  // namespace infinity::test
