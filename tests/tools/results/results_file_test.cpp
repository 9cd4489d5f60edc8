#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"
#include "tools/results/results_join.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/fingerprint.hpp"
#include "tools/study/refusal.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

/// Names that could be taken for formulas, separators or parts of other columns' names.
const Words awkward_names{"teams.red=null", "teams.blue=null", R"(teams={
  '=1+1': {members: [{character: gambler, name: 'a,"b"', at: [-200, 0, 0]}, {character: dummy, name: kills, at: [-400, 300, 0]}]},
  x.team: {members: [{character: sentry, name: 'a,"b".damage', at: [200, 0, 0]}, {character: gambler, name: "'아;😀", at: [400, 300, 0]}]}})"};

class ResultsFile : public testing::Test {
 protected:
  ResultsHeading heading_for(const BatchPlan& plan) const {
    return {layout_of(*scenario.model()), plan, {7, 1, "coin"}};
  }

  /// The whole file, going on from `earlier` if there is one.
  std::string play(const ResultsHeading& heading, const std::optional<std::string>& earlier = {}) {
    std::string text = results_header(heading.layout);
    BatchTally tally(heading.layout, heading.plan);
    if (earlier)
      resume_results(folder.write("earlier.csv", *earlier), heading, tally,
                     [&](std::string_view line) { text += line; });
    resumed = tally.matches();
    continue_batch(scenario, tally, {.threads = 1}, [&](std::span<const MatchRow> rows) {
      for (const MatchRow& row : rows) text += results_row(heading, row);
    });
    json = to_json(tally.report());
    return text;
  }

  /// The merged file, or why there is none.
  std::string merge(const Words& files) {
    Words paths;
    for (const std::string& file : files)
      paths.push_back(folder.write(std::to_string(paths.size()) + ".csv", file));
    std::string text;
    try {
      json = to_json(merge_results(paths, [&](std::string_view line) { text += line; }).report);
    } catch (const Refusal& refusal) {
      return refusal.what();
    }
    return text;
  }

  std::string shard(std::uint64_t number, std::uint64_t count) {
    BatchPlan part = pairs;
    part.shard = {number, count};
    return play(heading_for(part));
  }

  const Scenario scenario = load(coin_yaml, awkward_names);
  const BatchPlan pairs{.seed = 3, .matches = 10, .swap_sides = true};
  ScratchFolder folder;
  std::string json;
  std::uint64_t resumed = 0;
};

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

TEST_F(ResultsFile, ResumingFromAnyByteGivesTheUnbrokenFileAndReplaysNoWholePair) {
  const ResultsHeading heading = heading_for({.matches = 4, .swap_sides = true});
  const std::string whole = play(heading);
  const std::string report = json;
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::string cut = whole.substr(0, size);
    ASSERT_EQ(play(heading, cut), whole) << size;
    ASSERT_EQ(json, report);
    const std::uint64_t lines = std::count(cut.begin(), cut.end(), '\n');
    ASSERT_GE(resumed, lines == 0 ? 0 : (lines - 1) / 2 * 2);
  }
}

TEST_F(ResultsFile, ABatchMayGrowButNotShrink) {
  const std::string few = play(heading_for({.matches = 5}));
  const std::string many = play(heading_for({.matches = 9}));
  EXPECT_EQ(play(heading_for({.matches = 9}), few), many);
  EXPECT_THROW(play(heading_for({.matches = 5}), many), Refusal);
  const ResultsHeading precise = heading_for({.precision = 0.06});
  EXPECT_EQ(play(precise, many), play(precise));
}

TEST_F(ResultsFile, AnotherBatchsFileIsNeitherResumedNorMerged) {
  const std::vector<std::pair<void (*)(ResultsHeading&), std::string>> changes{
      {[](ResultsHeading& it) { ++it.origin.simulation; }, "simulation version 2, not 1"},
      {[](ResultsHeading& it) { ++it.origin.fingerprint; }, "another version of the scenario"},
      {[](ResultsHeading& it) { ++it.plan.seed; }, "--seed 4, not 3"},
      {[](ResultsHeading& it) { it.plan.swap_sides = false; }, "no --swap-sides"},
      {[](ResultsHeading& it) { ++it.plan.shard.count; }, "3 shards, not 2"},
  };
  ResultsHeading ours = heading_for(pairs);
  ours.plan.shard = {2, 2};
  for (const auto& [change, reason] : changes) {
    ResultsHeading theirs = ours;
    change(theirs);
    EXPECT_THROW(play(ours, play(theirs)), Refusal) << reason;
    EXPECT_THAT(merge({shard(1, 2), play(theirs)}), HasSubstr(reason));
  }
  EXPECT_THROW(play(ours, shard(1, 2)), Refusal);
  EXPECT_THROW(play(ours, "my,own\nsheet,1\n"), Refusal);
  EXPECT_THROW(play(ours, "notes without a line end"), Refusal);
}

