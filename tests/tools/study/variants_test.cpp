#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/quick_matches.hpp"
#include "tools/results/numbers.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/balance_search.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/numerics/nash.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/sweep.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string chance = "characters.gambler.stats.chance";
const std::string unused = "characters.gambler.stats.unused";
const std::string damage = "characters.gambler.actions.shoot.damage";

Variants variants_in(std::string_view yaml) {
  return variants_of({"test.yaml", std::string(yaml)});
}

BalanceReport balance_coin(const std::string& range, double target, std::uint64_t matches = 1000) {
  return study_balance({"test.yaml", std::string(coin_yaml)}, {parse_search_range(range), "red", target},
                       {.matches = matches})
      .value.value();
}

TEST(Axis, StepsAreTheDecimalsThatWereMeant) {
  EXPECT_THAT(parse_axis("a=0.1:0.3:0.1").values, ElementsAre("0.1", "0.2", "0.3"));
  EXPECT_THAT(parse_axis("a=-0.3:0.1:0.1").values, ElementsAre("-0.3", "-0.2", "-0.1", "0", "0.1"));
  EXPECT_THAT(parse_axis("a=30:0:20").values, ElementsAre("30", "10"));
  EXPECT_THAT(parse_axis("a=5:5:1").values, ElementsAre("5"));
  EXPECT_THAT(parse_axis("a=1m:2m:0.5m").values, ElementsAre("1m", "1.5m", "2m"));
  EXPECT_THAT(parse_axis("a=0:1s:400ms").values, ElementsAre("0", "0.4", "0.8"));
  EXPECT_THAT(parse_axis("a=[x, y],{b: 1}, z").values, ElementsAre("[x, y]", "{b: 1}", "z"));
}

TEST(Axis, WhatMakesNoSenseIsRefused) {
  for (const char* text :
       {"a", "=1,2", "a=", "a=1:2", "a=1,,2", "a=1:2:0", "a=1:2:-1", "a=0:1e9:1", "a=0:1:1e-320", "a=x:2:1",
        "a=0:inf:1", "a=1m:2s:1m", "a=1m:5m:1", "a=-1e308:1e308:1"})
    EXPECT_THROW(parse_axis(text), Refusal) << text;
  for (const char* text : {"a=1", "a=1:1", "a=1:2:3", "a=nan:1"})
    EXPECT_THROW(parse_search_range(text), Refusal) << text;
}

TEST(Sweep, EachPointIsTheBatchWithThoseValuesOnTheSameSeeds) {
  const BatchPlan plan{.seed = 9, .matches = 50};
  const SweepReport report =
      play_sweep(variants_in(coin_yaml), {{chance, {"0.2", "0.8"}}, {damage, {"50", "100"}}}, plan, {});
  ASSERT_EQ(report.points.size(), 4U);
  EXPECT_THAT(report.points[1].values, ElementsAre("0.2", "100"));
  EXPECT_EQ(report.points[1].batch.hash, play_batch(load(coin_yaml, {chance + "=0.2"}), plan, {}).hash);
  EXPECT_EQ(report.points[2].batch.teams[red].wins, 0U);
  EXPECT_THAT(report.no_effect, IsEmpty());
}

TEST(Sweep, NamesOnlyTheAxisThatNothingReads) {
  const SweepAxis idle{unused, {"1", "2", "3"}};
  const SweepAxis live{chance, {"0.2", "0.8"}};
  for (const std::vector<SweepAxis>& axes : {std::vector{idle}, {idle, live}, {live, idle}})
    EXPECT_THAT(play_sweep(variants_in(coin_yaml), axes, {.matches = 20}, {}).no_effect, ElementsAre(unused));
}

TEST(Sweep, RefusesABadPointBeforePlayingAny) {
  const Execution execution{.progress = [](std::uint64_t, std::uint64_t) { ADD_FAILURE(); }};
  EXPECT_THROW(play_sweep(variants_in(coin_yaml), {{damage, {"1", "-1"}}}, {}, execution), BadVariant);
}

TEST(Variants, AnEditWhileAStudyRunsDoesNotReachIt) {
  const ScratchFolder folder;
  const Variants variants =
      variants_of({.path = folder.write("coin.yaml", coin_yaml).string(), .options = {{"seed=5"}}});
  folder.write("coin.yaml", "{");
  EXPECT_EQ(load_variant(variants, {}).seed(), 5U);
  EXPECT_EQ(load_variant(variants, {"seed=6"}).seed(), 6U);
}

