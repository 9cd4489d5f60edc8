// The fact `threatened`, the tasks `evade`, `use` and `hold_range`, and the brain `auto`.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "infinity/batch.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `foe` faces `me` from 5 m and uses its action once, at 1 s. `me` is in `wary` while it is threatened.
constexpr const char* yard_of_threats = R"(
match: {time_limit: 6s}
arena: {floor: [60m, 60m]}
brains:
  mine:
    states:
      calm: {transitions: [{to: wary, when: threatened}]}
      wary: {transitions: [{to: calm, when: not threatened}]}
characters:
  me: {brain: mine}
  foe: {actions: {act: {kind: cast}}}
teams:
  red: {members: [{character: me, name: me, at: [0, 0]}]}
  blue: {members: [{character: foe, name: foe, at: [5m, 0], script: [{time: 1s, press: act}]}]}
)";

Fight threat_of(const std::string& action, std::vector<std::string> overrides = {}) {
  overrides.push_back("characters.foe.actions.act=" + action);
  return play(yard_of_threats, overrides);
}

constexpr const char* evading = "brains.mine.states.wary.do=[evade]";

TEST(Threatened, HoldsExactlyWhileAWindupWouldLand) {
  // The capsules' radii are 34, so the gap is 432.
  for (const auto& [action, lands] :
       std::vector<std::pair<std::string, bool>>{{"kind: melee, range: 433", true},
                                                 {"kind: melee, range: 431", false},
                                                 {"kind: area, radius: 467", true},
                                                 {"kind: area, radius: 465", false},
                                                 {"kind: area, at: target, radius: 1m", true},
                                                 {"kind: area, at: target, radius: 1m, range: 3m", false},
                                                 {"kind: area, radius: 9m, affects: allies", false},
                                                 {"kind: hitscan", true},
                                                 {"kind: hitscan, range: 4m", false}}) {
    const Fight fight = threat_of("{damage: 1, windup: 0.5, " + action + "}");
    EXPECT_EQ(fight["me"].damage_taken > 0, lands) << action;
    const std::vector<std::string> warned{"0:calm", "61:wary", "91:calm"};
    EXPECT_EQ(fight.states_of("me"), lands ? warned : std::vector<std::string>{"0:calm"}) << action;
  }
}

TEST(Threatened, NotByOneWhomItHasNotSensed) {
  const std::vector<std::string> blind{"characters.me.perception={}", "characters.me.sight_range=2m"};
  const Fight fight = threat_of("{kind: area, radius: 9m, windup: 0.5, damage: 1}", blind);
  EXPECT_EQ(fight["me"].damage_taken, 1);
  EXPECT_THAT(fight.states_of("me"), ElementsAre("0:calm"));
}

TEST(Evade, LeavesEachKindOfDangerInTime) {
  for (const char* action : {"{kind: area, at: target, radius: 3m, windup: 1.2, damage: 1}",
                             "{kind: area, radius: 7m, duration: 3s, every: 1s, damage: 1}",
                             "{kind: melee, range: 5m, windup: 0.6, damage: 1}",
                             "{kind: projectile, gravity: 980, splash: 3m, fuse: 1.5s, damage: 1}"}) {
    EXPECT_GT(threat_of(action)["me"].damage_taken, 0) << action;
    EXPECT_EQ(threat_of(action, {evading})["me"].damage_taken, 0) << action;
  }
}

TEST(Evade, TakesTheShortestWayOutOfACone) {
  // At 5 m, the edge of an arc of 15 degrees is 5 sin 15 = 1.3 m away, and the far end is 15 m away.
  const Fight fight = threat_of("{kind: area, radius: 20m, arc: 15, windup: 1, damage: 1}", {evading});
  EXPECT_EQ(fight["me"].damage_taken, 0);
  EXPECT_LT(length(xy(fight["me"].at)), 130 + 70);
}

TEST(Evade, GoesAlongAWallAtItsBack) {
  const Fight fight = threat_of("{kind: area, radius: 6m, windup: 1.5, damage: 1}",
                                {evading, "arena.boxes=[{center: [-60, 0, 150], size: [40, 40m, 300]}]"});
  EXPECT_EQ(fight["me"].damage_taken, 0);
}

TEST(Evade, KeepsAnotherTaskOutOfALastingArea) {
  const std::string fire = "{kind: area, radius: 2m, duration: 9s, every: 0.1, damage: 1}";
  const auto walking = [](const char* tasks) {
    return std::vector<std::string>{"teams.red.members.0.at=[-6m, 0]",
                                    fmt::format("brains.mine.states.calm.do=[go_to: [12m, 10], {}]", tasks),
                                    evading};
  };
  EXPECT_GT(threat_of(fire, {walking("face")[0], walking("face")[1],
                             "brains.mine.states.calm.transitions=[]"})["me"]
                .damage_taken,
            0);
  const Fight fight = threat_of(fire, walking("evade"));
  EXPECT_EQ(fight["me"].damage_taken, 0);
  EXPECT_NEAR(fight["me"].at.x, 1200, 60);
}

