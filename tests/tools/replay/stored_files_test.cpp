// What must hold from one release and one machine to the next.

#include <cstdlib>
#include <fstream>

#include <gmock/gmock.h>

#include "infinity/version.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "tools/replay/difference.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A file as a release wrote it, of `busy_yaml`. It never changes.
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
  EXPECT_EQ(verdict.simulated, recording.simulation_version == simulation_version());
  EXPECT_FALSE(verdict.difference);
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

int status_of(const std::string& command) {
  return WEXITSTATUS(std::system(command.c_str()));  // NOLINT(bugprone-command-processor)
}

std::string quoted(const fs::path& path) {
  return "'" + path.string() + "'";
}

TEST(Golden, ThisBuildGivesTheHashesOfItsSimulationVersion) {
  const fs::path hashes = fs::read_symlink("/proc/self/exe").parent_path() / "infinity_hashes";
  EXPECT_EQ(status_of(quoted(source_dir() / ".ci/golden") + ' ' + quoted(hashes) + " --check"), 0);
  EXPECT_THAT(read_file(source_dir() / "tests/tools/replay/golden.txt"),
              testing::StartsWith("simulation " + std::to_string(simulation_version()) + '\n'));
}

TEST(Golden, HashesCannotChangeWithoutTheVersion) {
  const ScratchFolder root;
  const auto script = [&](const std::string& name, const std::string& text) {
    const fs::path path = root.write(name, text);
    fs::permissions(path, fs::perms::owner_all);
    return quoted(path);
  };
  const std::string renew = script(".ci/golden", read_file(source_dir() / ".ci/golden"));
  const fs::path version =
      root.write("libinfinity/src/engine/core/version.cpp", "constexpr int simulation = 4;\n");
  const fs::path file =
      root.write("tests/tools/replay/golden.txt", "simulation 4\nduel 1 9 aa\nchecksum 2106143789\n");
  const auto golden = [&](const std::string& hashes, const std::string& flag = "") {
    return status_of(renew + ' ' + script("hashes", "#!/bin/sh\nprintf '" + hashes + "'") + ' ' + flag +
                     " >/dev/null 2>&1");
  };
  EXPECT_EQ(golden("duel 1 9 aa", "--check"), 0);
  EXPECT_EQ(golden("duel 1 9 bb", "--check"), 1);
  EXPECT_EQ(golden("duel 1 9 aa\\nnew 1 9 cc"), 0);
  EXPECT_THAT(read_file(version), HasSubstr("= 4;"));
  EXPECT_EQ(golden("duel 1 9 bb"), 0);
  EXPECT_THAT(read_file(version), HasSubstr("= 5;"));
  EXPECT_EQ(golden("duel 1 9 bb", "--check"), 0);

  std::string edited = read_file(file);
  root.write("tests/tools/replay/golden.txt", edited.replace(edited.find("bb"), 2, "dd"));
  EXPECT_EQ(golden("duel 1 9 dd", "--check"), 1);
  EXPECT_EQ(golden("duel 1 9 dd"), 1);
}

}  // namespace
}  // namespace infinity::test
