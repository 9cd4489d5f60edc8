#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "engine/model/model.hpp"
#include "support/fight.hpp"
#include "support/nested_scenario.hpp"

namespace infinity::test {
namespace {

using Entries = std::vector<std::string>;
using TickList = std::vector<std::int64_t>;

/// `me` runs the given brain for 4 s, 10 m from a post.
Scenario nested(const std::string& brain, const std::vector<std::string>& set = {}) {
  return load(R"(
match: {time_limit: 4}
effects: {marked: {}}
characters:
  subject: {brain: own, actions: {fire: {kind: hitscan, damage: 1}, poke: {kind: hitscan, damage: 1}}}
  post: {health: 1000}
teams:
  red: {members: [{character: subject, name: me, at: [0, 0, 0]}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0]}]}
brains:
  own: )" + brain,
              set);
}

Entries entries_of(const std::string& brain, const std::vector<std::string>& set = {}) {
  return play(nested(brain, set)).states_of("me");
}

TEST(Nesting, AChangeBetweenSiblingsDoesNotLeaveTheParent) {
  const Fight fight = play(nested(R"({stats: {ins: 0, outs: 0}, states: {
      both: {on_enter: [{set: {ins: ins + 1}}], on_exit: [{set: {outs: outs + 1}}],
             do: [{press: {action: fire, after: 1.25, every: 1}}],
             transitions: [{to: done, when: state_time >= 2.5 and ins == 1 and outs == 0 and since.both == 0}],
             states: {a: {transitions: [{to: b, when: state_time >= 1}]},
                      b: {transitions: [{to: a, when: state_time >= 1}]}}},
      done: {transitions: [{to: end, when: outs == 1 and since.both >= 0.5 and not in.both}]}, end: {}}})"));
  EXPECT_EQ(fight.states_of("me"), (Entries{"0:a", "60:b", "120:a", "150:done", "180:end"}));
  EXPECT_EQ(fight.ticks_of(EventKind::Action, "me"), (TickList{75, 135}));
  EXPECT_EQ(fight.all(EventKind::State, "me")[1].path, (Entries{"both", "b"}));
  EXPECT_EQ(fight["me"].time_in_state.size(), 4);
}

TEST(Nesting, RulesAreScannedFromAnyInwardAndTasksRunInward) {
  const std::string brain = R"({states: {
      p: {do: [approach], transitions: [{to: outer, when: state_time >= 1}],
          states: {c: {do: [retreat], transitions: [{to: inner, when: state_time >= 1}]}}},
      outer: {}, inner: {}, first: {}}})";
  const Fight fight = play(nested(brain));
  EXPECT_EQ(fight.states_of("me"), (Entries{"0:c", "60:outer"}));
  EXPECT_EQ(fight.track("me")[0].move.x, -1);
  EXPECT_EQ(entries_of(brain, {"brains.own.any=[{to: first, when: state_time >= 1 and in.p}]"}),
            (Entries{"0:c", "60:first"}));
}

TEST(Nesting, AChildsStatsGoOnTopOfItsParents) {
  EXPECT_EQ(entries_of(R"({stats: {x: 1, y: 1}, states: {
      p: {stats: {x: 3, y: 5 + state_time}, transitions: [{to: yes, when: x == 6 and y >= 6}],
          states: {a: {transitions: [{to: b, when: state_time >= 0.5}]}, b: {stats: {x: 2 * x}}}}, yes: {}}})"),
            (Entries{"0:a", "30:b", "60:yes"}));
}

TEST(Nesting, ARuleIsPassedOverUnlessItsStateCanBeEntered) {
  const std::string brain = R"({states: {
      a: {transitions: [{to: p, when: state_time >= 1}, {to: z, when: state_time >= 2}]},
      p: {states: {far: {when: distance > 20m}, near: {when: distance < 5m}}}, z: {}}})";
  EXPECT_EQ(entries_of(brain), (Entries{"0:a", "120:z"}));
  const std::string open = "brains.own.states.p.states.near.when=distance < 15m";
  EXPECT_EQ(entries_of(brain, {open}), (Entries{"0:a", "60:near"}));
  EXPECT_EQ(entries_of(brain, {open, "brains.own.states.p.start=far"}), (Entries{"0:a", "120:z"}));
  EXPECT_EQ(
      entries_of(brain, {open, "brains.own.states.p.when=hit", "brains.own.states.a.transitions.0.to=near"}),
      (Entries{"0:a", "120:z"}));
}

TEST(Nesting, ARuleFromOutsideHoldsAParentButLetsItsChildrenChange) {
  EXPECT_EQ(entries_of(R"({any: [{to: p, when: has_target}], states: {
      p: {states: {a: {transitions: [{to: out, when: state_time >= 0.5}, {to: b, when: state_time >= 1}]}, b: {}}},
      out: {}}})"),
            (Entries{"0:a", "60:b"}));
}

