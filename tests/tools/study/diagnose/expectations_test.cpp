#include <gmock/gmock.h>

#include "infinity/diff.hpp"
#include "infinity/test.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"
#include "tools/study/expect/match_log.hpp"
#include "tools/study/paired.hpp"

namespace infinity::test {
namespace {

/// `g` turns for 29 ticks, at 6 degrees each, and then strikes each second; the fourth blow kills `post`.
const std::string beating = R"(
seeds: 2
teams:
  red: {members: [{character: grunt, name: g, at: [0, 0, 0], yaw: 180}]}
  blue: {members: [{character: dummy, name: post, at: [120, 0, 0]}]}
)";

ExpectationOutcome check(const std::string& expectation, std::string_view scenario = beating,
                         std::vector<std::string> settings = {}) {
  settings.push_back("expect=[" + expectation + "]");
  return test_scenario(load(scenario, settings), {}, {.threads = 1}).value.value().outcomes.at(0);
}

TEST(Expectations, EachFormPassesWhatIsSoAndFailsWhatIsNot) {
  const std::vector<std::pair<std::string, std::string>> true_and_false{
      {"{winner: red}", "{winner: draw}"},
      {"{happens: {event: kill, who: post}}", "{happens: {event: kill, who: g}}"},
      {"{happens: {event: damage}, count: 4}", "{happens: {event: damage}, count: {max: 3}}"},
      {"{happens: {event: damage}, count: {min: 4}}", "{happens: {event: damage}, count: {min: 5}}"},
      {"{happens: {event: action}, within: 0.5}", "{happens: {event: action}, within: 0.45}"},
      {"{happens: {amount: 25, health: 50}}", "{happens: {amount: 25, health: 51}}"},
      {"{happens: {event: action, tick: 29}}", "{happens: {event: action, tick: 30}}"},
      {"{never: {event: state, to: die}}", "{never: {event: state, from: null, who: g}}"},
      {"{never: {state: rotate, when: state_time > 0.5}}",
       "{never: {state: rotate, when: state_time > 0.4}}"},
      {"{never: {who: g, state: die}}", "{never: {who: g, state: move}}"},
      {"{never: {who: g, when: dead}}", "{never: {who: post, when: dead}}"},
      {"{sequence: [{to: move}, {to: attack}, {event: kill}]}", "{sequence: [{event: kill}, {to: attack}]}"},
      {"{sequence: [{to: move}, {to: move}], within: 2}", "{sequence: [{to: move}, {to: move}], within: 1}"},
      {"{whenever: {event: action}, holds: facing}", "{whenever: {event: action}, holds: angle < 5}"},
      {"{whenever: {event: damage}, of: by, holds: health == 100}",
       "{whenever: {event: damage}, holds: health == 100}"},
      {"{whenever: {event: spawn}, holds: has_target}", "{whenever: {event: spawn}, holds: facing}"},
      {"{whenever: {event: kill}, holds: health == 25}", "{whenever: {event: heal}, holds: grounded}"},
  };
  for (const auto& [is_so, is_not] : true_and_false) {
    EXPECT_FALSE(check(is_so).failure) << is_so;
    EXPECT_TRUE(check(is_not).failure) << is_not;
  }
}

TEST(Expectations, AFailureHasItsMomentItsValuesAndItsEvents) {
  const ExpectationOutcome outcome = check("{whenever: {event: action}, holds: angle < 5}");
  const TestFailure& failure = outcome.failure.value();
  EXPECT_EQ(outcome.broken, 2U);
  EXPECT_EQ(failure.tick, 29);
  EXPECT_EQ(failure.who, "g");
  EXPECT_NE(failure.message.find("angle is 6 deg"), std::string::npos) << failure.message;
  EXPECT_TRUE(std::any_of(failure.events.begin(), failure.events.end(), [](const Event& event) {
    return event.kind == EventKind::Action && event.tick == 29;
  }));
}

TEST(Expectations, ARateIsAShareOfTheSeeds) {
  std::uint64_t wins = 0;
  const Scenario coin = load(coin_yaml);
  for (std::uint64_t seed = 1; seed <= 100; ++seed) wins += Match(coin, {.seed = seed}).run().winner == "red";
  const auto at_least = [](std::uint64_t percent) {
    return check("{winner: red, rate: " + std::to_string(percent) + "%}", coin_yaml);
  };
  EXPECT_FALSE(at_least(wins).failure);
  const ExpectationOutcome too_many = at_least(wins + 1);
  EXPECT_EQ(too_many.broken, 100 - wins);
  EXPECT_NE(Match(coin, {.seed = too_many.failure.value().seed}).run().winner, "red");
}

TEST(Expectations, AWinRateFailsOutsideItsBandAndWarnsWhenItCannotTell) {
  const ExpectationOutcome inside = check("{win_rate: red, min: 0.2, max: 0.4}", coin_yaml, {"seeds=2000"});
  EXPECT_FALSE(inside.failure);
  EXPECT_EQ(inside.warning, "");
  EXPECT_TRUE(check("{win_rate: red, min: 0.4}", coin_yaml, {"seeds=2000"}).failure);
  const ExpectationOutcome unsure =
      check("{win_rate: red, min: 0.29, max: 0.31}", coin_yaml, {"seeds=[4, 9, 2]"});
  EXPECT_FALSE(unsure.failure);
  EXPECT_NE(unsure.warning, "");
  EXPECT_EQ(unsure.seeds, 3U);
}

TEST(Expectations, WhatCouldNeverMatchIsAnError) {
  for (const std::string filter :
       {"{event: kil}", "{event: kill, whom: g}", "{who: h}", "{to: atack}", "{because: facng}"})
    EXPECT_ANY_THROW(check("{never: " + filter + "}")) << filter;
  EXPECT_TRUE(check("{never: {because: facing}}").failure);
}

TEST(GoldenLog, IsComparedOnTheFieldsItHas) {
  const Shell shell;
  const std::vector<Event> events{{.kind = EventKind::Heal, .tick = 3, .who = "g", .amount = 25}};
  const auto difference = [&](const std::string& log, int version = 1) {
    const auto found = compare_with_log(shell.write("log.jsonl", log).string(), events, version);
    return found ? found->message : "";
  };
  const auto hints = testing::HasSubstr("may be from another simulation version");
  const std::string whole =
      R"({"tick":3,"time":0,"event":"heal","who":"g","by":null,"action":null,"health":0,)";
  EXPECT_EQ(difference(R"({"event": "heal", "amount": 25.0, "tick": 3})"), "");
  EXPECT_EQ(difference(whole + R"("amount":25})"), "");
  EXPECT_THAT(difference(whole + R"("amount":26})"),
              testing::AllOf(testing::HasSubstr("event 1 differs"), testing::Not(hints)));
  EXPECT_THAT(difference(whole + R"("amount":26})", 2), hints);
  EXPECT_THAT(difference(whole + R"("amount":25,"shield":0})"), hints);
  EXPECT_THAT(difference(R"({"event":"heal","amount":26})"), hints);
  for (const std::string log : {"{}", "[]", "heal", R"({"event":"damage"})", ""})
    EXPECT_NE(difference(log), "") << log;
}

std::size_t failures_in(const std::string& scenario, const std::vector<std::string>& settings = {}) {
  return count_failures(test_scenario(load(scenario, settings)).value.value());
}

void expect_all_met(const std::string& folder) {
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / folder)) {
    if (file.path().stem() == "prototype" || file.path().extension() != ".yaml") continue;
    const TestReport test = test_scenario(load(file.path().string())).value.value();
    EXPECT_FALSE(test.outcomes.empty()) << file.path();
    for (const ExpectationOutcome& outcome : test.outcomes) {
      EXPECT_FALSE(outcome.failure) << outcome.place << ": " << outcome.failure->message;
      EXPECT_EQ(outcome.warning, "") << outcome.place;
    }
  }
}

