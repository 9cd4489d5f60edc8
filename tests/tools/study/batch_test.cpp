#include "tools/study/batch.hpp"

#include <atomic>
#include <cmath>
#include <numeric>
#include <thread>

#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/quick_matches.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/statistics.hpp"

namespace infinity::test {
namespace {

TEST(InOrder, FoldsInOrderWhateverFinishesFirstWithOnePlayerAThread) {
  for (const unsigned threads : {1U, 2U, 7U}) {
    std::atomic<unsigned> players = 0;
    std::vector<std::uint64_t> folded;
    const auto make_player = [&] {
      ++players;
      return [](std::uint64_t item) {
        if (item % 500 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
        return item;
      };
    };
    play_in_order(3000, {.threads = threads}, make_player, [&](std::uint64_t item) {
      folded.push_back(item);
      return true;
    });
    std::vector<std::uint64_t> expected(3000);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(folded, expected);
    EXPECT_LE(players, threads);
  }
}

TEST(InOrder, StopsWhenTheFoldSaysSoAndPlaysLittleBeyond) {
  std::atomic<std::uint64_t> played = 0;
  std::uint64_t folded = 0;
  play_in_order(
      most_matches, {.threads = 2}, [&] { return [&](std::uint64_t) { return ++played; }; },
      [&](std::uint64_t) { return ++folded < 5000; });
  EXPECT_EQ(folded, 5000U);
  EXPECT_LT(played, 7000U);
}

TEST(InOrder, FoldsNothingThatWasPlayedAfterAStop) {
  std::atomic<bool> stop = false;
  const auto player = [&](std::uint64_t item) {
    if (item == 1000) stop = true;
    return stop.load();
  };
  play_in_order(
      most_matches, {.threads = 3, .stop = &stop}, [&] { return player; },
      [](bool abandoned) {
        EXPECT_FALSE(abandoned);
        return true;
      });
}

TEST(InOrder, PassesOnAnException) {
  const auto player = [](std::uint64_t item) { return item == 77 ? throw std::out_of_range("77") : item; };
  EXPECT_THROW(play_in_order(
                   1000, {.threads = 2}, [&] { return player; }, [](std::uint64_t) { return true; }),
               std::out_of_range);
}

// By its definition, each bound is 1.96 of its own standard errors from the share.
TEST(Wilson, EachBoundSolvesTheScoreEquation) {
  for (const auto& [wins, samples] : {std::pair(81, 263), {15, 148}, {0, 20}, {1, 29}, {29, 29}}) {
    const double share = ratio(wins, samples);
    const Rate rate = wilson(share, samples);
    EXPECT_LT(rate.low, rate.high);
    for (const double bound : {rate.low, rate.high})
      EXPECT_NEAR(std::abs(share - bound), 1.959964 * std::sqrt(bound * (1 - bound) / samples), 1e-7);
  }
}

TEST(Spread, PercentilesAreNearestRanks) {
  TickCounts counts;
  for (Ticks ticks = 1; ticks <= 200; ++ticks) counts[ticks] = 1;
  const Spread spread = spread_of(counts, Clock(10));
  EXPECT_THAT((std::array{spread.min, spread.p5, spread.p25, spread.p50, spread.p75, spread.p95, spread.max}),
              testing::ElementsAre(0.1, 1, 5, 10, 15, 19, 20));
  EXPECT_DOUBLE_EQ(spread.mean, 10.05);
}

TEST(Plan, ShardsShareOutEveryMatchOnceAndKeepPairsWhole) {
  for (const std::uint64_t shards : {1, 3, 7, 20}) {
    std::vector<int> times(22);
    for (std::uint64_t shard = 1; shard <= shards; ++shard) {
      const BatchPlan plan{.seed = 50, .matches = 22, .swap_sides = true, .shard = {shard, shards}};
      ASSERT_EQ(shard_matches(plan) % 2, 0U);
      for (std::uint64_t position = 0; position < shard_matches(plan); ++position) {
        const MatchId id = match_at(plan, position);
        EXPECT_EQ(id, (MatchId{id.number, 50 + id.number / 2, id.number % 2 == 1}));
        EXPECT_EQ(id.seed, match_at(plan, position ^ 1).seed);
        ++times.at(id.number);
      }
    }
    EXPECT_THAT(times, testing::Each(1));
  }
}

TEST(Batch, EveryFigureAgreesWithTheSameMatchesPlayedOneByOne) {
  const Scenario duel = load("duel", {"tick_rate=20"});
  constexpr int matches = 12;
  const BatchReport report = play_batch(duel, {.seed = 5, .matches = matches, .swap_sides = true}, {});
  std::uint64_t wins = 0;
  std::uint64_t side_wins = 0;
  double seconds = 0, first_kills = 0, hits = 0, beam = 0, moving = 0, shortest = unlimited;
  for (int match = 0; match < matches; ++match) {
    const Fight fight = play(duel, {.seed = 5 + match / 2, .swapped = match % 2 == 1});
    wins += fight.result.winner == "red" ? 1 : 0;
    side_wins += fight.result.winner == (match % 2 == 0 ? "red" : "blue") ? 1 : 0;
    seconds += fight.result.time;
    shortest = std::min(shortest, fight.result.time);
    first_kills += fight.all(EventKind::Kill).at(0).time;
    hits += static_cast<double>(fight["red1"].hits);
    for (const Event& hit : fight.all(EventKind::Damage, "blue1"))
      beam += hit.action == "skill1" ? hit.amount : 0;
    for (const TimeInState& time : fight["red1"].time_in_state)
      moving += time.state == "move" ? time.seconds : 0;
  }
  EXPECT_EQ(report.teams[red].wins, wins);
  EXPECT_EQ(report.teams[red].win_rate.low, wilson(ratio(wins, matches), matches / 2).low);
  EXPECT_EQ(report.sides.value().win_rate[red].value, ratio(side_wins, matches));
  EXPECT_NEAR(report.length.mean, seconds / matches, 1e-9);
  EXPECT_NEAR(report.first_kill.mean, first_kills / matches, 1e-9);
  EXPECT_EQ(report.worth_watching[0].seconds, shortest);
  const CombatantMeans& means = report.combatants[red];
  EXPECT_EQ(means.hits, hits / matches);
  EXPECT_GT(beam, 0);
  EXPECT_EQ(means.damage_by_action.at(1).name, "skill1");
  EXPECT_EQ(means.damage_by_action.at(1).amount, beam / matches);
  EXPECT_EQ(means.time_in_state.at(1).name, "move");
  EXPECT_NEAR(means.time_in_state.at(1).amount, moving / matches, 1e-9);
}

TEST(Batch, TheClosestWinHasTheLeastMarginAndTheUpsetIsTheUnderdogsClearest) {
  const RowLayout layout{.teams = {"blue", "red"}};
  BatchTally tally(layout, {.matches = 6});
  std::uint64_t number = 0;
  for (const auto& [winner, margin] :
       {std::pair(1, 0.9), {0, 0.3}, {none, 0.0}, {1, 0.1}, {0, 0.6}, {1, 0.1}})
    tally.add({.id = {number++}, .winner = winner, .ticks = 1, .margin = margin});
  const std::vector<NotableMatch> picks = tally.report().worth_watching;
  ASSERT_EQ(picks.size(), 4U);
  EXPECT_EQ(std::pair(picks[2].why, picks[2].id.number), std::pair(std::string("closest"), std::uint64_t{3}));
  EXPECT_EQ(std::pair(picks[3].why, picks[3].id.number), std::pair(std::string("upset"), std::uint64_t{4}));
}

TEST(Batch, ACombatantWhoJoinsLaterTakesNoMembersColumns) {
  const Scenario coin = load(coin_yaml, {"characters.gambler.stats.chance=0",
                                         "teams.blue.members=[{character: dummy, at: [200, 0, 0]}]"});
  const Model& model = *coin.model();
  const auto sentry = std::ranges::find(model.types, "sentry", &CharacterType::name) - model.types.begin();
  Inputs inputs;
  inputs.arrivals.push_back(
      {.name = "late", .type = static_cast<TypeIndex>(sentry), .team = blue, .at = {0, 0, 0}, .yaw = 180});

  Simulation simulation(coin.model());
  simulation.listen(true);
  simulation.start(1);
  const RowRecorder recorder(model);
  MatchRow row = recorder.blank();
  for (; !simulation.over(); inputs = {}) {
    simulation.step_to_limit(inputs);
    recorder.add_tick(simulation, row);
  }
  recorder.add_end(simulation, row);
  // Only the newcomer shoots, and one shot kills red.
  EXPECT_EQ(row.team_kills[blue], 1);
  ASSERT_EQ(row.tallies.size(), 2U);
  EXPECT_EQ(row.tallies[blue].shots, 0);
  EXPECT_EQ(row.tallies[red].damage_taken, 100);
  EXPECT_THAT(row.weapon_damage, testing::Each(0));
}

TEST(Batch, ASidesAdvantageIsReportedApartFromTheTeams) {
  // Twins who shoot straight ahead: whoever stands west of the other, where both face east, wins.
  const Scenario lopsided = load(R"(
match: {time_limit: 1}
characters:
  twin: {actions: {shoot: {kind: hitscan, damage: 100, range: 1000}}}
teams:
  red: {members: [{character: twin, at: [-200, 0, 0], script: [{time: 0, press: shoot, aim: [900, 0, 100]}]}]}
  blue: {members: [{character: twin, at: [200, 0, 0], script: [{time: 0, press: shoot, aim: [900, 0, 100]}]}]}
)");
  const BatchReport report = play_batch(lopsided, {.matches = 100, .swap_sides = true}, {});
  EXPECT_EQ(report.teams[red].win_rate.value, 0.5);
  EXPECT_EQ(report.sides.value().win_rate[red].value, 1);
  EXPECT_EQ(report.sides.value().advantage.value, -1);
  EXPECT_LT(report.sides.value().advantage.high, -0.8);
}

TEST(Batch, NeitherSideOfAMirrorMatchWinsSignificantlyMore) {
  const BatchResult result = run_batch(load(mirror_yaml), {.matches = 4000});
  const auto decided = static_cast<double>(result.matches - result.draws);
  ASSERT_GT(decided, 2000);
  // Under fairness the difference has a standard deviation of sqrt(decided); 2.576 of them is the 1% level.
  EXPECT_LT(std::abs(2 * static_cast<double>(result.teams[blue].wins) - decided), 2.576 * std::sqrt(decided));
}

TEST(Batch, ThePublicFunctionExplainsInsteadOfThrowing) {
  const Scenario coin = load(coin_yaml, {"seed=40"});
  EXPECT_THAT(run_batch(coin, {.matches = 3, .swap_sides = true}).error, testing::HasSubstr("even"));
  EXPECT_NE(run_batch(coin, {.matches = 0}).error, "");
  EXPECT_NE(run_batch(coin, {.precision = std::nan("")}).error, "");
  EXPECT_EQ(run_batch(coin, {.matches = 9}).hash, play_batch(coin, {.seed = 40, .matches = 9}, {}).hash);
}

TEST(Precision, DoesNotStopOnAStreakWithAnIntervalOfNoWidth) {
  const BatchResult sure =
      run_batch(load(coin_yaml, {"characters.gambler.stats.chance=1"}), {.precision = 0.005});
  // With every match won the half-width is z^2 / (2 (n + z^2)), which falls to 0.005 at n = 380.3.
  EXPECT_EQ(sure.matches, 400U);
  EXPECT_LT(sure.teams[red].win_rate.low, 1);

  const Scenario rare = load(coin_yaml, {"characters.gambler.stats.chance=0.05"});
  std::uint64_t seed = 1;
  while (run_batch(rare, {.seed = seed, .matches = 30, .threads = 1}).teams[red].wins > 0) ++seed;
  const BatchResult result = run_batch(rare, {.seed = seed, .matches = 100'000, .precision = 0.01});
  EXPECT_GT(result.matches, 1000U);
  EXPECT_LE(std::max({half_width(result.teams[red].win_rate), half_width(result.teams[blue].win_rate),
                      half_width(result.draw_rate)}),
            0.01);
}

TEST(Precision, StopsAtTheFirstCheckpointThatMeetsItAtAnyThreadCount) {
  const Scenario coin = load(coin_yaml);
  const BatchPlan plan{.matches = 100'000, .swap_sides = true, .precision = 0.02};
  const BatchReport report = play_batch(coin, plan, {.threads = 1});
  EXPECT_LE(report.precision, 0.02);
  EXPECT_GT(play_batch(coin, {.matches = report.matches - 200, .swap_sides = true}, {}).precision, 0.02);
  for (const unsigned threads : {2U, 7U})
    EXPECT_EQ(to_json(play_batch(coin, plan, {.threads = threads})), to_json(report));
}

class Coverage : public testing::TestWithParam<BatchOptions> {};

TEST_P(Coverage, TheIntervalHoldsTheTrueRateIn93PercentOf1000Batches) {
  const Scenario coin = load(coin_yaml);
  BatchOptions options = GetParam();
  options.threads = 1;
  int covered = 0;
  for (std::uint64_t batch = 0; batch < 1000; ++batch) {
    options.seed = batch * 1'000'000;
    covered += contains(run_batch(coin, options).teams.at(red).win_rate, 0.3) ? 1 : 0;
  }
  RecordProperty("covered", covered);
  EXPECT_GE(covered, 930);
  EXPECT_LE(covered, 975) << "the intervals are wider than they need be";
}

INSTANTIATE_TEST_SUITE_P(Batch, Coverage,
                         testing::Values(BatchOptions{.matches = 200},
                                         BatchOptions{.matches = 400, .swap_sides = true},
                                         BatchOptions{.precision = 0.064},
                                         BatchOptions{.swap_sides = true, .precision = 0.064}),
                         [](const testing::TestParamInfo<BatchOptions>& test) {
                           return std::string(test.param.precision > 0 ? "Precise" : "Fixed") +
                                  (test.param.swap_sides ? "Swapped" : "");
                         });

}  // namespace
}  // namespace infinity::test
