#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

using Log = std::vector<std::string>;

constexpr std::string_view watcher = R"(
match: {time_limit: 3}
characters:
  watcher: {actions: {fire: {kind: hitscan, damage: 100}}}
  gunner: {actions: {fire: {kind: hitscan, damage: 1}}}
teams:
  red:
    members:
      - {character: watcher, name: me, at: [0, 0, 0], yaw: 0}
      - {character: dummy, name: small_friend, at: [0, 900, 0], health: 10}
      - {character: dummy, name: friend, at: [0, -900, 0]}
  blue:
    members:
      - {character: gunner, name: behind, at: [-500, 0, 0]}
      - {character: gunner, name: ahead, at: [700, 0, 0]}
      - {character: gunner, name: weak, at: [900, 900, 0], health: 50}
)";

Log targets(const std::vector<std::string>& set) {
  Log log;
  for (const Event& event : play(watcher, set).all(EventKind::Target, "me")) {
    log.push_back(std::to_string(event.tick) + ':' + event.target);
  }
  return log;
}

TEST(Targeting, ItPicksTheNearestInItsRangeAndCone) {
  EXPECT_EQ(targets({}), Log{"0:behind"});
  EXPECT_EQ(targets({"characters.watcher.sight_angle=180"}), Log{"0:ahead"});
  EXPECT_EQ(targets({"characters.watcher.sight_range=499"}), Log{});
  EXPECT_EQ(targets({"teams.blue.members.1.at=[500, 0, 0]"}),
            Log{"0:ahead"});  // a tie goes to the lower name
}

TEST(Targeting, ItChoosesAgainOnADeathOnLosingRangeAndOnItsTimer) {
  EXPECT_EQ(targets({"teams.red.members.0.script=[{time: 0.5, press: fire}]"}),
            (Log{"0:behind", "31:ahead"}));
  const std::string leaves = "teams.blue.members.0.script=[{time: 0, for: 3, move: [-1, 0]}]";
  EXPECT_EQ(targets({leaves}), (Log{"0:behind", "60:ahead"}));
  EXPECT_EQ(targets({leaves, "characters.watcher.retarget=2"}), (Log{"0:behind", "120:ahead"}));
  // 2048 / 3600 * n (n + 1) / 2 first passes 50 cm after 13 ticks.
  EXPECT_EQ(targets({leaves, "characters.watcher.sight_range=550"}), (Log{"0:behind", "13:"}));
}

TEST(Targeting, OtherPoliciesPickTheWeakestTheAttackerOrAWoundedAlly) {
  EXPECT_EQ(targets({"characters.watcher.targeting=weakest"}), Log{"0:weak"});
  EXPECT_EQ(targets({"characters.watcher.targeting=attacker",
                     "teams.blue.members.2.script=[{time: 0.5, press: fire, aim: me}]"}),
            (Log{"0:behind", "60:weak"}));
  EXPECT_EQ(targets({"characters.watcher.targeting=weakest_ally",
                     "teams.blue.members.1.script=[{time: 0.5, press: fire, aim: friend}]"}),
            (Log{"0:small_friend", "60:friend"}));
}

constexpr std::string_view teamwork = R"(
match: {time_limit: 4}
characters:
  ironclad: {aim_error: 0, idle_delay: 100}
  weaver: {aim_error: 0, actions: {skill1: {cooldown: 1}}}
teams:
  red:
    members:
      - {character: weaver, name: weaver, at: [0, 0, 0], script: [{time: 1, press: skill1, aim: far}]}
      - {character: ironclad, name: wingman, at: [0, 600, 0]}
  blue:
    members:
      - {character: dummy, name: near, at: [-300, 700, 0]}
      - {character: dummy, name: far, at: [1400, 0, 0]}
)";

TEST(Reactions, TheWingmanFiresOnceAtWhoeverIsBeingPulled) {
  const Fight fight = play(teamwork);
  const auto reactions = fight.all(EventKind::Reaction);
  ASSERT_EQ(reactions.size(), 1);
  EXPECT_EQ(to_text(reactions[0]), "61 reaction who=wingman action=skill1 ally=weaver");
  EXPECT_EQ(fight.all(EventKind::Action, "wingman").at(0).target, "far");
  EXPECT_EQ(fight["far"].damage_taken, 50);
  EXPECT_EQ(fight["near"].damage_taken, 0);
}

TEST(Reactions, ItWaitsForItsActionOnlyWhileTheGuardHolds) {
  const auto reactions = [](const std::string& cooldown) {
    return play(teamwork,
                {"characters.ironclad.actions.skill1={cooldown: " + cooldown + ", push: 0, damage: 1}",
                 "teams.blue.members.0.at=[-1400, 0, 0]",
                 "teams.red.members.0.script=[{time: 1, press: skill1, aim: far}, {time: 2, press: skill1, "
                 "aim: near}]"})
        .ticks_of(EventKind::Reaction);
  };
  // Each pull lasts 1250 cm at 2000 cm/s, or 38 ticks.
  EXPECT_EQ(reactions("1.25"), (std::vector<std::int64_t>{61, 136}));
  EXPECT_EQ(reactions("2"), std::vector<std::int64_t>{61});
}

}  // namespace
}  // namespace infinity::test