TEST(ShippedExpectations, EveryScenarioHasSomeAndMeetsThem) {
  expect_all_met("scenarios");
}

TEST(ShippedExpectations, SoDoTheGuardTheKitsAndTheSiege) {
  expect_all_met("tests/scenarios");
}

TEST(ShippedExpectations, TheyCatchAMonsterThatDoesNotFaceOrFacesInThreeDimensions) {
  const std::string turn = "brains.monster.states.rotate.transitions=";
  const std::string walk = "brains.monster.states.move.transitions=";
  EXPECT_GT(failures_in("monster", {turn + "[{to: move, when: has_target}]"}), 0U);
  EXPECT_GT(
      failures_in("monster", {turn + "[{to: move}]", walk + "[{to: attack, when: gap <= attack_range}]"}),
      0U);
  EXPECT_GT(failures_in("monster", {turn + "[{to: move, when: angle_3d < rotate_threshold}]"}), 0U);
  EXPECT_GT(failures_in("monster", {walk + "[{to: attack, when: [gap <= attack_range, angle_3d < 10]}]"}),
            0U);
}

TEST(ShippedExpectations, TheGiantOfTheExamplesTurnsFirst) {
  const auto example = shared_path("examples/giant_turns_first.yaml");
  SKIP_WITHOUT(example);
  const TestReport test = test_scenario(load(example.string())).value.value();
  EXPECT_EQ(test.outcomes.size(), 3U);
  EXPECT_EQ(count_failures(test), 0U);
}

