#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace infinity::test {
namespace {

struct Writer {
  Words command;
  Words flags;
  Words inputs;
};

const Words files_of_fight{"fight.yaml", "roster.yaml", "floor.obj", "stats.csv", "golden.jsonl"};
const Words two_matches{"fight.yaml", "--matches", "2"};

const std::vector<Writer> writers{
    {{"run", "fight.yaml"}, {"--events", "--trace", "--record", "--html"}, files_of_fight},
    {Words{"batch"} + two_matches, {"--out", "--html"}, files_of_fight},
    {Words{"diagnose"} + two_matches, {"--html", "--shrink"}, files_of_fight},
    {Words{"test"} + two_matches, {"--junit", "--shrink"}, files_of_fight},
    {Words{"ttk"} + two_matches, {"--csv", "--html"}, files_of_fight},
    {Words{"exploit", "--who", "red1", "--budget", "100"} + two_matches, {"--out", "--html"}, files_of_fight},
    {Words{"matrix", "--characters", "tank,grunt"} + two_matches, {"--html"}, files_of_fight},
    {Words{"sweep", "--vary", "characters.tank.health=9,10"} + two_matches, {"--html"}, files_of_fight},
    {Words{"balance", "--vary", "characters.tank.health=1:900", "--team", "red"} + two_matches,
     {"--html"},
     files_of_fight},
    {{"tune", "fight.yaml", "--characters", "imp,tank", "--vary", "characters.*.health=1:9", "--matches",
      "100"},
     {"--out", "--table", "--html"},
     files_of_fight},
    {{"replay", "fight.rec"}, {"--events", "--html"}, {"fight.rec"}},
    {{"merge", "rows.csv"}, {"--out"}, {"rows.csv"}},
};

const Words endless_batch{"batch", "fight.yaml", "--matches", "100000000", "--threads", "1"};

class LostData : public testing::Test {
 protected:
  void SetUp() override {
    shell.write("roster.yaml", "characters: {tank: {extends: ironclad}}");
    shell.write("stats.csv", "name,health\nimp,20\n");
    shell.write("floor.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
    shell.write("golden.jsonl", "{}\n");
    shell.write("fight.yaml", R"(
include: [roster.yaml]
tables: [{file: stats.csv, extends: grunt}]
arena: {level: {file: floor.obj}}
match: {time_limit: 5}
teams:
  red: {spawn: {at: [-200, 0], radius: 50}, members: [tank]}
  blue: {spawn: {at: [200, 0], radius: 50}, members: [grunt]}
expect: [{golden: golden.jsonl}]
)");
    shell.output({"run", "fight.yaml", "--record", "fight.rec"});
    shell.output(Words{"batch"} + two_matches + Words{"--out", "rows.csv"});
  }

  void expect_refusal(const Words& command, const std::string& input) const {
    SCOPED_TRACE(testing::PrintToString(command));
    const std::string before = shell.read(input);
    const Words files = shell.files();
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("would overwrite"));
    EXPECT_EQ(shell.read(input), before);
    EXPECT_EQ(shell.files(), files);
  }

  std::ptrdiff_t drafts() const {
    return std::ranges::count_if(shell.files(),
                                 [](const std::string& name) { return name.ends_with(".tmp"); });
  }

  void wait_for_rows(const std::string& name) const {
    Process::wait_until([&] {
      return std::filesystem::exists(shell.path() / name) && lines_of(shell.read(name)).size() > 2;
    });
  }

