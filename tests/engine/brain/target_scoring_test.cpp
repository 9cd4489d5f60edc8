#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// Every target that `me` takes in 3 s. `weak` stands behind a wall, and `far` shoots once, after 1 s.
std::string scored_targets(const std::string& targeting, std::vector<std::string> set = {}) {
  set.push_back("characters.picker.targeting=" + targeting);
  const Fight fight = play(R"(
match: {time_limit: 3}
arena: {boxes: [{center: [0, 300, 200], size: [200, 20, 400]}]}
characters:
  picker: {brain: still}
  post: {actions: {fire: {kind: hitscan, damage: 1}}}
brains: {still: {states: {watch: {}}}}
teams:
  red:
    members:
      - {character: picker, name: me, at: [0, 0, 0], yaw: 0}
      - {character: post, name: friend, at: [0, -1500, 0]}
  blue:
    members:
      - {character: post, name: near, at: [400, 0, 0], health: 90}
      - {character: post, name: weak, at: [0, 600, 0], health: 10}
      - {character: post, name: far, at: [-800, 0, 0], health: 50, yaw: 0, script: [{time: 1, press: fire, aim: me}]}
)",
                           set);
  std::string names;
  for (const Event& event : fight.all(EventKind::Target, "me"))
    names += (names.empty() ? "" : " ") + event.target;
  return names;
}

TEST(TargetScoring, TheHighestScoreAmongThoseWhoPassWins) {
  EXPECT_EQ(scored_targets("{score: -target.health}"), "weak");
  EXPECT_EQ(scored_targets("{score: -target.health, where: target_visible}"), "far");
  EXPECT_EQ(scored_targets("{score: -target.health, among: 1}"), "near");
  EXPECT_EQ(scored_targets("{}"), "near");
  EXPECT_EQ(scored_targets("{team: allies}"), "friend");
  EXPECT_EQ(scored_targets("{team: allies}", {"characters.picker.sight_angle=90"}), "");
}

TEST(TargetScoring, WithoutOtherwiseThereIsNoTargetIfNobodyPasses) {
  EXPECT_EQ(scored_targets("{where: distance < 1m}"), "");
  EXPECT_EQ(scored_targets("{where: distance < 1m, otherwise: weakest}"), "far");
}

TEST(TargetScoring, StickinessKeepsTheTargetUntilAnotherIsThatMuchBetter) {
  const std::string score = "score: 'if(hurt_by_target, 0, -distance)'";
  EXPECT_EQ(scored_targets("{stickiness: 399, " + score + "}"), "near far");
  EXPECT_EQ(scored_targets("{stickiness: 401, " + score + "}"), "near");
  EXPECT_EQ(scored_targets("{" + score + "}", {"characters.picker.sight_angle=90"}), "near far");
}

TEST(TargetScoring, AStateCanHaveItsOwnMapOrRule) {
  EXPECT_EQ(scored_targets("nearest", {"brains.still.states.watch.stats={targeting: {score: distance}}"}),
            "far");
  EXPECT_EQ(scored_targets("{score: distance}", {"brains.still.states.watch.stats={targeting: nearest}"}),
            "near");
}

}  // namespace
}  // namespace infinity::test
