// The studies as a host calls them: through the public headers, with a fact of its own.

#include <atomic>

#include <gmock/gmock.h>

#include "infinity/bench.hpp"
#include "infinity/matchups.hpp"
#include "infinity/registry.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Game {
  double light = 0;

  double light_at(Vec3 /*position*/) const { return light; }
};

/// Red shoots first, and wins, if the light is above its `chance`. The light of seed N is (N mod 10) / 10.
class HostStudies : public testing::Test {
 protected:
  HostStudies() {
    // The fact of docs/embedding.md.
    registry.facts.push_back(
        {.name = "light",
         .read = [](const Situation& now,
                    std::size_t) { return static_cast<Game*>(now.user)->light_at(now.self.position); },
         .unit = Unit::Share});
    execution.make_user = [this](std::uint64_t seed, bool /*swapped*/) {
      ++made;
      return std::shared_ptr<Game>(new Game{static_cast<double>(seed % 10) / 10}, [this](Game* game) {
        ++freed;
        delete game;
      });
    };
  }

  ~HostStudies() override { EXPECT_EQ(freed.load(), made.load()); }

  Scenario scenario() const { return load_source(source).scenario.value(); }

  /// Whether the page embeds a match, for which it had to play with the host's `user` again.
  template <class Report, class Played>
  bool shows_a_match(const Report& report, const Played& played) {
    const Illustrations illustrations = illustrate(report, played, execution).value.value();
    const int before = made;
    const std::string page = to_html(report, {}, illustrations);
    EXPECT_THAT(to_html(report), Not(HasSubstr("infinity run coin")));
    EXPECT_EQ(made.load(), before);
    return page.find("infinity run coin") != std::string::npos;
  }

  const std::string threshold = "characters.gambler.stats.chance";
  Registry registry;
  const ScenarioSource source{
      "coin.yaml",
      std::string(coin_yaml),
      {{"brains.gambler.states.wait.transitions=[{to: fire, when: light > chance}]"}, &registry}};
  Execution execution{.threads = 2};
  std::atomic<int> made = 0;
  std::atomic<int> freed = 0;
};

TEST_F(HostStudies, ABatchGivesEachMatchItsOwnUser) {
  std::vector<BatchRow> rows;
  const auto report = study_batch(scenario(), {.matches = 50}, execution,
                                  {.on_row = [&](const BatchRow& row) { rows.push_back(row); }});
  ASSERT_TRUE(report) << report.error;
  EXPECT_EQ(report->teams[red].wins, 30U);
  EXPECT_EQ(made.load(), 50);
  ASSERT_EQ(rows.size(), 50U);
  for (const BatchRow& row : rows) EXPECT_EQ(row.winner, row.id.seed % 10 > 3 ? "red" : "blue");
  EXPECT_THAT(to_text(*report), HasSubstr("60.0%"));
  EXPECT_TRUE(shows_a_match(*report, scenario()));
}

TEST_F(HostStudies, RunBatchPlaysTheManualsFact) {
  EXPECT_EQ(run_batch(scenario(), {.matches = 50, .make_user = execution.make_user}).teams.at(red).wins, 30U);
}

TEST_F(HostStudies, ASweepLoadsEachPointWithTheRegistry) {
  const auto report = study_sweep(source, {{{threshold, {"0.15", "0.75"}}}}, {.matches = 20}, execution);
  ASSERT_TRUE(report) << report.error;
  EXPECT_EQ(report->team, "red");
  EXPECT_EQ(report->points.at(0).batch.teams[red].wins, 16U);
  EXPECT_EQ(report->points.at(1).batch.teams[red].wins, 4U);
  EXPECT_TRUE(shows_a_match(*report, source));
}

