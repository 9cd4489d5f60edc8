#include "tools/study/metric.hpp"

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "infinity/matchups.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/quick_matches.hpp"
#include "tools/study/mean.hpp"
#include "tools/study/statistics.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

/// The gunner does 30 a second, from time 0, to two posts that are worth 50 and 70. One has a shield of 20.
constexpr const char* range_of_posts = R"(
match: {time_limit: 4.5}
effects: {marked: {for: 0.5}}
brains: {shoot: {states: {on: {do: [{press: gun}]}}}}
characters:
  gunner:
    brain: shoot
    pools: {health: {regen: -1}}
    triggers: [{event: dealt, heal: 0.5}]
    actions: {gun: {kind: hitscan, damage: 30, cooldown: 1, on_hit: [{apply: marked}]}}
  post: {stats: {cost: 70}}
teams:
  red: {members: [{character: gunner, at: [0, 0]}]}
  blue:
    members:
      - {character: post, name: near, health: 50, stats: {cost: 50}, pools: {shield: {max: 20, absorbs: true}}, at: [3m, 0]}
      - {character: post, name: far, health: 100, at: [0, 9m]}
)";

BatchReport batch_with(std::string_view yaml, const BatchRequest& request) {
  const auto result = study_batch(Scenario(load_text(std::string(yaml))), request, {.threads = 1});
  EXPECT_EQ(result.error, "");
  return *result;
}

TEST(Metric, ReadsTheEndOfTheMatch) {
  // Three shots kill `near` with 20 to spare, and two more hit `far`. The first finds the gunner unhurt.
  for (const auto& [text, value] : std::vector<std::pair<std::string, double>>{
           {"time", 4.5},
           {"win.red + 2 * win.blue", 0},
           {"alive.blue + 10 * dead.near + 100 * kills.red", 111},
           {"sum(blue, cost * (not dead))", 70},
           {"sum( blue , health) / sum(blue, max_health)", 40.0 / 150},
           {"sum(red, damage_dealt - overkill)", 130},
           {"sum(blue, absorbed)", 20},
           {"sum(red, healing)", 4 * 0.5},
           {"sum(blue, uptime.marked)", 4 * 0.5},
           {"sum(red, min(hits, 99) + kills * kills.red + cost)", 6},
           {"1 / sum(red, deaths)", 0}}) {
    const BatchReport report = batch_with(range_of_posts, {.matches = 2, .metrics = {text}});
    ASSERT_EQ(report.metrics.size(), 1U);
    EXPECT_EQ(report.metrics[0].metric, text);
    EXPECT_NEAR(report.metrics[0].mean.value, value, 1e-9) << text;
  }
}

TEST(Metric, ChangesNoMatchAndSaysWhatTheTimeLimitCutShort) {
  const BatchReport report = batch_with(range_of_posts, {.matches = 3, .metrics = {"time", "alive.red"}});
  EXPECT_EQ(report.hash, batch_with(range_of_posts, {.matches = 3}).hash);
  EXPECT_EQ(report.cut_short, 3U);
  EXPECT_EQ(report.metrics[0].cut_short, 3U);
  EXPECT_EQ(report.metrics[1].cut_short, 0U);
  EXPECT_THAT(to_text(report), HasSubstr("the time limit cut 3 matches short"));
  EXPECT_EQ(report.combatants[1].absorbed, 20);
  EXPECT_EQ(report.combatants[0].uptime[0].amount, 1);
}

TEST(Metric, AnErrorHasItsColumnAndTheNearestName) {
  const Scenario scenario(load_text(range_of_posts));
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"win.rde", "column 5: unknown team 'rde'; did you mean 'red'?"},
           {"1 + sum(blue, cots)", "column 15: unknown name 'cots'; did you mean 'cost'?"},
           {"sum(bleu, 1)", "column 5: unknown team 'bleu'"},
           {"sum(red)", "takes a team and an expression"},
           {"sum(red, 1", "takes a team and an expression"},
           {"sum(red, sum(red, 1))", "already a combatant"},
           {"damage_dealt", "sum(TEAM, damage_dealt)"},
           {"health", "is about a combatant"},
           {"random(0, 1)", "random"},
           {"", "column 1"}}) {
    EXPECT_THAT(study_batch(scenario, {.metrics = {text}}).error, HasSubstr(message));
  }
}

TEST(Metric, ShardsKeepItAndMergeToTheWhole) {
  const Scenario scenario(load_text(std::string(coin_yaml)));
  const ScratchFolder folder;
  BatchRequest request{
      .matches = 40, .swap_sides = true, .metrics = {"time * 3", "sum(red, max(health, 7))"}};
  const std::string whole = to_json(*study_batch(scenario, request));
  std::vector<std::string> paths;
  for (const std::uint64_t part : {1, 2}) {
    request.shard = {part, 2};
    std::string csv;
    ASSERT_TRUE(study_batch(scenario, request, {}, {.write_csv = [&](std::string_view lines) {
                              csv += lines;
                              return true;
                            }}));
    paths.push_back(folder.write(std::to_string(part) + ".csv", csv));
  }
  const auto merged = merge_batch(paths);
  ASSERT_EQ(merged.error, "");
  EXPECT_EQ(to_json(merged->report), whole);
}

TEST(Metric, BalanceBringsItsMeanToTheTarget) {
  // Red wins with the probability `chance`, so the mean is 10 + 20 * chance.
  const BalanceGoal goal{
      .range = {"characters.gambler.stats.chance", 0, 1}, .target = 24, .metric = "10 + 20 * win.red"};
  const auto report = study_balance({"coin", std::string(coin_yaml)}, goal, {.matches = 400});
  ASSERT_EQ(report.error, "");
  EXPECT_EQ(report->solution->status, BalanceStatus::Solved);
  EXPECT_LE(report->solution->low, 0.7);
  EXPECT_GE(report->solution->high, 0.7);
  EXPECT_LT(report->solution->high - report->solution->low, 0.2);
  EXPECT_THAT(to_text(*report), HasSubstr("10 + 20 * win.red averages 2"));
}

TEST(MetricCoverage, TheIntervalHoldsAKnownMeanIn93PercentOf1000Batches) {
  const Scenario coin(load_text(std::string(coin_yaml)));
  std::array<int, 2> held{};
  for (std::uint64_t batch = 0; batch < 1000; ++batch) {
    const auto report =
        study_batch(coin, {.seed = batch * 60, .matches = 60, .metrics = {"sum(red, health)", "win.red"}},
                    {.threads = 1});
    held[0] += contains(report->metrics[0].mean, 30) ? 1 : 0;
    held[1] += contains(report->metrics[1].mean, 0.3) ? 1 : 0;
  }
  EXPECT_THAT(held, testing::Each(testing::AllOf(testing::Ge(930), testing::Le(985))));
}

TEST(MetricCoverage, SoItDoesForFewSamplesWithALongTail) {
  std::mt19937_64 random(1);
  int held = 0;
  for (int batch = 0; batch < 1000; ++batch) {
    RunningMean samples;
    for (int i = 0; i < 30; ++i)
      samples.add(1e9 - std::log((static_cast<double>(random() >> 11) + 1) / 0x1p53));  // exponential
    held += contains(samples.mean(), 1e9 + 1) ? 1 : 0;
  }
  EXPECT_GE(held, 930);
}

TEST(Student, AgreesWithTheTable) {
  for (const auto& [degrees, point] :
       {std::pair{1, 12.706}, {4, 2.776}, {5, 2.571}, {10, 2.228}, {120, 1.980}})
    EXPECT_NEAR(student_95(degrees), point, 1e-3);
}

}  // namespace
}  // namespace infinity::test