TEST(Variants, ShareTheLevelAndItsMeshesAndLeaveOutWhoeverDoesNotPlay) {
  const ScratchFolder folder;
  folder.write("floor.obj", "v -20 0 -20\nv 20 0 -20\nv 20 0 20\nv -20 0 20\nf 4 3 2 1\n");
  folder.write("units.csv", "name,health\nu1,50\nu10,60\nu100,70\n");
  const std::string path = folder
                               .write("fight.yaml", R"(
tables: [{file: units.csv, extends: weaver}]
arena: {level: {file: floor.obj}, boxes: [{center: [0, 0, 50], size: [100, 100, 100]}]}
teams: {red: {members: [u1]}, blue: {members: [u1]}})")
                               .string();
  const std::vector<std::vector<std::string>> changes{
      {"teams.red.members=[u10]", "characters.weaver.aim_error=1"}, {"arena.boxes.0.size=[100, 900, 400]"}};
  const ScenarioSource source = read_source(path);
  const Scenario whole = load_source(source).scenario.value();
  std::vector<std::uint64_t> hashes;
  hashes.reserve(std::size(changes));
  for (const auto& overrides : changes)
    hashes.push_back(run_batch(load_scenario(path, {overrides}).scenario.value(), {.matches = 4}).hash);
  folder.write("floor.obj", "broken");
  folder.write("units.csv", "broken");

  const Scenario first = load_variant(variants_of(source), changes[0]);
  EXPECT_EQ(run_batch(first, {.matches = 4}).hash, hashes[0]);
  EXPECT_EQ(first.model()->level, whole.model()->level);
  EXPECT_EQ(first.model()->spawn_mesh, whole.model()->spawn_mesh);
  EXPECT_THAT(names_of(first.model()->types), ElementsAre("dummy", "u1", "u10", "weaver"));
  EXPECT_EQ(run_batch(load_variant(variants_of(source), changes[1]), {.matches = 4}).hash, hashes[1]);
}

TEST(Variants, ASourceThatWasChangedIsLoadedAfresh) {
  ScenarioSource source = read_source("duel");
  load_source(source);
  source.options.overrides = {"seed=77"};
  EXPECT_EQ(load_variant(variants_of(source), {"tick_rate=30"}).seed(), 77U);
}

TEST(Balance, LeadsWithTheFreshSeedsAndSaysWhenTheValueDecidesNothing) {
  const BalanceReport live = balance_coin(chance + "=0.05:0.9", 0.37, 200);
  EXPECT_FALSE(live.decides_nothing);
  EXPECT_THAT(to_text(live),
              HasSubstr("\n\nOn fresh seeds, red wins " + percent(live.solution.value().best.score.value)));
  // One point of win rate is lost in the chance of 200 matches.
  const BalanceReport faint = balance_coin(chance + "=0.295:0.305", 0.3, 200);
  EXPECT_TRUE(faint.decides_nothing);
  EXPECT_THAT(to_text(faint), testing::AllOf(HasSubstr("decides nothing"), Not(HasSubstr("Solved"))));
}

TEST(Balance, FindsTheKnownAnswerAndConfirmsItOnFreshSeeds) {
  const BalanceReport report = balance_coin(chance + "=0.05:0.9", 0.37, 4000);
  const BalanceSolution& solution = report.solution.value();
  EXPECT_EQ(solution.status, BalanceStatus::Solved);
  EXPECT_LT(solution.low, 0.37);
  EXPECT_GT(solution.high, 0.37);
  // The rate rises one for one with the value, so the interval is about as wide as the rate's: 3 points.
  EXPECT_NEAR(solution.high - solution.low, 0.035, 0.012);
  EXPECT_TRUE(report.confirmed);
  const Scenario solved = load(coin_yaml, {chance + "=" + value_text(solution.best.value, "")});
  EXPECT_EQ(solution.best.score.value,
            run_batch(solved, {.seed = 4001, .matches = 4000}).teams[red].win_rate.value);
}

TEST(Balance, ShowsBothSidesOfTheDamageThatSavesAShot) {
  const BalanceSolution solution = balance_coin(damage + "=37:260", 0.15).solution.value();
  EXPECT_EQ(solution.status, BalanceStatus::Jump);
  EXPECT_NEAR(solution.low, 99.9, 0.099);
  EXPECT_EQ(solution.high, 100);
  EXPECT_EQ(solution.sides.at(0).score.value, 0);
  EXPECT_NEAR(solution.sides.at(1).score.value, 0.3, 0.05);
}

