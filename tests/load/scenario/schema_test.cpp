#include <cstdlib>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "fuzz/fuzz_targets.hpp"
#include "infinity/authoring.hpp"
#include "infinity/match.hpp"
#include "load/scenario/validate.hpp"
#include "support/json.hpp"
#include "support/loading.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"

namespace infinity::test {
namespace {

namespace fs = std::filesystem;

/// Asks Python's jsonschema, as Debian packages it.
class Schema : public testing::Test {
 protected:
  void SetUp() override {
    if (!python("-c 'import jsonschema, yaml'"))
      GTEST_SKIP() << "python3-jsonschema or python3-yaml is absent";
    shell.write("schema.json", scenario_schema());
  }

  bool python(const std::string& arguments) const {
    // NOLINTNEXTLINE(bugprone-command-processor): the words are the test's own.
    return std::system(
               fmt::format("cd '{}' && /usr/bin/python3 {} > verdicts", shell.path().string(), arguments)
                   .c_str()) == 0;
  }

  Words verdicts_on_files(const std::string& files) const {
    EXPECT_TRUE(python(
        fmt::format("'{}' {}", (source_dir() / "tests/load/scenario/check_schema.py").string(), files)));
    return lines_of(shell.read("verdicts"));
  }

  Words verdicts(const Words& scenarios) const {
    std::string files;
    for (std::size_t i = 0; i < scenarios.size(); ++i)
      files += shell.write(fmt::format("{}.yaml", i), scenarios[i]).filename().string() + " ";
    return verdicts_on_files(files);
  }

  void expect_passed(const std::vector<fs::path>& folders) const {
    Words scenarios;
    for (const fs::path& folder : folders) {
      for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".yaml") scenarios.push_back(read_file(entry.path()));
      }
    }
    EXPECT_GE(scenarios.size(), 5U);
    EXPECT_EQ(verdicts(scenarios), Words(scenarios.size(), "ok"));
  }

  Shell shell;
};

TEST_F(Schema, PassesEveryShippedFile) {
  expect_passed({source_dir() / "scenarios", source_dir() / "libinfinity/builtins",
                 source_dir() / "tests/load/scenario"});
}

TEST_F(Schema, PassesTheSharedExamples) {
  SKIP_WITHOUT(shared_path("examples"));
  expect_passed({shared_path("examples")});
}

TEST_F(Schema, PassesResolvedScenariosAndPartsOfThem) {
  const Words scenarios{
      model_of(load_scenario("showdown"))->resolved_yaml,
      model_of(load_scenario("evasion"))->resolved_yaml,
      "characters: {dummy: null, weaver: {health: 1e3, eye_height: 90%}}",
      "characters: {weaver: {actions: {jump: null, fire: {range: 5 m, magazine: unlimited}}}}",
      "tables: [{file: a.csv, extends: grunt, decimal: comma, columns: {HP: health, Id: null}}]",
      "{arena: {floor: false, level: {file: a.map, cell: 2m}}, teams: {a: {spawn: anywhere}}}",
      "diagnose: {accept: [stall, {kind: stuck, brain: monster}]}"};
  EXPECT_EQ(verdicts(scenarios), Words(scenarios.size(), "ok"));
}

