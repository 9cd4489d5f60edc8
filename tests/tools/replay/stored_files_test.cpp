// What must hold from one release and one machine to the next.

#include <gmock/gmock.h>

#include "infinity/version.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "tools/replay/difference.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A file as a release wrote it, of `busy_yaml` unless its test says otherwise. It never changes.
std::string stored_sample(const std::string& name) {
  return read_file(source_dir() / "tests/tools/replay/samples" / name);
}

// In its first tick, a host told `post` to turn to a yaw of 90.
TEST(Samples, ARecordingOfFormat1ShowsItsFight) {
  const Recording recording = read_recording(stored_sample("format1.rec"));
  EXPECT_EQ(recording.result.scenario, "busy");
  EXPECT_EQ(recording.result.reason, "time_limit");
  ASSERT_EQ(recording.frames.size(), 21);
  EXPECT_EQ(recording.frames[1].poses[1].yaw, 180 - 360 / 20);
  EXPECT_EQ(recording.frames[5].poses[1].health, 90);
  EXPECT_EQ(recording.frames[6].shots.size(), 2);
  EXPECT_THAT(to_text(Fight{.events = recording.events}.all(EventKind::Damage).at(0)),
              HasSubstr("4 damage who=post by=hero action=beam amount=10 health=90"));
  const Verdict verdict = verify(recording);
  EXPECT_EQ(recording.simulation_version, 1);
  EXPECT_EQ(verdict.simulated, simulation_version() == 1);
  EXPECT_FALSE(verdict.difference);
}

// It is cut into parts after ticks 0 and 10.
TEST(Samples, ARecordingOfFormat2ShowsItsFight) {
  const Recording recording = read_recording(stored_sample("format2.rec"));
  EXPECT_EQ(recording.result.reason, "time_limit");
  ASSERT_EQ(recording.frames.size(), 21);
  EXPECT_EQ(recording.frames[5].poses[1].health, 90);
  EXPECT_EQ(recording.frames[20].poses[1].health, 70);
  for (const int frame : {6, 10, 11}) {  // the shot flies 50 cm in each tick from tick 2
    const Vec3 at = recording.frames[frame].shots.at(0).to;
    EXPECT_NEAR(std::hypot(at.x, at.z - 0.85 * 176), 50 * (frame - 2), 0.1);
  }
  EXPECT_EQ(Fight{.events = recording.events}.ticks_of(EventKind::Damage),
            (std::vector<std::int64_t>{4, 11}));
  EXPECT_FALSE(verify(recording).difference);
}

TEST(Samples, ASnapshotOfFormat1PlaysOn) {
  const SnapshotResult read = read_snapshot(stored_sample("format1.snapshot"));
  ASSERT_EQ(read.error, "");
  Match resumed(read.snapshot->scenario());
  ASSERT_TRUE(resumed.restore(*read.snapshot));
  EXPECT_EQ(resumed.ticks(), 6);
  EXPECT_GT(resumed.result().combatants[0].at.z, 0);
  // The beam does not hit again, the shot in flight lands, and the reloaded gun fires.
  const MatchResult result = resumed.run();
  EXPECT_EQ(result.combatants[1].health, 100 - 10 - 20);
  EXPECT_EQ(result.combatants[0].shots, 3);
}

// A guard in a nested state has a shield of 50 and a poison that takes 6 each second. A thief behind it has
// just hit it for 20, in tick 30. It is `alert` while it remembers the thief, which is for a second.
TEST(Samples, ASnapshotWithKitsAndBeliefsPlaysOn) {
  const SnapshotResult read = read_snapshot(stored_sample("release2.snapshot"));
  ASSERT_EQ(read.error, "");
  Match resumed(read.snapshot->scenario());
  ASSERT_TRUE(resumed.restore(*read.snapshot));
  EXPECT_EQ(resumed.ticks(), 40);
  while (resumed.combatant(0).state == "alert" && !resumed.over()) resumed.step();
  EXPECT_EQ(resumed.ticks(), 31 + 60 + 2);
  // The match lasts 6.5 seconds.
  EXPECT_EQ(resumed.run().combatants[0].health, 100 + 50 - 20 - 6 * 6);
}