TEST(Balance, SaysWhenTheTargetIsOutOfReachOrTheValueDoesNothing) {
  const BalanceReport short_of_it = balance_coin(chance + "=0:0.2", 0.5, 200);
  EXPECT_EQ(short_of_it.solution.value().status, BalanceStatus::NotBracketed);
  EXPECT_EQ(short_of_it.solution.value().best.value, 0.2);
  EXPECT_FALSE(short_of_it.no_effect);
  EXPECT_TRUE(balance_coin(unused + "=0:9", 0.5, 50).no_effect);
}

TEST(Balance, KeepsToWholeNumbersWhereTheScenarioCounts) {
  const ScenarioSource weak{"coin.yaml", std::string(coin_yaml), {{damage + "=15"}}};
  const BalanceGoal goal{parse_search_range("characters.gambler.actions.shoot.pellets=1:20"), "red", 0.15};
  const BalanceSolution solution = study_balance(weak, goal, {.matches = 300}).value.value().solution.value();
  EXPECT_EQ(solution.status, BalanceStatus::Jump);
  EXPECT_EQ(std::pair(solution.low, solution.high),
            std::pair(6.0, 7.0));  // 7 pellets of 15 are the first to pass 100
}

/// A noisy measure of `truth` whose trials share no luck, which is the worst that a real fight can be.
WinRateAt independent_trials(double (*truth)(double), RandomStreams& random) {
  return [truth, &random](double value) {
    constexpr int samples = 400;
    int wins = 0;
    for (int i = 0; i < samples; ++i) wins += draw_uniform(random, Purpose::Roll) < truth(value) ? 1 : 0;
    return wilson(ratio(wins, samples), samples);
  };
}

TEST(BalanceSearch, TheValuesIntervalCoversTheTruthAndNoiseIsSeldomCalledAJump) {
  RandomStreams random = random_streams(1, "search");
  const WinRateAt falling =
      independent_trials([](double value) { return 1 / (1 + value * value / (273.0 * 273.0)); }, random);
  int covered = 0;
  int jumps = 0;
  for (int search = 0; search < 1000; ++search) {
    const BalanceSolution solution = search_balance(100, 700, 0.5, falling);
    covered += solution.low <= 273 && 273 <= solution.high ? 1 : 0;
    jumps += solution.status == BalanceStatus::Jump ? 1 : 0;
  }
  RecordProperty("covered", covered);
  EXPECT_GE(covered, 930);
  EXPECT_LE(jumps, 5);
}

TEST(BalanceSearch, FindsACrossingBetweenEndsOnTheSameSide) {
  RandomStreams random = random_streams(1, "peak");
  const BalanceSolution solution =
      search_balance(0, 1, 0.5, independent_trials([](double x) { return 3 * x * (1 - x); }, random));
  EXPECT_EQ(solution.status, BalanceStatus::Solved);
  EXPECT_NEAR(solution.best.value, 0.5 - std::sqrt(1.0 / 12), 0.05);
}

/// Each shoots first at the one it beats, which it knows by its health.
constexpr std::string_view circle_yaml = R"(
tick_rate: 10
match: {time_limit: 1}
characters:
  rock: {brain: picky, health: 1, stats: {prey: 3}, actions: {shoot: {kind: hitscan, damage: 9, range: 50m}}}
  paper: {extends: rock, health: 2, stats: {prey: 1}}
  scissors: {extends: rock, health: 3, stats: {prey: 2}}
  straw: {health: 1}
brains:
  picky: {start: aim, states: {aim: {do: [{press: {action: shoot, when: target_health == prey}}]}}}
teams:
  a.b: {members: [{character: rock, name: first, at: [-300, 0]}, paper]}
  c: {spawn: {at: [300, 0], radius: 50}, members: [paper]}
  d: {members: [paper]}
expect: [{never: {event: kill, who: first}}]
)";

TEST(Matrix, RanksAndFindsRockPaperScissors) {
  const MatrixReport report = study_matrix({"test.yaml", std::string(circle_yaml)},
                                           {"rock", "paper", "scissors", "straw"}, {.matches = 20})
                                  .value.value();
  EXPECT_EQ(report.pairings.size(), 6U);
  EXPECT_EQ(score_against(report, 1, 0).value().value, 1);
  EXPECT_EQ(score_against(report, 0, 1).value().value, 0);
  EXPECT_THAT(report.cycles, ElementsAre(ElementsAre(0, 2, 1)));
  // Paper beats rock and straw; rock and scissors each beat one and draw with straw.
  std::vector<std::pair<std::string, double>> ranking;
  ranking.reserve(report.ranking.size());
  for (const Standing& standing : report.ranking)
    ranking.emplace_back(report.characters[standing.character], standing.score.value);
  EXPECT_THAT(ranking, ElementsAre(std::pair("paper", 2.0 / 3), std::pair("rock", 0.5),
                                   std::pair("scissors", 0.5), std::pair("straw", 1.0 / 3)));
}

