#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/json.hpp"
#include "support/program.hpp"

namespace infinity::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const Words day_long_match{"run",   "duel",          "--set", "match={mode: endless, time_limit: 86400}",
                           "--set", "tick_rate=1000"};

Words commands_in_help(const Shell& shell) {
  const std::string help = shell.output({"--help"});
  Words commands;
  for (const std::string& line : lines_of(help.substr(help.find("Commands:\n") + 10))) {
    if (line.empty()) break;
    commands.push_back(line.substr(2, line.find(' ', 2) - 2));
  }
  return commands;
}

TEST(Usage, EveryCommandHasAnExampleAndAPlaceInTheManual) {
  const Shell shell;
  const Words commands = commands_in_help(shell);
  ASSERT_THAT(commands,
              testing::IsSupersetOf({"run", "batch", "bench", "probe", "validate", "show", "list", "new"}));
  const std::string manual = read_file(source_dir() / "docs/command-line.md");
  for (const std::string& command : commands) {
    EXPECT_THAT(shell.output({command, "--help"}),
                testing::ContainsRegex("Examples?:\n  infinity " + command));
    EXPECT_THAT(manual, HasSubstr("`" + command));
  }
}

TEST(Usage, TheVersionNamesTheSimulation) {
  EXPECT_THAT(Shell().output({"--version"}),
              testing::MatchesRegex("infinity [0-9.]+ \\(simulation [0-9]+\\)\n"));
}

TEST(Usage, AMistakeGetsStatus2AndAMessageThatNamesIt) {
  const Shell shell;
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{}, "command"},
      {{"rnu", "duel"}, "rnu"},
      {{"run"}, "SCENARIO"},
      {{"run", "duel", "extra"}, "extra"},
      {{"run", "no-such"}, "no-such"},
      {{"run", "duel", "--sede", "1"}, "--sede"},
      {{"run", "duel", "--seed", "-1"}, "--seed"},
      {{"run", "duel", "--seed", "18446744073709551616"}, "--seed"},
      {{"run", "duel", "--seed", "1.5"}, "--seed"},
      {{"run", "duel", "--seed", ""}, "--seed"},
      {{"run", "duel", "--threads", "-2"}, "--threads"},
      {{"run", "duel", "--collision", "physx"}, "physx"},
      {{"run", "duel", "--set", "characters.weaver.helth=1"}, "health"},
      {{"run", "duel", "--events", "--json"}, "--events"},
      {{"batch", "duel", "--matches", "0"}, "--matches"},
      {{"batch", "duel", "--matches", "-5"}, "--matches"},
      {{"batch", "duel", "--matches", "99999999999999999999"}, "--matches"},
      {{"batch", "duel", "--seed", "18446744073709551615", "--matches", "2"}, "largest seed"},
      {{"batch", "duel", "--matches", "3", "--swap-sides"}, "even"},
      {{"batch", "duel", "--precision", "1"}, "1%"},
      {{"batch", "duel", "--precision", "0"}, "--precision"},
      {{"batch", "duel", "--precision", "nan"}, "--precision"},
      {{"batch", "duel", "--shard", "0/2"}, "--shard"},
      {{"batch", "duel", "--shard", "3/2"}, "--shard"},
      {{"batch", "duel", "--shard", "1/2", "--precision", "5%"}, "shard"},
      {{"batch", "duel", "--resume"}, "--out"},
      {{"bench", "--seconds", "-1"}, "--seconds"},
      {{"bench", "--seconds", "inf"}, "--seconds"},
      {{"bench", "--max-slowdown", "5%"}, "--against"},
      {{"bench", "--against", "duel", "--max-slowdown", "-5%"}, "--max-slowdown"},
      {{"bench", "--against", "duel", "--matches", "5"}, "--matches"},
      {{"bench", "--against", "duel", "--threads", "2"}, "--threads"},
      {{"probe", "duel"}, "--ray"},
  };
  for (const auto& [command, named] : mistakes) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(command);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(named));
  }
  EXPECT_THAT(shell.files(), IsEmpty());
}