TEST(Samples, ResultsOfFormat1MergeUnchanged) {
  const fs::path sample = source_dir() / "tests/tools/results/results_format_1.csv";
  const Shell shell;
  const Outcome outcome = shell.run({"merge", sample, "--out", "all.csv", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(Json(outcome.out)["matches"].number(), 4);
  EXPECT_EQ(shell.read("all.csv"), read_file(sample));
  EXPECT_EQ(outcome.err.find("from simulation version 1") != std::string::npos, simulation_version() != 1);
}

TEST(Golden, TheStoredRecordingOfThisVersionIsSimulatedAgain) {
  const Recording recording = read_recording(read_file(source_dir() / "tests/tools/replay/current.rec"));
  ASSERT_EQ(recording.simulation_version, simulation_version()) << "run ./dev golden";
  ASSERT_FALSE(Fight{.events = recording.events}.all(EventKind::Damage).empty());
  const Verdict verdict = verify(recording);
  EXPECT_TRUE(verdict.simulated);
  EXPECT_FALSE(verdict.difference) << "if the fight is meant to change, run ./dev golden";
}

TEST(Golden, ThisBuildGivesTheHashesOfItsSimulationVersion) {
  const Outcome outcome =
      Shell().run({fs::read_symlink("/proc/self/exe").parent_path(), "--check"},
                  {.environment = {"PATH=/usr/bin:/bin"}, .program = source_dir() / ".ci/golden"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(read_file(source_dir() / "tests/tools/replay/golden.txt"),
              testing::StartsWith("simulation " + std::to_string(simulation_version()) + '\n'));
}

/// The real script in a checkout of release 4. Its build only copies the version, and its recordings hold the
/// built version and the file `fight`.
class GoldenScript : public testing::Test {
 protected:
  void SetUp() override {
    const auto script = [&](const std::string& name, const std::string& text) {
      fs::permissions(root.write(name, text), fs::perms::owner_all);
    };
    script(".ci/golden", read_file(source_dir() / ".ci/golden"));
    script("bin/cmake", "#!/bin/sh\ntr -dc 0-9 <" + version_file + " >built");
    script("bin/infinity_hashes", "#!/bin/sh\ncat hashes");
    script("bin/infinity",
           "#!/bin/bash\nif [[ $1 == run ]]; then cat built fight >${!#}; "
           "else cat built fight | cmp -s - $2; fi");
    root.write(version_file, "constexpr int simulation = 4;\n");
    root.write(released_file, "4\n");
    root.write(hashes_file, "simulation 4\nduel 1 9 aa\nchecksum 2106143789\n");
    root.write(recording_file, "4a");
    root.write("fight", "a");
  }

  int golden(const std::string& hashes, const Words& flags = {}) const {
    root.write("hashes", hashes);
    return root
        .run(Words{"bin"} + flags,
             {.environment = {"PATH=bin:/usr/bin:/bin"}, .program = root.path() / ".ci/golden"})
        .status;
  }

  void expect_version(const std::string& version, const std::string& fight = "a") const {
    EXPECT_THAT(root.read(version_file), HasSubstr("= " + version + ";"));
    EXPECT_THAT(root.read(hashes_file), testing::StartsWith("simulation " + version + "\n"));
    EXPECT_EQ(root.read(recording_file), version + fight);
  }

  const std::string version_file = "libinfinity/src/engine/core/version.cpp";
  const std::string released_file = "tests/determinism/released_simulation.txt";
  const std::string hashes_file = "tests/tools/replay/golden.txt";
  const std::string recording_file = "tests/tools/replay/current.rec";
  Shell root;
};

TEST_F(GoldenScript, RaisesTheVersionOnceInARelease) {
  ASSERT_EQ(golden("duel 1 9 bb"), 0);
  expect_version("5");
  root.write("fight", "c");
  ASSERT_EQ(golden("duel 1 9 cc"), 0);
  expect_version("5", "c");
  EXPECT_EQ(golden("duel 1 9 cc", {"--check"}), 0);
  root.write(released_file, "5\n");
  ASSERT_EQ(golden("duel 1 9 dd"), 0);
  expect_version("6", "c");
}

TEST_F(GoldenScript, ACheckOrAnAddedScenarioLeavesTheVersion) {
  EXPECT_EQ(golden("duel 1 9 aa", {"--check"}), 0);
  EXPECT_EQ(golden("duel 1 9 bb", {"--check"}), 1);
  EXPECT_EQ(golden("duel 1 9 aa\nnew 1 9 cc"), 0);
  expect_version("4");
}

TEST_F(GoldenScript, ARecordingThatNoLongerVerifiesIsAChangedFight) {
  root.write("fight", "b");
  ASSERT_EQ(golden("duel 1 9 aa"), 0);
  expect_version("5", "b");
}

TEST_F(GoldenScript, RefusesHashesOrAVersionEditedByHand) {
  root.write(version_file, "constexpr int simulation = 5;\n");
  EXPECT_EQ(golden("duel 1 9 aa"), 1);
  root.write(version_file, "constexpr int simulation = 4;\n");
  root.write(hashes_file, "simulation 4\nduel 1 9 dd\nchecksum 2106143789\n");
  EXPECT_EQ(golden("duel 1 9 dd", {"--check"}), 1);
  EXPECT_EQ(golden("duel 1 9 dd"), 1);
}

}  // namespace
}  // namespace infinity::test