  Shell shell;
};

TEST_F(LostData, TheseTestsCoverEveryFlagThatTakesAFile) {
  std::map<std::string, std::set<std::string>> in_help;
  const std::string help = shell.output({"--help"});
  for (const std::string& entry : lines_of(help.substr(help.find("Commands:\n") + 10))) {
    if (entry.empty()) break;
    const std::string command = entry.substr(2, entry.find(' ', 2) - 2);
    for (const std::string& line : lines_of(shell.output({command, "--help"}))) {
      const std::size_t end = line.find(' ', 2);
      if (line.starts_with("  --") && line.find(" FILE") == end)
        in_help[command].insert(line.substr(2, end - 2));
    }
  }
  std::map<std::string, std::set<std::string>> covered;
  for (const Writer& writer : writers)
    covered[writer.command[0]].insert(writer.flags.begin(), writer.flags.end());
  covered["probe"] = {"--paths", "--rays"};  // it only reads these
  EXPECT_EQ(in_help, covered);
}

TEST_F(LostData, NoOutputOverwritesAnInputEvenThroughALink) {
  for (const std::string& input : files_of_fight + Words{"fight.rec", "rows.csv"}) {
    std::filesystem::create_symlink(input, shell.path() / ("soft-" + input));
    std::filesystem::create_hard_link(shell.path() / input, shell.path() / ("hard-" + input));
  }
  for (const Writer& writer : writers) {
    for (const std::string& input : writer.inputs) {
      for (const std::string& flag : writer.flags) expect_refusal(writer.command + Words{flag, input}, input);
      for (const std::string link : {"soft-", "hard-"})
        expect_refusal(writer.command + Words{writer.flags[0], link + input}, input);
    }
  }
}

TEST_F(LostData, AFileThatOnlyAVariantReadsIsAnInput) {
  shell.write("other.obj", shell.read("floor.obj"));
  expect_refusal(
      Words{"sweep", "--vary", "arena.level.file=floor.obj,other.obj", "--html", "other.obj"} + two_matches,
      "other.obj");
}

TEST_F(LostData, TheFilesOfAScenarioThatFailsToLoadAreInputs) {
  for (const std::string& input : files_of_fight)
    expect_refusal({"test", "fight.yaml", "--set", "characters.tank.helth=1", "--junit", input}, input);
}

TEST_F(LostData, UpdateRenewsAGoldenLogAndNothingElse) {
  shell.output(Words{"test", "--update"} + two_matches);
  EXPECT_EQ(shell.read("golden.jsonl"), shell.output({"run", "fight.yaml", "--events", "-"}));
  expect_refusal(Words{"test", "--update", "--set", "expect=[{golden: stats.csv}]"} + two_matches,
                 "stats.csv");
}

TEST_F(LostData, NoCommandWritesOverTheResultsOfARunningBatch) {
  Process first(shell.path(), endless_batch + Words{"--out", "busy.csv", "--html", "busy.html", "--json"});
  wait_for_rows("busy.csv");
  std::filesystem::create_symlink("busy.csv", shell.path() / "link.csv");
  for (const Writer& writer : writers) {
    for (const std::string path : {"busy.csv", "link.csv", "busy.html"}) {
      const Outcome second = shell.run(writer.command + Words{writer.flags[0], path});
      EXPECT_EQ(second.status, 3) << writer.command[0] << " " << path;
      EXPECT_THAT(second.err, testing::HasSubstr("another run is writing it"));
    }
  }
  EXPECT_EQ(shell.run(endless_batch + Words{"--out", "busy.csv", "--resume"}).status, 3);
  first.signal(SIGINT);
  const Outcome outcome = first.wait();
  EXPECT_EQ(outcome.status, 130);
  const std::string rows = std::to_string(lines_of(shell.read("busy.csv")).size() - 1);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("\"matches\": ?" + rows + ","));
  EXPECT_EQ(drafts(), 0);
}

TEST_F(LostData, OfTwoBatchesThatStartTogetherOneGoesOn) {
  const Words command = endless_batch + Words{"--out", "busy.csv"};
  Process first(shell.path(), command);
  Process second(shell.path(), command);
  // A signal that came before the refusal would be the cause of its status.
  Process::wait_until([&] { return first.has_ended() || second.has_ended(); });
  wait_for_rows("busy.csv");
  first.signal(SIGINT);
  second.signal(SIGINT);
  EXPECT_THAT((std::vector{first.wait().status, second.wait().status}),
              testing::UnorderedElementsAre(3, 130));
}

TEST_F(LostData, EveryCommandRemovesTheDraftsOfKilledRunsButNotOfRunningOnes) {
  const Process running(shell.path(), endless_batch + Words{"--html", "running.html"});
  Process::wait_until([&] { return drafts() == 1; });
  for (const Writer& writer : writers) {
    {
      const Process killed(shell.path(), endless_batch + Words{"--html", "killed.html"});
      Process::wait_until([&] { return drafts() == 2; });
    }
    shell.run(writer.command + Words{writer.flags[0], "out"});
    ASSERT_EQ(drafts(), 1) << writer.command[0];
  }
}

TEST_F(LostData, ADraftOfRelease1IsRemovedOnceItsProcessIsGone) {
  const std::string above_any_process = ".infinity-99999999-0.tmp";
  const Words kept{".infinity-1-0.tmp", ".infinity-notes.tmp"};
  for (const std::string& name : kept + Words{above_any_process}) shell.write(name, "");
  shell.output({"new", "arena"});
  EXPECT_THAT(shell.files(), testing::IsSupersetOf(kept));
  EXPECT_EQ(drafts(), 2);
}

}  // namespace
}  // namespace infinity::test