TEST_F(HostStudies, AMatrixAndABalanceSeeTheFact) {
  const auto matrix = study_matrix(source, {"gambler", "sentry"}, {.matches = 20}, execution);
  ASSERT_TRUE(matrix) << matrix.error;
  EXPECT_EQ(score_against(*matrix, 0, 1).value().value, 0.6);
  EXPECT_TRUE(shows_a_match(*matrix, source));

  const auto balance = study_balance(source, {{threshold, 0, 1}, "red"}, {.matches = 200}, execution);
  ASSERT_TRUE(balance) << balance.error;
  EXPECT_NEAR(balance->solution.value().best.value, 0.45, 0.0501);
  EXPECT_TRUE(shows_a_match(*balance, source));
}

TEST_F(HostStudies, ABenchSeesTheFact) {
  execution.threads = 0;
  EXPECT_EQ(study_speed(scenario(), {.matches = 7}, execution).value.value().matches, 7U);
  EXPECT_EQ(made.load(), 7);
  EXPECT_TRUE(compare_speed(scenario(), scenario(), {.seconds = 0.01}, {}, execution));
}

TEST_F(HostStudies, ShardsMergeAndResumeToTheWholeBatch) {
  const auto file_of = [&](const BatchRequest& request, const std::string& earlier = "") {
    std::string text;
    const CsvSink keep = [&](std::string_view lines) { return !text.append(lines).empty(); };
    EXPECT_EQ(study_batch(scenario(), request, execution, {.write_csv = keep, .resume_from = earlier}).error,
              "");
    return text;
  };
  ScratchFolder folder;
  const std::string whole = file_of({.matches = 10});
  const std::string first = folder.write("1.csv", file_of({.matches = 10, .shard = {1, 2}}));
  const std::string second = folder.write("2.csv", file_of({.matches = 10, .shard = {2, 2}}));
  std::string joined;
  const auto merged =
      merge_batch({second, first}, [&](std::string_view lines) { return !joined.append(lines).empty(); });
  EXPECT_EQ(merged.value.value().report.teams[red].wins, 6U);
  EXPECT_EQ(joined, whole);
  EXPECT_THAT(merge_batch({first}).error, HasSubstr("shard 2 of 2 is missing"));

  const std::string part = folder.write("part.csv", file_of({.matches = 4}));
  const int before = made;
  EXPECT_EQ(file_of({.matches = 10}, part), whole);
  EXPECT_EQ(made - before, 6);
}

TEST_F(HostStudies, AFailureGivesItsCauseAndThrowsNothing) {
  EXPECT_THAT(study_batch(scenario(), {.matches = 3, .swap_sides = true}).error, HasSubstr("even"));
  EXPECT_THAT(
      study_batch(scenario(), {}, execution, {.write_csv = [](std::string_view) { return false; }}).error,
      HasSubstr("could not be written"));
  EXPECT_THAT(study_sweep(source, {}).error, HasSubstr("at least one path"));
  EXPECT_THAT(study_sweep(source, {{{threshold, {}}}}).error, HasSubstr("at least one value"));
  EXPECT_THAT(study_matrix(source, {"gambler", "sentry"}, {.shard = {1, 2}}).error, HasSubstr("shards"));
  EXPECT_THAT(study_balance(source, {{threshold, 1, 1}, "red"}).error, HasSubstr("low end"));
  EXPECT_THAT(study_speed(scenario(), {.seconds = -1}).error, HasSubstr("above 0"));
  EXPECT_THAT(merge_batch({}).error, HasSubstr("no results file"));

  const auto misspelt = study_sweep(source, {{{"characters.gambler.helth", {"1"}}}});
  EXPECT_FALSE(misspelt);
  EXPECT_THAT(misspelt.error, HasSubstr("did you mean 'health'"));
  EXPECT_EQ(misspelt.diagnostics.size(), 1U);

  execution.make_user = [](std::uint64_t, bool) -> std::shared_ptr<void> {
    throw std::runtime_error("no game");
  };
  EXPECT_EQ(study_batch(scenario(), {}, execution).error, "no game");
}

}  // namespace
}  // namespace infinity::test