TEST_F(Schema, FailsWhatTheLoaderRefuses) {
  const Words wrong{"teems: {}",
                    "format: 2",
                    "tick_rate: 5",
                    "match: {mode: tag}",
                    "match: {time_limit: 5m}",
                    "arena: {floor: [1, 2, 3]}",
                    "arena: {boxes: [{size: [1, 1, 1]}]}",
                    "arena: {level: {file: a.obj, up: x}}",
                    "characters: {a: {helth: 1}}",
                    "characters: {a: {radius: 0}}",
                    "characters: {a: {health: lots}}",
                    "characters: {a: {actions: {b: {kind: laser}}}}",
                    "characters: {a: {actions: {b: {kind: jump, damage: 1}}}}",
                    "brains: {a: {states: {b: {do: [dance]}}}}",
                    "brains: {a: {states: {b: {do: {approach: {stpo: 1}}}}}}",
                    "brains: {a: {states: {b: {transitions: [{when: dead}]}}}}",
                    "tables: [{extends: grunt}]",
                    "teams: {a: {members: [{character: grunt, count: 1.5}]}}",
                    "teams: {a: {spawn: there}}",
                    "expect: [{happens: {event: explosion}}]",
                    "diagnose: {accept: [boredom]}"};
  const Words said = verdicts(wrong);
  ASSERT_EQ(said.size(), wrong.size());
  for (std::size_t i = 0; i < wrong.size(); ++i) {
    EXPECT_NE(said[i], "ok") << wrong[i];
    EXPECT_TRUE(has_errors(validate_scenario(shell.write("wrong.yaml", wrong[i]).string()).diagnostics))
        << wrong[i];
  }
}

/// The loader lists the keys of a map when it meets one that is like none of them.
TEST_F(Schema, KnowsEveryKeyThatTheLoaderLists) {
  Words scenarios;
  for (const std::string_view place :
       {"{@}", "match: {@}", "arena: {@}", "arena: {level: {@}}", "tables: [{@}]", "brains: {a: {@}}",
        "brains: {a: {states: {b: {@}}}}", "teams: {a: {@}}", "teams: {a: {spawn: {@}}}", "diagnose: {@}",
        "teams: {a: {members: [{character: grunt, script: [{@}]}]}}"}) {
    const auto with_key = [&](std::string_view key) {
      return std::string{place}.replace(place.find('@'), 1, fmt::format("{}: 0", key));
    };
    const std::string said = report(parse_scenario(with_key("qqqqqq"), "t.yaml"));
    constexpr std::string_view mark = "'qqqqqq'; expected one of ";
    ASSERT_NE(said.find(mark), std::string::npos) << said;
    std::string keys = lines_of(said.substr(said.find(mark) + mark.size())).front();
    std::erase(keys, ' ');
    std::replace(keys.begin(), keys.end(), ',', '\n');
    for (const std::string& key : lines_of(keys + '\n')) scenarios.push_back(with_key(key));
  }
  for (const std::string& verdict : verdicts(scenarios))
    EXPECT_EQ(verdict.find("Additional properties"), std::string::npos) << verdict;
}

TEST_F(Schema, TheEditorLineOfANewFileLeadsToIt) {
  fs::remove(shell.path() / "schema.json");
  fs::create_directory(shell.path() / "fights");
  shell.output({"new", "fights/arena"});
  EXPECT_EQ(shell.read("fights/.infinity.schema.json"), shell.output({"schema"}));
  shell.write("fights/wrong.yaml", shell.read("fights/arena.yaml") + "tick_rat: 30\n");
  const Words said = verdicts_on_files("fights/arena.yaml fights/wrong.yaml");
  EXPECT_EQ(said.at(0), "ok");
  EXPECT_NE(said.at(1).find("tick_rat"), std::string::npos);
  fs::remove(shell.path() / "fights/wrong.yaml");
  EXPECT_EQ(shell.output({"validate", "fights"}), "fights/arena.yaml: ok\n");
}