TEST_F(ResultsFile, ShardsInAnyOrderMergeToTheUnbrokenFileAndReport) {
  const std::string whole = play(heading_for(pairs));
  const std::string report = json;
  for (const std::uint64_t count : {1, 2, 3, 7}) {
    Words files;
    for (std::uint64_t number = count; number >= 1; --number) files.push_back(shard(number, count));
    EXPECT_EQ(merge(files), whole);
    EXPECT_EQ(json, report);
  }
}

TEST_F(ResultsFile, AMissingDoubledOrUnfinishedShardIsRefused) {
  const std::string first = shard(1, 2);
  const std::string second = shard(2, 2);
  EXPECT_EQ(merge({first}), "shard 2 of 2 is missing");
  EXPECT_THAT(merge({first, second, first}), HasSubstr("shard 1 of 2 is given twice"));
  EXPECT_THAT(merge({first, second.substr(0, second.size() - 5)}), HasSubstr("1.csv is unfinished"));
  EXPECT_THAT(merge({first + lines_of(second)[1] + "\n", second}),
              HasSubstr("0.csv:8: this row belongs to another"));
  EXPECT_THAT(merge({""}), HasSubstr("holds no match"));
}

TEST_F(ResultsFile, AnEditedFileIsRefusedWithItsLine) {
  const std::string whole = play(heading_for(pairs));
  const Words lines = lines_of(whole);
  EXPECT_THAT(merge({replaced(whole, lines[2] + "\n", "")}), HasSubstr("0.csv:3: match 2 is out of turn"));
  EXPECT_THAT(merge({whole + lines[10] + "\n"}), HasSubstr("0.csv:12: match 9 is out of turn"));
  EXPECT_THAT(merge({replaced(whole, "\n1,3,1,", "\n1,3,0,")}),
              HasSubstr("0.csv:3: this row does not match its checksum"));
  EXPECT_THAT(merge({replaced(whole, "\n1,3,1,", "\n1,x,1,")}),
              HasSubstr("0.csv:3: 'x' makes no sense in the column seed"));
  EXPECT_THAT(merge({replaced(whole, "\n1,3,1,", "\n1,")}), HasSubstr("0.csv:3: this row has"));
  EXPECT_THAT(merge({replaced(whole, ",margin,", ",mine,")}), HasSubstr("0.csv:1: columns have been"));
  EXPECT_THAT(merge({replaced(whole, ",1,1,coin,", ",2,1,coin,")}), HasSubstr("has format 2"));
}

TEST_F(ResultsFile, TheSampleOfFormat1ReadsHoweverItWasSaved) {
  const std::string sample = read_file(source_dir() / "tests/tools/results/results_format_1.csv");
  ASSERT_EQ(merge({sample}), sample);
  EXPECT_THAT(json, HasSubstr(R"("matches": 4, )"));
  const std::string windows = replaced(sample, "\n", "\r\n");
  std::string wide = "\xFF\xFE";
  for (const char c : replaced(windows, ",", "\t")) wide += {c, '\0'};
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + windows, replaced(sample, "\n", "\r"), wide, sample + "\n\n",
        replaced(replaced(sample, ",", ";"), ";0.", ";0,"), sample.substr(0, sample.size() - 1)})
    EXPECT_EQ(merge({saved}), sample);
}

TEST(Fingerprint, FollowsWhatDecidesAMatchAndNothingElse) {
  const ScratchFolder folder;
  const std::string floor = "v -30 0 -30\nv 30 0 -30\nv 30 0 30\nv -30 0 30\nf 1 2 3 4\n";
  const auto fingerprint = [&](const std::string& name, const std::string& obj, const std::string& change,
                               CollisionBackend backend = {}) {
    return fingerprint_of(
        *load("duel", {"arena={level: {file: " + folder.write(name, obj).string() + "}}", change}).model(),
        backend);
  };
  const std::uint64_t base = fingerprint("a.obj", floor, "seed=1");
  EXPECT_EQ(fingerprint("elsewhere/b.obj", floor, "seed=2"), base);
  EXPECT_EQ(fingerprint("a.obj", floor, "expect=[{winner: red}]"), base);
  EXPECT_NE(fingerprint("a.obj", replaced(floor, "30", "31"), "seed=1"), base);
  EXPECT_NE(fingerprint("a.obj", floor, "characters.weaver.health=299"), base);
  EXPECT_NE(fingerprint("a.obj", floor, "seed=1", CollisionBackend::Bullet), base);
}

}  // namespace
}  // namespace infinity::test
