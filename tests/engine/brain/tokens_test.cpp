#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// Twelve attackers, each of whom strikes for a second and at once asks for another turn.
const std::string gang = R"(
match: {time_limit: 15}
characters:
  thug: {brain: turns, actions: {hit: {kind: melee, damage: 1, cooldown: 0.3}}}
  hero: {health: 100000, mass: 100000}
brains:
  turns:
    tokens: {melee: 2}
    states:
      wait: {do: [face, {approach: {stop: 2m}}], transitions: [{to: strike, when: has_target}]}
      strike: {token: melee, do: [face, approach, {press: hit}], transitions: [{to: wait, when: state_time >= 1}]}
teams:
  gang: {spawn: {at: [0, 0], radius: 4m}, members: [{character: thug, count: 12}]}
  heroes: {members: [{character: hero, name: hero, at: [0, 0]}]}
)";

/// The most that are in `strike` against one target.
int most_striking(const Match& match) {
  std::map<std::string_view, int> against;
  int most = 0;
  for (std::size_t i = 0; i < match.combatant_count(); ++i) {
    const CombatantView view = match.combatant(i);
    if (view.alive && view.state == "strike") most = std::max(most, ++against[view.target]);
  }
  return most;
}

std::vector<std::string> turns_in(const Fight& fight) {
  std::vector<std::string> turns;
  for (const Event& event : fight.all(EventKind::State)) {
    if (event.to == "strike") turns.push_back(event.who);
  }
  return turns;
}

void expect_round_robin(const std::vector<std::string>& turns) {
  ASSERT_GE(turns.size(), 24);
  EXPECT_EQ(std::set<std::string>(turns.begin(), turns.begin() + 12).size(), 12);
  for (std::size_t i = 12; i < turns.size(); ++i) EXPECT_EQ(turns[i], turns[i - 12]) << i;
}

TEST(Tokens, TwoOfTwelveStrikeAtOnceAndAllTakeTurnsThroughRollback) {
  const Scenario scenario = load(gang);
  const Fight straight = play(scenario);
  expect_round_robin(turns_in(straight));
  Match match(scenario);
  while (!match.over()) {
    const Snapshot before = match.save();
    for (int ahead = 0; ahead < 3 && match.ticks() % 5 == 0; ++ahead) match.step();
    ASSERT_TRUE(match.restore(before));
    match.step();
    ASSERT_LE(most_striking(match), 2) << match.ticks();
  }
  EXPECT_EQ(match.hash(), straight.result.hash);
}

TEST(Tokens, AChoosingParentKeepsItsPlaceInTheQueueBetweenRethinks) {
  expect_round_robin(
      turns_in(play(gang, {"match.time_limit=20", R"(brains.turns.states={wait: null, strike: null,
      fight: {rethink: 0.25, states: {strike: {token: melee, when: state_time < 1}, wait: {}}}})"})));
}

TEST(Tokens, NothingIsSetAsideForOneWhoHasLeftTheParentThatAsked) {
  const Fight fight = play(
      gang, {"match.time_limit=3", "brains.turns.tokens.melee=1", R"(brains.turns.states={
      wait: null, strike: null, rest: {}})",
             R"(brains.turns.start=fight)", R"(brains.turns.states.fight={rethink: 60,
      transitions: [{to: rest, when: state_time >= 1}], states: {hold: {token: melee}, queue: {}}})",
             "brains.turns.states.rest.transitions=[{to: late, when: since.hold >= 0.5 and since.hold < 9}]",
             "brains.turns.states.late={token: melee}", "teams.gang.members.0.count=3"});
  std::vector<std::int64_t> entries;
  for (const Event& event : fight.all(EventKind::State)) {
    if (event.to == "late") entries.push_back(event.tick);
  }
  EXPECT_EQ(entries, std::vector<std::int64_t>{90});
}

TEST(Tokens, EachTargetHasItsOwnAndANewTargetNeedsANewToken) {
  Match match(load(gang, {"brains.turns.states.strike.transitions=[]", "characters.hero.health=20",
                          "teams.heroes.members=[{character: hero, at: [-2m, 0], health: 100000}, "
                          "{character: hero, name: weak, at: [2m, 0]}]"}));
  std::vector<std::string> causes;
  match.on_state([&](const Event& event) { causes.push_back(event.because); });
  match.step();
  EXPECT_EQ(std::count(causes.begin(), causes.end(), "has_target"), 4);
  while (!match.over()) {
    match.step();
    ASSERT_LE(most_striking(match), 2) << match.ticks();
  }
  EXPECT_FALSE(match.combatant(*match.find("weak")).alive);
  EXPECT_GE(std::count(causes.begin(), causes.end(), "token lost"), 2);
}

TEST(Tokens, ADeathFreesOneWhereAHostOwnsTheWorldToo) {
  Match brains(load(gang, {"brains.turns.states.strike.transitions=[]"}),
               {.host = {.trace = [](Vec3, Vec3) { return std::nullopt; }}});
  brains.step();
  ASSERT_EQ(brains.combatant(0).state, "strike");
  ASSERT_EQ(brains.combatant(2).state, "wait");
  brains.report(brains.combatant(0).name, {.health = 0});
  brains.step();
  EXPECT_EQ(brains.combatant(2).state, "strike");
  EXPECT_EQ(most_striking(brains), 2);
}

}  // namespace
}  // namespace infinity::test