TEST(Validate, DescribesLevelsAndTablesAloneOrInAScenario) {
  const Shell shell;
  shell.write("a.obj", obj_sample);
  shell.write("t.csv", table_sample);
  shell.write("s.yaml", "{arena: {level: {file: a.obj}}, tables: [{file: t.csv}]}");
  const std::string level =
      "  level a.obj: 2 triangles, from [-1000, -1000, 0] to [1000, 1000, 0] cm\n    names: Floor.001\n";
  const std::string table =
      "  table t.csv: 2 characters\n    health -> health\n    Attack -> stats.Attack\n"
      "    Speed Bonus -> stats.Speed_Bonus\n    Notes is left out\n";
  EXPECT_EQ(
      shell.output({"validate", "a.obj", "t.csv", "s.yaml"}),
      "a.obj: ok\n" + level + "t.csv: ok, 2 warnings\n" + table + "s.yaml: ok, 2 warnings\n" + level + table);
  const Json said = Json(
      shell.output({"validate", "a.obj", "--json", "--set", "arena.level.scale=50"}))["files"][0]["level"];
  EXPECT_EQ(said["triangles"].number(), 2);
  EXPECT_EQ(said["max"][0].number(), 500);
  EXPECT_NE(shell.run({"run", "a.obj"}).err.find("this is a level"), std::string::npos);
}

TEST(Validate, TellsAJsonTableFromAScenario) {
  const Shell shell;
  shell.write("data/t.json", R"([{"Name": "imp", "Health": 5}])");
  shell.write("data/s.json", R"({"tables": [{"file": "t.json"}]})");
  const std::string table = ": ok\n  table data/t.json: 1 character\n    Health -> health\n";
  EXPECT_EQ(shell.output({"validate", "data"}), "data/s.json" + table + "data/t.json" + table);
  EXPECT_NE(shell.run({"run", "data/t.json"}).err.find("this is a table"), std::string::npos);
}

TEST(Commands, WarnOfAnIdleColumnOnceThoughTheyLoadItTwice) {
  const Shell shell;
  shell.write("t.csv", "Name,MaxHealth\nimp,5\n");
  shell.write("s.yaml", "tables: [{file: t.csv}]\n" + two_teams);
  const std::string said = shell.run({"diff", "s.yaml", "s.yaml", "--matches", "1"}).err;
  EXPECT_NE(said.find("changes nothing"), std::string::npos);
  EXPECT_EQ(said.find("changes nothing"), said.rfind("changes nothing"));
}

TEST(Validate, NamesARecordingOrASnapshotForWhatItIs) {
  const Shell shell;
  shell.output({"run", "duel", "--record", "a.rec"});
  shell.write("a.snap", write_snapshot(Match{Scenario{load_text(two_teams)}}.save()));
  EXPECT_NE(shell.run({"batch", "a.rec"}).err.find("this is a recording, not a scenario"), std::string::npos);
  EXPECT_NE(shell.run({"run", "a.snap"}).err.find("this is a snapshot, not a scenario"), std::string::npos);
}

TEST(Set, AddressesANameThatHoldsAnEqualsSignOrADot) {
  const std::string yaml = two_teams + "characters: {a: {health: 1}, a=b: {health: 2}, a.b: {health: 3}}";
  for (const auto& [path, name] : {std::pair{"characters.a=b.health", "a=b"},
                                   {"characters.\"a=b\".health", "a=b"},
                                   {"characters.a.b.health", "a.b"},
                                   {"characters['a.b'].health", "a.b"}}) {
    const auto model = load_text(yaml, {std::string{path} + "=9"});
    EXPECT_EQ(character(*model, name).stats.health, 9) << path;
    EXPECT_EQ(character(*model, "a").stats.health, 1) << path;
  }
  EXPECT_EQ(character(*load_text(yaml, {"characters.'x.y=z'={health: 4}"}), "x.y=z").stats.health, 4);
  EXPECT_EQ(load_text(yaml, {"name=a=b"})->name, "a=b");
}

TEST(FuzzTargets, AcceptTheirSeedsAndSurviveThemCutShort) {
  for (const FuzzTarget& target : fuzz_targets()) {
    const Words seeds = target.seeds();
    EXPECT_TRUE(std::any_of(seeds.begin(), seeds.end(), target.read)) << target.name;
    EXPECT_FALSE(target.read("\x01")) << target.name;
    for (const std::string& seed : seeds) target.read(seed.substr(0, seed.size() / 2));
  }
}

}  // namespace
}  // namespace infinity::test