ScenarioComparison compare(std::string_view scenario, const std::vector<std::string>& change,
                           std::uint64_t matches, std::uint64_t seed = 1) {
  return compare_scenarios(load(scenario), load(scenario, change), {seed, matches}, {.threads = 1})
      .value.value();
}

TEST(Comparison, AChangeThatNeverShowsIsNoDifference) {
  const ScenarioComparison same = compare(coin_yaml, {"characters.gambler.stats.unused=2", "name=other"}, 50);
  EXPECT_FALSE(same.divergence);
  for (const MeasureChange& change : same.measures) EXPECT_FALSE(change.exceeds_noise);
}

TEST(Comparison, NamesTheFirstThingThatDiffers) {
  const auto divergence = [](const std::string& change) {
    const Divergence at = compare(beating, {change}, 1).divergence.value();
    return std::to_string(at.tick) + " " + at.who + " " + at.field;
  };
  EXPECT_EQ(divergence("characters.grunt.turn_rate=300"), "0 g yaw");
  EXPECT_EQ(divergence("characters.grunt.rotate_threshold=15"), "28 g state");
  EXPECT_EQ(divergence("characters.grunt.actions.strike.damage=26"), "53 post health");
  EXPECT_EQ(divergence("teams.blue.members=[dummy]"), "0 post team");
  EXPECT_EQ(divergence("tick_rate=30"), "0  tick_rate");
}

TEST(Comparison, PairingFindsAShiftThatSeparateBatchesWouldMiss) {
  // Apart, 600 matches each would leave 5 points of noise on this change of 4.
  const MeasureChange red = compare(coin_yaml, {"characters.gambler.stats.chance=0.34"}, 600).measures.at(1);
  EXPECT_EQ(red.measure.team, "red");
  EXPECT_TRUE(red.exceeds_noise);
  EXPECT_LT(red.low, 0.04);
  EXPECT_GT(red.high, 0.04);
}

TEST(Comparison, ScenariosThatDifferOnlyByChanceRarelyRaiseAnAlarm) {
  // The same 30%, on other rolls. Of 100 trials, at most 5 should raise one; 11 would be a 1% event.
  const Scenario low = load(coin_yaml);
  const Scenario high =
      load(coin_yaml, {"brains.gambler.states.wait.transitions=[{to: fire, when: roll >= 0.7}]"});
  int alarms = 0;
  for (std::uint64_t trial = 0; trial < 100; ++trial) {
    const auto measures = compare_scenarios(low, high, {1 + 60 * trial, 60}, {.threads = 1})->measures;
    alarms += std::any_of(measures.begin(), measures.end(),
                          [](const MeasureChange& it) { return it.exceeds_noise; });
  }
  EXPECT_LE(alarms, 10);
}

TEST(Comparison, ItsStatisticsAreTheTextbooks) {
  EXPECT_EQ(critical_z(0.05), 1.96);
  EXPECT_EQ(critical_z(0.01), 2.58);
  PairedSums sums;
  for (const double second : {1, 2, 3, 6}) sums.add(0, second);
  EXPECT_DOUBLE_EQ(z_score(sums), 12 / std::sqrt(50.0));
  EXPECT_DOUBLE_EQ(standard_error(sums), std::sqrt(14.0 / 3 / 4));
}

}  // namespace
}  // namespace infinity::test
