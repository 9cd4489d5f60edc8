#include <gtest/gtest.h>

#include "support/loading.hpp"

namespace infinity::test {
namespace {

/// `brain` is that of `c`, which has 100 health and 12 rounds.
void expect_guard_warnings(const std::string& brain, const std::vector<std::string>& messages,
                           const std::string& members = "c") {
  SCOPED_TRACE(brain);
  expect_marked("brains: {b: " + brain +
                    "}\ncharacters: {c: {brain: b, health: 100, actions: {gun: {kind: hitscan, "
                    "magazine: 12}}}}\nteams: {red: {members: [" +
                    members + "]}, blue: {members: [dummy]}}\n",
                messages, Severity::Warning);
}

std::string with_rules(const std::string& rules) {
  return "{states: {a: {transitions: [" + rules + "]}, z: {}}}";
}

TEST(GuardWarnings, AClauseOutsideTheRangeOfItsFactCanNeverHold) {
  for (const auto& [impossible, possible] : {std::pair{"ammo.gun > 12", "ammo.gun >= 12"},
                                             {"ammo.gun == 2.5", "ammo.gun > 2.5"},
                                             {"health > 100", "health >= 100"},
                                             {"health_fraction > 50", "health_fraction > 50%"},
                                             {"roll >= 1", "roll > 0.999"},
                                             {"angle > 180", "angle >= 180"},
                                             {"distance < 0", "gap < 0"},
                                             {"since.a > 0", "since.z > 0"},
                                             {"not allies >= 0", "not distance >= 0"}}) {
    expect_guard_warnings(with_rules(std::string("{to: z, when: @") + impossible + "}"),
                          {std::string("can never hold: '") + impossible + "' is always false"});
    expect_guard_warnings(with_rules(std::string("{to: z, when: ") + possible + "}"), {});
  }
}

TEST(GuardWarnings, NameOnlyTheClausesThatRuleEachOtherOut) {
  expect_guard_warnings(with_rules("{to: z, when: @[gap < 5, facing, gap >= 5]}"),
                        {": 'gap < 5' and 'gap >= 5' rule each other out"});
  for (const std::string guard : {"[hit, not hit]", "[not has_target, facing]", "[allies > 1, allies < 2]"})
    expect_guard_warnings(with_rules("{to: z, when: @" + guard + "}"), {"rule each other out"});
  for (const std::string guard : {"[gap <= 5, gap >= 5]", "[gap > 1, gap < 2]", "[not gap < 5, not gap >= 5]",
                                  "[ally_running.pull, not ally_running.dash]"})
    expect_guard_warnings(with_rules("{to: z, when: " + guard + "}"), {});
}

TEST(GuardWarnings, CoverPressesAndReactions) {
  expect_guard_warnings(
      "{reactions: [{press: gun, when: @roll > 1}], states: {a: {do: [face, {press: {action: gun, when: "
      "@angle < "
      "0}}], patterns: {p: [{press: {action: gun, when: @enemies < 0}}]}}}}",
      {"'roll > 1'", "'angle < 0'", "'enemies < 0'"});
}

TEST(GuardWarnings, OneStateOrMemberForWhichItCanHoldIsEnough) {
  const std::string any =
      "{stats: {limit: 12}, any: [{to: z, when: ammo.gun > limit}], states: {a: {}, z: {stats: {limit: 3}}}}";
  expect_guard_warnings(any, {});
  expect_guard_warnings(with_rules("{to: z, when: ammo.gun > 12}"), {},
                        "c, {character: c, actions: {gun: {magazine: 13}}}");
}

TEST(GuardWarnings, ARuleIsShadowedByAnEarlierOneThatItImplies) {
  expect_guard_warnings(with_rules("{to: a, when: gap < 500}, @{to: z, when: [facing, gap < 200]}"),
                        {"the rule to 'z' can never fire: the rule to 'a' at "});
  expect_guard_warnings(with_rules("{to: a}, @{to: z, when: hit}"), {"always holds"});
  expect_guard_warnings(with_rules("{to: a, when: has_target}, @{to: z, when: facing}"),
                        {"'has_target' holds whenever 'facing' does"});
  expect_guard_warnings(
      "{any: [{to: z, when: hit}], states: {a: {transitions: [@{to: a, when: hit}]}, z: {}}}",
      {"can never fire"});
  for (const char* rules : {"{to: z, when: gap < 200}, {to: a, when: gap < 500}",
                            "{to: a, when: gap < 200}, {to: z, when: gap <= 200}",
                            "{to: a, when: gap < 500, once: true}, {to: z, when: gap < 200}",
                            "{to: a, when: [gap < 500, facing]}, {to: z, when: gap < 200}",
                            "{to: a, when: gap < 500}, {to: z, when: not gap >= 200}"})
    expect_guard_warnings(with_rules(rules), {});
}

}  // namespace
}  // namespace infinity::test
