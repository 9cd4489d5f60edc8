#include <csignal>
#include <filesystem>
#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"

namespace infinity::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Matchups : public testing::Test {
 protected:
  Matchups() {
    shell.write("coin.yaml", coin_yaml);
    shell.write("mirror.yaml", mirror_yaml);
  }

  void wait_for_bytes(const std::string& name, std::uintmax_t size) const {
    Process::wait_until(
        [&] { return fs::exists(shell.path() / name) && fs::file_size(shell.path() / name) >= size; });
  }

  Shell shell;
  const std::string chance = "characters.gambler.stats.chance";
};

Words split(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

TEST_F(Matchups, EveryStudyHasTheSameBytesOn1And2And7Threads) {
  const std::vector<Words> studies{
      {"batch", "duel", "--matches", "30"},
      {"batch", "mirror.yaml", "--matches", "200", "--json"},
      {"batch", "mirror.yaml", "--matches", "200", "--swap-sides", "--out", "-"},
      {"batch", "coin.yaml", "--precision", "2%", "--out", "-"},
      {"matrix", "mirror.yaml", "--characters", "hero,grunt,dummy", "--matches", "10", "--json"},
      {"sweep", "coin.yaml", "--vary", chance + "=0:1:0.5", "--matches", "100", "--json"},
      {"balance", "coin.yaml", "--vary", chance + "=0:1", "--team", "red", "--matches", "100", "--json"},
  };
  for (const Words& study : studies) {
    const std::string expected = shell.output(study + Words{"--threads", "1"});
    for (const char* threads : {"2", "7"}) {
      const Outcome outcome = shell.run(study + Words{"--threads", threads, "--quiet"});
      EXPECT_EQ(outcome.out, expected) << study[0];
      EXPECT_EQ(outcome.err, "");
    }
  }
}

TEST_F(Matchups, EachRowIsTheMatchThatRunPlays) {
  const Words rows = lines_of(
      shell.output({"batch", "mirror.yaml", "--matches", "6", "--seed", "20", "--swap-sides", "--out", "-"}));
  ASSERT_EQ(rows.size(), 7U);
  EXPECT_THAT(rows[0], StartsWith("match,seed,swapped,winner,reason,ticks,hash,"));
  for (int match = 0; match < 6; ++match) {
    const std::string seed = std::to_string(20 + match / 2);
    const Json run(
        shell.output(Words{"run", "mirror.yaml", "--json", "--seed", seed} + Words(match % 2, "--swapped")));
    Words cells = split(rows[match + 1], ',');
    cells.resize(7);
    EXPECT_EQ(cells, (Words{std::to_string(match), seed, std::to_string(match % 2),
                            run["winner"].is_null() ? "" : run["winner"].text(), run["reason"].text(),
                            run["ticks"].dump(), run["hash"].text()}));
  }
}

TEST_F(Matchups, TheCommandOfAMatchWorthWatchingPlaysIt) {
  const Json batch(shell.output(
      {"batch", "mirror.yaml", "--matches", "50", "--swap-sides", "--set", "tick_rate=20", "--json"}));
  ASSERT_GE(batch["worth_watching"].items().size(), 3U);
  for (const Json& match : batch["worth_watching"].items()) {
    const Words command = split(match["command"].text(), ' ');
    const Json run(shell.output(Words(command.begin() + 1, command.end()) + Words{"--json"}));
    EXPECT_EQ(run["time"].number(), match["time"].number());
    EXPECT_EQ(run["winner"].dump(), match["winner"].dump());
  }
}

TEST_F(Matchups, ABatchKilledAtRandomMomentsAndResumedGivesTheUnbrokenFile) {
  const Words batch{"batch", "mirror.yaml", "--matches", "3000", "--swap-sides", "--json", "--out"};
  const std::string report = shell.output(batch + Words{"whole.csv"});
  const std::string whole = shell.read("whole.csv");
  RandomStreams random = random_streams(1, "kills");
  int killed = 0;
  for (int part = 0; part < 4; ++part) {
    Process process(shell.path(), batch + Words{"broken.csv", "--resume"});
    const double share = (part + draw_uniform(random, Purpose::Roll)) / 5;
    wait_for_bytes("broken.csv", static_cast<std::uintmax_t>(share * static_cast<double>(whole.size())));
    process.signal(SIGKILL);
    killed += process.wait().status == -SIGKILL ? 1 : 0;
  }
  EXPECT_GT(killed, 0);
  EXPECT_EQ(shell.output(batch + Words{"broken.csv", "--resume"}), report);
  EXPECT_TRUE(shell.read("broken.csv") == whole);
}

TEST_F(Matchups, ARefusedResumeLeavesTheFileAsItWas) {
  const Words batch{"batch", "coin.yaml", "--matches", "10", "--out", "r.csv", "--resume"};
  shell.output(batch);
  const std::string before = shell.read("r.csv");
  const Outcome outcome = shell.run(batch + Words{"--set", chance + "=0.4"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("another version of the scenario"));
  EXPECT_EQ(shell.read("r.csv"), before);
  EXPECT_THAT(shell.files(), testing::ElementsAre("coin.yaml", "mirror.yaml", "r.csv"));
}

TEST_F(Matchups, MergedShardsAreTheUnbrokenBatch) {
  const Words batch{"batch", "mirror.yaml", "--matches", "100", "--swap-sides"};
  for (const std::string number : {"1", "2", "3"})
    shell.output(batch + Words{"--shard", number + "/3", "--out", number + ".csv"});
  EXPECT_EQ(shell.output({"merge", "3.csv", "1.csv", "2.csv", "--out", "merged.csv"}),
            shell.output(batch + Words{"--out", "whole.csv"}));
  EXPECT_EQ(shell.read("merged.csv"), shell.read("whole.csv"));
  EXPECT_EQ(shell.output({"merge", "1.csv", "2.csv", "3.csv", "--json"}),
            shell.output(batch + Words{"--json"}));
  EXPECT_EQ(shell.run({"merge", "1.csv", "3.csv", "--out", "part.csv"}).status, 2);
  EXPECT_FALSE(fs::exists(shell.path() / "part.csv"));
  EXPECT_EQ(shell.run({"merge", "1.csv", "2.csv", "3.csv", "--out", "1.csv"}).status, 2);
}

TEST_F(Matchups, CtrlCPrintsTheResultsOfExactlyTheRowsKept) {
  Process process(shell.path(), {"batch", "mirror.yaml", "--matches", "1000000000", "--swap-sides", "--json",
                                 "--out", "r.csv"});
  wait_for_bytes("r.csv", 10'000);
  process.signal(SIGINT);
  const Outcome outcome = process.wait();
  EXPECT_EQ(outcome.status, 130);
  const Json report(outcome.out);
  EXPECT_TRUE(report["interrupted"].flag());
  EXPECT_EQ(report["matches"].number(), lines_of(shell.read("r.csv")).size() - 1);
  const Json same(shell.output(
      {"batch", "mirror.yaml", "--matches", report["matches"].dump(), "--swap-sides", "--json"}));
  EXPECT_EQ(report["hash"].text(), same["hash"].text());
}

TEST_F(Matchups, CtrlCDoesNotWaitForADayLongMatch) {
  const Words endless{"duel",  "--set",          "match={mode: endless, time_limit: 86400}",
                      "--set", "tick_rate=1000", "--json"};
  for (const Words& study : {Words{"batch"}, Words{"matrix", "--characters", "weaver,mystic"},
                             Words{"sweep", "--vary", "match.gravity=1,2"},
                             Words{"tune", "--characters", "weaver,mystic", "--vary", "match.gravity=1:2"},
                             Words{"balance", "--vary", "match.gravity=1:2", "--team", "red"}}) {
    Process process(shell.path(), study + endless);
    process.wait_until_playing();
    process.signal(SIGINT);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.status, 130) << study[0];
    EXPECT_THAT(Json(outcome.out).dump(),
                testing::AnyOf(HasSubstr(R"("interrupted":true)"), HasSubstr(R"(:"interrupted")")));
  }
}

TEST_F(Matchups, ProgressAppearsOnlyOnATerminal) {
  const Words batch{"batch", "mirror.yaml", "--matches", "1000000000", "--out", "r.csv"};
  for (const bool terminal : {true, false}) {
    fs::remove(shell.path() / "r.csv");
    Process process(shell.path(), batch, {.terminal = terminal});
    wait_for_bytes("r.csv", 2000);
    // The bar is drawn with the first row after a tenth of a second.
    std::this_thread::sleep_for(std::chrono::milliseconds(120));
    wait_for_bytes("r.csv", fs::file_size(shell.path() / "r.csv") + 2000);
    process.signal(SIGINT);
    const Outcome outcome = process.wait();
    EXPECT_EQ(testing::Value(outcome.out + outcome.err,
                             testing::ContainsRegex("\r.* of 1,000,000,000 matches, .*/s, .* left")),
              terminal);
  }
}

TEST_F(Matchups, AMillionMatchesTakeNoMoreMemoryThanTenThousand) {
#if defined(__SANITIZE_ADDRESS__)
  GTEST_SKIP() << "the sanitizer keeps freed memory";
#endif
  const auto peak = [&](const char* matches) {
    const Outcome outcome = shell.run(
        {"batch", "coin.yaml", "--matches", matches, "--threads", "2", "--out", "/dev/null", "--json"});
    EXPECT_EQ(Json(outcome.out)["matches"].dump(), matches);
    RecordProperty(std::string("kilobytes_") + matches, static_cast<int>(outcome.peak_kilobytes));
    return static_cast<double>(outcome.peak_kilobytes);
  };
  const double few = peak("10000");
  EXPECT_GT(few, 1000);
  EXPECT_LE(peak("1000000"), 1.2 * few);
}

TEST_F(Matchups, ASweepOfAStatThatNothingReadsSaysSo) {
  const Words sweep{"sweep", "coin.yaml", "--matches", "50", "--vary"};
  const std::string unused = "characters.gambler.stats.unused";
  EXPECT_THAT(shell.output(sweep + Words{unused + "=1:3:1"}), HasSubstr(unused + " had no effect"));
  EXPECT_THAT(shell.output(sweep + Words{chance + "=0.1,0.9"}), Not(HasSubstr("no effect")));

  const Json report(shell.output(sweep + Words{unused + "=1:3:1", "--json"}));
  const Json batch(shell.output({"batch", "coin.yaml", "--matches", "50", "--json"}));
  EXPECT_EQ(report["no_effect"][0].text(), unused);
  EXPECT_EQ(report["points"][2]["set"][unused].number(), 3);
  for (const Json& point : report["points"].items())
    for (const char* field : {"hash", "win_rate", "combatants"})
      EXPECT_EQ(point[field].dump(), batch[field].dump());
}

TEST_F(Matchups, BalanceTellsEachOutcomeInWordsAndInJson) {
  const std::vector<std::array<std::string, 3>> outcomes{
      {chance + "=0%:100%", "solved", "Use it with --set " + chance},
      {"characters.gambler.actions.shoot.damage=50:200", "jump", "jumps across 15.0% from 99.9"},
      {chance + "=0.5:1", "not_bracketed", "never reaches 15.0%"}};
  for (const auto& [range, status, words] : outcomes) {
    const Words command{"balance", "coin.yaml", "--team", "red", "--target", "15%", "--vary", range};
    EXPECT_THAT(shell.output(command), HasSubstr(words));
    const Json report(shell.output(command + Words{"--json"}));
    EXPECT_EQ(report["status"].text(), status);
    EXPECT_LE(report["low"].number(), report["value"].number());
    EXPECT_LE(report["value"].number(), report["high"].number());
    EXPECT_LE(report["win_rate"]["value"].number(), report["win_rate"]["high"].number());
  }
}

TEST_F(Matchups, AMistakeInAStudyIsNamedBeforeAnythingIsPlayed) {
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"matrix", "duel", "--characters", "weaver,mystc"}, "did you mean 'mystic'"},
      {{"matrix", "duel", "--characters", "weaver"}, "from 2"},
      {{"matrix", "duel", "--characters", "weaver,weaver"}, "twice"},
      {{"sweep", "duel", "--vary", "characters.weaver.helth=1,2"}, "did you mean 'health'"},
      {{"sweep", "duel", "--vary", "characters.weaver.health=100,-1"}, "health=-1:1:"},
      {{"sweep", "duel", "--vary", "seed=1,2"}, "--seed"},
      {{"balance", "duel", "--vary", "characters.weaver.health=1:9", "--team", "rde"}, "red"},
      {{"balance", "duel", "--vary", "characters.weaver.health=1:9", "--team", "red", "--target", "50"},
       "--target"},
      {{"merge", "coin.yaml"}, "not a results file"},
      {{"merge", "absent.csv"}, "absent.csv"},
  };
  for (const auto& [command, named] : mistakes) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(command);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(named));
  }
}

}  // namespace
}  // namespace infinity::test
