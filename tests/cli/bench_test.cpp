// What `bench` counts and how it reports it. No test here depends on how fast the machine is.

#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "support/json.hpp"
#include "support/program.hpp"

namespace infinity::test {
namespace {

TEST(Bench, CountsOneBrainTickForEachLivingCombatantAndTick) {
  const Shell shell;
  shell.write("still.yaml",
              "match: {time_limit: 1}\nteams: {red: {members: [{character: dummy, count: 3}]}}");
  const Json result(shell.output({"bench", "still.yaml", "--matches", "5", "--threads", "2", "--json"}));
  EXPECT_EQ(result["brain_ticks"].number(), 5 * 3 * 60);
  EXPECT_EQ(result["matches"].number(), 5);
  EXPECT_EQ(result["threads"].number(), 2);
  EXPECT_EQ(result["brain_ticks_per_second"].number(), 900 / result["seconds"].number());
}

TEST(Bench, PlaysShowdownOnOneThreadAndCutsALongMatchShort) {
  const Json result(Shell().output(
      {"bench", "--seconds", "20ms", "--set", "match={time_limit: 86400, mode: endless}", "--json"}));
  EXPECT_EQ(result["scenario"].text(), "showdown");
  EXPECT_EQ(result["threads"].number(), 1);
  EXPECT_EQ(result["matches"].number(), 0);
  EXPECT_GT(result["brain_ticks"].number(), 0);
}

/// Three who look for a target in every tick without ever moving, and one who does nothing. All four
/// choose their target in every tick, which takes one look.
constexpr const char* lookouts = R"(
match: {time_limit: 60}
characters: {dummy: {retarget: 0}}
brains:
  lookout: {start: watch, states: {watch: {transitions: [{to: alarm, when: not target_visible}]}, alarm: {}}}
teams:
  red: {members: [{character: dummy, brain: lookout, count: 3}]}
  blue: {members: [dummy]}
)";

TEST(Bench, SharesOutTheTimeAndTheTracesAmongStepsAndStates) {
  const Shell shell;
  shell.write("lookouts.yaml", lookouts);
  const Json result(shell.output({"bench", "lookouts.yaml", "--matches", "2", "--json"}));
  Words names;
  double shares = 0;
  for (const Json& step : result["steps"].items()) {
    names.push_back(step["step"].text());
    shares += step["share"].number();
    EXPECT_EQ(step["traces"].number(), names.back() == "decide" ? 3 : (names.back() == "sense" ? 4 : 0))
        << names.back();
    EXPECT_EQ(step["sweeps"].number(), names.back() == "move" ? 4 : 0) << names.back();
  }
  EXPECT_EQ(names, (Words{"sense", "decide", "act", "move", "hit", "damage", "rules"}));
  EXPECT_NEAR(shares, 1, 1e-9);
  EXPECT_EQ(result["traces_per_tick"].number(), 3 + 4);

  std::map<std::string, double> traces;
  for (const Json& state : result["states"].items())
    traces[state["brain"].text() + "." + state["state"].text()] = state["traces"].number();
  EXPECT_EQ(traces, (std::map<std::string, double>{{"dummy.idle", 0}, {"lookout.watch", 1}}));

  EXPECT_LE(result["spread"]["p5"].number(), result["spread"]["p95"].number());
  EXPECT_LE(result["tick_seconds"]["p50"].number(), result["tick_seconds"]["p99"].number());
  EXPECT_EQ(result["characters_per_millisecond"].number(),
            std::floor(result["brain_ticks_per_second"].number() / 1000));
}

TEST(Bench, CountsTheMemoryThatARewindKeeps) {
  const auto bytes = [](const std::string& seconds) {
    return Json(Shell().output(
        {"bench", "duel", "--matches", "1", "--json", "--set", "teams.red.members=[mystic]", "--set",
         "teams.blue.members=[mystic]", "--set", "expect=[]", "--set",
         "characters.mystic.actions.skill1.seconds=" + seconds}))["bytes_per_combatant"]
        .number();
  };
  // A position and a health, for each of 60 ticks more.
  EXPECT_EQ(bytes("4") - bytes("3"), sizeof(double) * 4 * 60);
}

TEST(Bench, OfDecisionsPlaysTheSameTicksAndReportsTwoSteps) {
  const Shell shell;
  const Words command{"bench", "duel", "--matches", "3", "--json"};
  const Json decisions(shell.output(command + Words{"--decisions"}));
  EXPECT_EQ(decisions["brain_ticks"].number(), Json(shell.output(command))["brain_ticks"].number());
  EXPECT_TRUE(decisions["decisions"].flag());
  ASSERT_EQ(decisions["steps"].items().size(), 2);
  EXPECT_NEAR(decisions["steps"][0]["share"].number() + decisions["steps"][1]["share"].number(), 1, 1e-9);
}

TEST(Bench, ThreadsWithoutAMatchDoNotCountInARate) {
  const Json result(Shell().output({"bench", "duel", "--matches", "1", "--threads", "16", "--json"}));
  EXPECT_EQ(result["characters_per_millisecond"].number(),
            std::floor(result["brain_ticks_per_second"].number() / 1000));
}

TEST(Bench, RefusesToCompareWithNobody) {
  const Shell shell;
  shell.write("nobody.yaml", "match: {mode: endless}\nteams: {red: {members: []}}");
  const Outcome outcome = shell.run({"bench", "duel", "--against", "nobody.yaml", "--max-slowdown", "5%"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("'nobody' has no combatants"));
}

TEST(Bench, AgainstAnotherFailsExactlyWhenItsIntervalIsAboveTheLimit) {
  const Shell shell;
  shell.write("lookouts.yaml", lookouts);
  for (const auto& [first, second] :
       {std::pair{"showdown", "lookouts.yaml"}, std::pair{"lookouts.yaml", "showdown"}}) {
    const Outcome outcome = shell.run(
        {"bench", first, "--against", second, "--max-slowdown", "10%", "--seconds", "0.2", "--json"});
    const Json result(outcome.out);
    const Json cost = result["cost_ratio"];
    EXPECT_NE(result["scenario"].text(), result["against"]["scenario"].text());
    EXPECT_LE(cost["low"].number(), cost["value"].number());
    EXPECT_LE(cost["value"].number(), cost["high"].number());
    EXPECT_EQ(result["passed"].flag(), cost["low"].number() <= 1.1);
    EXPECT_EQ(outcome.status, result["passed"].flag() ? 0 : 1);
  }
}

}  // namespace
}  // namespace infinity::test