TEST(Usage, FlagsMayComeBeforeTheScenarioOrTheCommand) {
  const Shell shell;
  const std::string expected =
      shell.output({"run", "duel", "--seed", "10", "--set", "tick_rate=30", "--json"});
  EXPECT_EQ(shell.output({"run", "--set", "tick_rate=30", "duel", "--seed=010", "--json"}), expected);
  EXPECT_EQ(shell.output({"--json", "--seed", "10", "run", "duel", "--set=tick_rate=30"}), expected);
}

TEST(Validate, AWrongScenarioGetsStatus2AndItsPlace) {
  const Shell shell;
  shell.write("bad.yaml", "teams:\n  red:\n    members: [ironclda]\n");
  for (const char* command : {"run", "batch", "validate", "show", "bench"}) {
    const Outcome outcome = shell.run({command, "bad.yaml", "--quiet"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, StartsWith("bad.yaml:3:15: "));
  }
}

TEST(Validate, ChecksEveryFileUnderAFolderAndAcceptsOneForIncluding) {
  const Shell shell;
  shell.write("all/b/roster.yml", "characters: {tank: {health: 900}}");
  shell.write("all/notes.txt", "{");
  shell.write("all/.hidden/x.yaml", "{");
  EXPECT_EQ(shell.output({"validate", "all", "duel"}), "all/b/roster.yml: ok\nduel: ok\n");

  shell.write("all/a.yaml", "tick_rate: 5");
  const Outcome outcome = shell.run({"validate", "all", "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(Json(outcome.out)["files"][0]["diagnostics"][0]["column"].number(), 12);
  EXPECT_TRUE(Json(outcome.out)["files"][1]["valid"].flag());

  fs::create_directory(shell.path() / "empty");
  EXPECT_EQ(shell.run({"validate", "empty"}).status, 2);
}

TEST(Show, WhatItPrintsPlaysTheSameMatch) {
  const Shell shell;
  const Words flags{"--set", "characters.ironclad.health=250", "--seed", "9"};
  const std::string expected = shell.output(Words{"run", "duel", "--json"} + flags);
  shell.write("shown.yaml", shell.output(Words{"show", "duel"} + flags));
  shell.write("shown.json", shell.output(Words{"show", "duel", "--json"} + flags));
  EXPECT_EQ(shell.output({"run", "shown.yaml", "--json"}), expected);
  EXPECT_EQ(shell.output({"run", "shown.json", "--json"}), expected);
}

TEST(List, NamesTheBuiltIns) {
  const std::string text = Shell().output({"list"});
  for (const char* name : {"showdown", "ironclad", "tactician"}) EXPECT_THAT(text, HasSubstr(name));
  EXPECT_NE(Json(Shell().output({"list", "--json"}))["brains"][0]["description"].text(), "");
}

TEST(New, WritesAScenarioThatPlaysAndNeverOverwrites) {
  const Shell shell;
  shell.output({"new", "arena"});
  EXPECT_EQ(Json(shell.output({"run", "arena.yaml", "--json"}))["scenario"].text(), "arena");
  shell.write("arena.yaml", "mine");
  EXPECT_EQ(shell.run({"new", "arena"}).status, 2);
  EXPECT_EQ(shell.run({"new", "arena.yaml"}).status, 2);
  EXPECT_EQ(shell.read("arena.yaml"), "mine");
  EXPECT_THAT(shell.files(), ElementsAre(".infinity.schema.json", "arena.yaml"));
}

TEST(Output, ADashIsStandardOutputAndNothingElseGoesThere) {
  const Shell shell;
  shell.output({"run", "duel", "--events", "events.jsonl"});
  EXPECT_EQ(shell.output({"run", "duel", "--events", "-"}), shell.read("events.jsonl"));
  EXPECT_EQ(shell.output({"run", "duel", "--events", "/dev/stdout"}), shell.read("events.jsonl"));
  EXPECT_EQ(shell.run({"run", "duel", "--events", "-", "--json"}).status, 2);
  EXPECT_EQ(shell.run({"run", "duel", "--events", "-", "--trace", "-"}).status, 2);
}

TEST(Output, GoesThroughLinksPipesAndTheNullDeviceWithoutReplacingThem) {
  const Shell shell;
  const std::string events = shell.output({"run", "duel", "--events", "-"});
  fs::permissions(shell.write("real", "old"), fs::perms(0640));
  fs::create_symlink("real", shell.path() / "link");
  fs::create_symlink("unborn", shell.path() / "dangling");
  for (const char* link : {"link", "dangling"}) {
    shell.output({"run", "duel", "--events", link});
    EXPECT_TRUE(fs::is_symlink(shell.path() / link));
    EXPECT_EQ(shell.read(link), events);
  }
  EXPECT_EQ(fs::status(shell.path() / "real").permissions(), fs::perms(0640));

  ASSERT_EQ(mkfifo((shell.path() / "pipe").c_str(), 0600), 0);
  Process writer(shell.path(), {"run", "duel", "--events", "pipe"});
  EXPECT_EQ(shell.read("pipe"), events);
  EXPECT_EQ(writer.wait().status, 0);
  EXPECT_TRUE(fs::is_fifo(shell.path() / "pipe"));

  EXPECT_EQ(
      shell.run({"run", "duel", "--events", "/dev/null", "--trace", "/dev/null"}, {.out_path = "/dev/null"})
          .status,
      0);
}

TEST(Output, AFailedWriteGetsStatus3AndLeavesTheOtherFilesAsTheyWere) {
  const Shell shell;
  shell.write("events", "old");
  for (const char* trace : {"/dev/full", "no/such/folder", ".", "events/below"}) {
    const Outcome outcome = shell.run({"run", "duel", "--events", "events", "--trace", trace});
    EXPECT_EQ(outcome.status, 3) << trace;
    EXPECT_THAT(outcome.err, HasSubstr(trace));
  }
  EXPECT_EQ(shell.read("events"), "old");
  EXPECT_THAT(shell.files(), ElementsAre("events"));
  EXPECT_EQ(shell.run({"batch", "duel", "--matches", "2", "--out", "/dev/full"}).status, 3);
  for (const Words& command : {Words{"run", "duel"}, Words{"list"}, Words{"--help"}, Words{"--version"}})
    EXPECT_EQ(shell.run(command, {.out_path = "/dev/full"}).status, 3);
}

TEST(Output, NeverOverwritesAnInputOrAnotherOutput) {
  const Shell shell;
  shell.write("roster.yaml", "characters: {tank: {health: 900}}");
  shell.write("floor.obj", "v -30 0 -30\nv 30 0 -30\nv 30 0 30\nv -30 0 30\nf 1 2 3 4\n");
  shell.write("fight.yaml",
              "include: [roster.yaml]\narena: {level: {file: floor.obj}}\nteams: {red: {members: [tank]}}");
  fs::create_symlink("fight.yaml", shell.path() / "link");
  for (const char* input : {"fight.yaml", "./fight.yaml", "link", "roster.yaml", "floor.obj"}) {
    const std::string before = shell.read(input);
    EXPECT_THAT(shell.run({"run", "fight.yaml", "--trace", input}).err, HasSubstr("would overwrite"));
    EXPECT_EQ(shell.run({"batch", "fight.yaml", "--matches", "1", "--out", input}).status, 2);
    EXPECT_EQ(shell.read(input), before);
  }
  EXPECT_EQ(shell.run({"run", "duel", "--events", "both", "--trace", "./both"}).status, 2);
  EXPECT_FALSE(fs::exists(shell.path() / "both"));
}

TEST(Interrupt, CtrlCGetsStatus130AndLeavesNoPartOfAFile) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const Shell shell;
    shell.write("trace.csv", "old");
    Process match(shell.path(), day_long_match + Words{"--trace", "trace.csv"});
    match.wait_until_playing();
    match.signal(signal);
    EXPECT_EQ(match.wait().status, signal == SIGINT ? 130 : -SIGTERM);
    EXPECT_THAT(shell.files(), ElementsAre("trace.csv"));
    EXPECT_EQ(shell.read("trace.csv"), "old");
  }
}

}  // namespace
}  // namespace infinity::test