/// The ticks at which `me`, who only faces and uses, starts its action. `foe` hurts `pal` at 2 s.
std::vector<std::int64_t> uses_of(const std::string& action, std::vector<std::string> overrides = {}) {
  overrides.insert(overrides.begin(),
                   {"characters.me.actions={mine: {cooldown: 100, " + action + "}}",
                    "brains.mine.states.calm={do: [face, use], transitions: []}",
                    "teams.red.members=[{character: me, name: me, at: [0, 0]}, {character: dummy, name: pal, "
                    "at: [0, 3m]}]",
                    "teams.blue.members.0.script=[{time: 2s, press: act, aim: [0, 3m, 90]}]"});
  return threat_of("{kind: hitscan, damage: 30}", overrides).ticks_of(EventKind::Action, "me");
}

TEST(Use, PressesEachKindOnlyWhenItWouldDoSomeGood) {
  const std::string wall = "arena.boxes=[{center: [2m, -1m, 150], size: [40, 3m, 300]}]";
  for (const char* action : {"kind: hitscan, damage: 1", "kind: cast", "kind: barrier, size: [20, 3m, 2m]",
                             "kind: area, radius: 6m, damage: 1", "kind: area, at: target, damage: 1",
                             "kind: melee, range: 5m, damage: 1"}) {
    EXPECT_THAT(uses_of(action), ElementsAre(0)) << action;
    EXPECT_THAT(uses_of(action, {wall}), IsEmpty()) << action;
  }
  for (const char* action :
       {"kind: hitscan, range: 3m, damage: 1", "kind: area, radius: 4m, damage: 1",
        "kind: area, radius: 6m, affects: all, damage: 1", "kind: area, radius: 2m, heal: 5", "kind: jump",
        "kind: dash", "kind: cast, on_use: [{heal: 5}]"})
    EXPECT_THAT(uses_of(action), IsEmpty()) << action;
  for (const char* action : {"kind: hitscan, heal: 5", "kind: area, radius: 4m, heal: 5"})
    EXPECT_THAT(uses_of(action), ElementsAre(121)) << action;
}

TEST(Use, TakesAListAndFiresAtTheSameRateAtAnyTickRate) {
  EXPECT_THAT(uses_of("kind: cast", {"characters.me.actions.other={kind: cast, cooldown: 100}",
                                     "brains.mine.states.calm.do=[use: [other]]"}),
              ElementsAre(0));
  for (const int rate : {20, 60, 144}) {
    EXPECT_EQ(uses_of("kind: hitscan",
                      {"characters.me.actions.mine.cooldown=0.13", fmt::format("tick_rate={}", rate)})
                  .size(),
              46U + (46 * 0.13 <= 6 - 1.0 / rate ? 1 : 0));
  }
}

TEST(Auto, KeepsTheDistanceThatSuitsItsWeapon) {
  for (const auto& [action, gap] :
       std::vector<std::pair<std::string, double>>{{"kind: melee, range: 2m", 100},
                                                   {"kind: hitscan, range: 10m", 800},
                                                   {"kind: projectile, speed: 10m/s", 600}}) {
    const Fight fight = threat_of(
        "{kind: cast}", {"characters.me={brain: auto, actions: {gun: {damage: 0.01, " + action + "}}}",
                         "teams.red.members.0.at=[-15m, 0]"});
    EXPECT_NEAR(length(xy(fight["me"].at - fight["foe"].at)) - 68, gap, 60) << action;
  }
}

std::string wanted_kits() {
  return (source_dir() / "tests/scenarios/kits.yaml").string();
}

TEST(Auto, BeatsTheSameKitsOnABrainThatOnlyApproachesAndHoldsItsFirstWeapon) {
  std::vector<std::string> overrides{"expect=[]",
                                     "teams.blue.members=[plain_tank, plain_sniper, plain_medic]"};
  for (const auto& [hero, weapon] :
       {std::pair{"tank", "hammer"}, {"sniper", "rifle"}, {"medic", "carbine"}}) {
    overrides.push_back(
        fmt::format("brains.{0}={{states: {{on: {{do: [face, approach, press: {0}]}}}}}}", weapon));
    overrides.push_back(fmt::format("characters.plain_{0}={{extends: {0}, brain: {1}}}", hero, weapon));
  }
  const BatchResult result =
      run_batch(load(wanted_kits(), overrides), {.matches = 60, .swap_sides = true, .threads = 1});
  ASSERT_EQ(result.teams[1].name, "red");
  EXPECT_GE(result.teams[1].win_rate.value, 0.7);
}

}  // namespace
}  // namespace infinity::test