TEST(Matrix, APairingIsTheSwappedBatchOfThoseTwo) {
  const MatrixReport report = study_matrix({"duel"}, {"mystic", "weaver"}, {.matches = 4}).value.value();
  const Scenario pairing = load("duel", {"teams.blue.members=[mystic]", "teams.red.members=[weaver]"});
  EXPECT_EQ(report.pairings.at(0).batch.hash, run_batch(pairing, {.matches = 4, .swap_sides = true}).hash);
}

TEST(Matrix, OfTeamsPlaysEachTwoAloneFromTheFirstSpawnAreas) {
  const std::string teams = R"(teams:
  b: {spawn: {at: [-900, 0], radius: 90}, members: [weaver]}
  c: {spawn: {at: [900, 0], radius: 90}, members: [grunt, grunt]}
)";
  const MatrixReport report =
      study_team_matrix({"test.yaml", teams + "  d: {members: [dummy]}"}, {"d", "c", "b"}, {.matches = 4})
          .value.value();
  EXPECT_EQ(report.pairings.at(2).batch.hash,
            run_batch(load(teams), {.matches = 4, .swap_sides = true}).hash);
  EXPECT_EQ(score_against(report, 0, 1).value().value, 0);
  EXPECT_EQ(report.characters[report.ranking.back().character], "d");
  EXPECT_EQ(report.ranking.back().nash, 0);
}

TEST(Nash, IsTheUnbeatableMixOfGreatestEntropy) {
  const auto is = [](const std::vector<double>& mix) {
    return testing::Pointwise(testing::DoubleNear(1e-5), mix);
  };
  // In a cycle of three, each share is in proportion to the lead between the other two.
  EXPECT_THAT(max_entropy_nash({{0, 0.1, -0.2}, {-0.1, 0, 0.4}, {0.2, -0.4, 0}}),
              is({4.0 / 7, 2.0 / 7, 1.0 / 7}));
  // Copies split a share.
  EXPECT_THAT(
      max_entropy_nash({{0, 0.5, -0.5, -0.5}, {-0.5, 0, 0.5, 0.5}, {0.5, -0.5, 0, 0}, {0.5, -0.5, 0, 0}}),
      is({1.0 / 3, 1.0 / 3, 1.0 / 6, 1.0 / 6}));
  EXPECT_THAT(max_entropy_nash({{0, 0.001}, {-0.001, 0}}), is({1, 0}));
  EXPECT_THAT(max_entropy_nash({{0, 0}, {0, 0}}), is({0.5, 0.5}));
  // The first two are even, but a mix with over a quarter of the second loses to the third.
  EXPECT_THAT(max_entropy_nash({{0, 0, 0.1}, {0, 0, -0.3}, {-0.1, 0.3, 0}}), is({0.75, 0.25, 0}));
}

TEST(Nash, NoEntrantBeatsTheMixOfARandomGame) {
  RandomStreams random = random_streams(1, "nash");
  for (std::size_t size = 2; size <= 30; size += 2) {
    std::vector<std::vector<double>> leads(size, std::vector<double>(size));
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        leads[i][j] = std::round(10 * draw_uniform(random, Purpose::Roll) - 5) / 10;
        leads[j][i] = -leads[i][j];
      }
    }
    const std::vector<double> mix = max_entropy_nash(leads);
    EXPECT_NEAR(std::accumulate(mix.begin(), mix.end(), 0.0), 1, 1e-9);
    for (const std::vector<double>& row : leads)
      EXPECT_LT(std::inner_product(row.begin(), row.end(), mix.begin(), 0.0), 1e-5) << size;
  }
}

TEST(Matrix, FindsACycleOfAnyLengthAndNoneInAnOrder) {
  EXPECT_THAT(cycles_in({{1}, {2}, {3}, {0}}), ElementsAre(ElementsAre(0, 1, 2, 3)));
  EXPECT_THAT(cycles_in({{1, 2, 3}, {2, 3}, {3}, {}}), IsEmpty());
}

}  // namespace
}  // namespace infinity::test
