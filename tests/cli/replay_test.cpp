#include <gmock/gmock.h>
#include <sys/resource.h>

#include "support/json.hpp"
#include "support/program.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// A folder with busy.yaml, and a recording of it as a.rec.
struct Recorded : Shell {
  Recorded() {
    write("busy.yaml", busy_yaml);
    shown = output({"run", "busy.yaml", "--record", "a.rec"});
  }

  std::string shown;
};

TEST(Replay, ShowsWhatRunShowedWithoutTheScenariosFiles) {
  const Shell shell;
  shell.write("mine.yaml", shell.output({"show", "coop"}));
  const std::string shown = shell.output(
      {"run", "mine.yaml", "--seed", "7", "--swapped", "--record", "a.rec", "--events", "run.jsonl"});
  std::filesystem::remove(shell.path() / "mine.yaml");
  EXPECT_THAT(shell.output({"replay", "a.rec", "--events", "replay.jsonl"}),
              StartsWith(shown + "\nVerified"));
  EXPECT_EQ(shell.read("replay.jsonl"), shell.read("run.jsonl"));
  const Json json(shell.output({"replay", "a.rec", "--json"}));
  EXPECT_TRUE(json["same"].flag());
  EXPECT_TRUE(json["verified"].flag());
  EXPECT_EQ(json["hash"].text(),
            Json(shell.output({"run", "coop", "--seed", "7", "--swapped", "--json"}))["hash"].text());
  EXPECT_EQ(shell.run({"replay", "a.rec", "--seed", "8"}).status, 2);
  EXPECT_EQ(shell.run({"replay", "a.rec", "--events", "a.rec"}).status, 2);
}

StoredScenario& edit_scenario(Recording& recording) {
  const auto copy = std::make_shared<StoredScenario>(*recording.scenario);
  recording.scenario = copy;
  return *copy;
}

TEST(Replay, NamesTheFirstDifference) {
  const Recorded shell;
  Recording recording = read_recording(shell.read("a.rec"));
  std::string& yaml = edit_scenario(recording).yaml;
  yaml.replace(yaml.find("damage: 10"), 10, "damage: 11");
  shell.write("b.rec", write_recording(recording));
  const Outcome text = shell.run({"replay", "b.rec"});
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.out, HasSubstr("tick 4 (0.20 s), in health of post.\n  recorded  90\n  now       89\n"));
  const Json json(shell.run({"replay", "b.rec", "--json"}).out);
  EXPECT_FALSE(json["same"].flag());
  EXPECT_EQ(json["first_difference"]["tick"].number(), 4);
  EXPECT_EQ(json["first_difference"]["who"].text(), "post");
  EXPECT_EQ(json["first_difference"]["field"].text(), "health");
}

TEST(Replay, OfAnotherSimulationShowsTheFightAsRecordedEvenIfItsScenarioNoLongerLoads) {
  const Recorded shell;
  Recording recording = read_recording(shell.read("a.rec"));
  edit_scenario(recording).yaml = "squads: gone";
  shell.write("broken.rec", write_recording(recording));
  EXPECT_EQ(shell.run({"replay", "broken.rec"}).status, 2);
  recording.simulation_version = 0;
  shell.write("old.rec", write_recording(recording));
  const std::string text = shell.output({"replay", "old.rec"});
  EXPECT_THAT(text, StartsWith(shell.shown));
  EXPECT_THAT(text, HasSubstr("cannot be reproduced"));
  EXPECT_FALSE(Json(shell.output({"replay", "old.rec", "--json"}))["verified"].flag());
  EXPECT_EQ(shell.run({"diff", "old.rec", "a.rec"}).status, 0);
}

TEST(Replay, RefusesWhatIsNoWholeRecording) {
  const Recorded shell;
  const std::string bytes = shell.read("a.rec");
  shell.write("empty.rec", "");
  shell.write("cut.rec", bytes.substr(0, bytes.size() - 1));
  shell.write("head.rec", 'x' + bytes.substr(1));
  shell.write("tail.rec", bytes.substr(0, bytes.size() - 1) + static_cast<char>(~bytes.back()));
  for (const std::string file :
       {"empty.rec", "cut.rec", "head.rec", "tail.rec", "busy.yaml", "absent.rec", "."}) {
    for (const Words& command : {Words{"replay", file}, Words{"diff", "a.rec", file}}) {
      const Outcome outcome = shell.run(command);
      EXPECT_EQ(outcome.status, 2) << file;
      EXPECT_THAT(outcome.err, HasSubstr("cannot read " + file + ": "));
      EXPECT_EQ(outcome.out, "");
    }
  }
}

TEST(Record, ADiskThatFillsLeavesTheOldFile) {
  const Recorded shell;
  const std::string old = shell.read("a.rec");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  Process process(shell.path(), {"run", "duel", "--record", "a.rec"});
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(process.wait().status, 3);
  EXPECT_EQ(shell.read("a.rec"), old);
  EXPECT_THAT(shell.files(), ElementsAre("a.rec", "busy.yaml"));
  EXPECT_EQ(shell.run({"run", "busy.yaml", "--record", "/dev/full"}).status, 3);
}

TEST(DiffOfRecordings, IsStatus1AtTheFirstDifference) {
  const Recorded shell;
  EXPECT_EQ(shell.output({"run", "busy.yaml", "--record", "-"}), shell.read("a.rec"));
  EXPECT_TRUE(Json(shell.output({"diff", "a.rec", "a.rec", "--json"}))["same"].flag());
  shell.output({"run", "busy.yaml", "--record", "b.rec", "--set", "match.gravity=900"});
  const Outcome outcome = shell.run({"diff", "a.rec", "b.rec"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("tick 4 (0.20 s), in body.position of hero"));
  EXPECT_EQ(Json(shell.run({"diff", "a.rec", "b.rec", "--json"}).out)["first_difference"]["who"].text(),
            "hero");
}

TEST(CheckRollback, PassesAndChangesNothing) {
  const Shell shell;
  const Outcome outcome = shell.run({"run", "coop", "--check-rollback"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("every rollback"));
  EXPECT_EQ(outcome.out, shell.output({"run", "coop"}));
}

}  // namespace
}  // namespace infinity::test