TEST(Nesting, OnlyAParentsOwnRuleEntersItAfresh) {
  const std::string brain = R"({stats: {ins: 0}, any: [{to: z, when: ins == 2}], states: {
      p: {on_enter: [{set: {ins: ins + 1}}], transitions: [{to: p, when: state_time >= 2.5}],
          states: {a: {transitions: [{to: p, when: state_time >= 1}]}}}, z: {}}})";
  EXPECT_EQ(entries_of(brain), (Entries{"0:a", "60:a", "120:a", "150:a", "150:z"}));
}

TEST(Nesting, BestRethinksOnTimeWithStickinessAndTiesGoToTheFirst) {
  const std::string brain =
      R"({stats: {t: 0}, states: {p: {choose: best, rethink: 0.5, stats: {t: state_time},
      states: {steady: {score: 1}, rising: {score: t}}}}})";
  EXPECT_EQ(entries_of(brain), (Entries{"0:steady", "90:rising"}));
  EXPECT_EQ(entries_of(brain, {"brains.own.states.p.stickiness=1.2"}), (Entries{"0:steady", "150:rising"}));
  EXPECT_EQ(entries_of(brain, {"brains.own.states.p.rethink=null"}), (Entries{"0:steady"}));
  EXPECT_EQ(play(nested(brain)).all(EventKind::State, "me")[1].because, "rethink");
}

TEST(Nesting, TheFirstChoiceIsMadeAgainOnceItHasATarget) {
  const Fight fight = play(nested(R"({states: {p: {states: {
      fight: {when: has_target}, rest: {on_enter: [{apply: marked}]}}}}})"));
  EXPECT_EQ(fight.states_of("me"), (Entries{"0:rest", "0:fight"}));
  EXPECT_TRUE(fight.all(EventKind::Effect).empty());
}

TEST(Nesting, RandomDrawsInProportionToTheScores) {
  const Fight fight =
      play(nested(R"({states: {p: {choose: random, transitions: [{to: p, when: state_time > 0}],
      states: {one: {}, three: {score: 3}, never: {score: 0}, six: {score: 6}, shut: {score: 50, when: hit}}}}})",
                  {"match.time_limit=60"}));
  std::map<std::string, double> times;
  for (const Event& event : fight.all(EventKind::State, "me")) ++times[event.to];
  constexpr double draws = 3600;
  EXPECT_EQ(times.size(), 3);
  for (const auto& [name, share] : {std::pair{"one", 0.1}, {"three", 0.3}, {"six", 0.6}})
    EXPECT_NEAR(times[name], share * draws, 4 * std::sqrt(draws * share * (1 - share))) << name;
}

TEST(Nesting, AParentsPatternsRunOnWhileItsChildrenChange) {
  const Fight fight = play(nested(R"({states: {p: {every: 2,
      patterns: {quiet: [], loud: [{press: {action: fire, after: 0.75}}]},
      states: {a: {transitions: [{to: b, when: state_time >= 2.5}]}, b: {do: [face, {press: {action: poke, after: 1}}]}}}}})"));
  EXPECT_EQ(fight.ticks_of(EventKind::Pattern, "me"), (TickList{0, 120}));
  EXPECT_EQ(fight.ticks_of(EventKind::Action, "me"), (TickList{165, 210}));
}

const std::string counting_brain = R"({stats: {laps: 0}, states: {
    lap: {on_enter: [{set: {laps: laps + 1}}], on_exit: [{damage: 2 * state_time, to: target}],
          transitions: [{to: done, when: laps >= 3}, {to: lap, when: state_time >= 1}]}, done: {}}})";

TEST(Nesting, ASetLandsBeforeTheNextRuleAndOtherOutcomesInTheSameTick) {
  const Fight fight = play(nested(counting_brain));
  EXPECT_EQ(fight.states_of("me"), (Entries{"0:lap", "60:lap", "120:lap", "120:done"}));
  EXPECT_EQ(fight.ticks_of(EventKind::Damage, "post"), (TickList{60, 120}));
  EXPECT_EQ(fight["post"].health, 996);
  EXPECT_EQ(entries_of(counting_brain, {"characters.subject.stats={laps: 1}"}).back(), "60:done");
}

TEST(Nesting, ABrainCountsWhereAHostOwnsTheWorld) {
  Match brains(nested(counting_brain), {.host = {.trace = [](Vec3, Vec3) { return std::nullopt; }}});
  while (brains.ticks() <= 120) brains.step();
  EXPECT_EQ(brains.combatant(*brains.find("me")).state, "done");
  EXPECT_EQ(brains.combatant(*brains.find("post")).health, 1000);
}

TEST(Nesting, ExtendsMergesNestedStates) {
  EXPECT_EQ(entries_of(R"({extends: base, states: {p: {states: {a: null, c: {score: 9}}}}}
  base: {states: {p: {choose: best, states: {a: {score: 20}, b: {score: 5}, c: {score: 1}}}}})"),
            (Entries{"0:c"}));
}

TEST(Nesting, TheResolvedTextPlaysTheSame) {
  const Scenario scenario = load(nested_scenario);
  EXPECT_EQ(Match(load(scenario.model()->resolved_yaml)).run().hash, Match(scenario).run().hash);
}

}  // namespace
}  // namespace infinity::test
