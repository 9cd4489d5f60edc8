#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/model/model.hpp"
#include "infinity/tune.hpp"
#include "support/files.hpp"
#include "support/packed_samples.hpp"

namespace infinity::test {
namespace {

class TunedFiles : public testing::Test {
 protected:
  /// `settings` go on in the table's map, and `more` after it.
  ScenarioSource source_of(std::string_view table, std::string_view settings = "",
                           std::string_view more = "") const {
    folder.write("t", table);
    constexpr std::string_view teams = "teams: {red: {members: [imp]}, blue: {members: [imp]}}";
    return {folder
                .write("s.yaml",
                       fmt::format("tables: [{{file: t, extends: grunt{}}}]\n{}\n{}", settings, more, teams))
                .string()};
  }

  static Dial change(const std::string& path, double value) { return {{"characters." + path}, -1, value}; }

  static std::string table_with(const ScenarioSource& source, const std::vector<Dial>& dials) {
    const StudyResult<TunedTable> table = tuned_table(source, dials);
    return table ? table->bytes : table.error;
  }

  static Stats stats_of(const ScenarioSource& source, std::string_view name) {
    const Scenario scenario = load_source(source).scenario.value();
    return std::ranges::find(scenario.model()->types, name, &CharacterType::name)->stats;
  }

  ScratchFolder folder;
};

TEST_F(TunedFiles, ATableKeepsEveryOtherByte) {
  const std::vector<Dial> dials{change("imp.health", 125), change("imp.move_speed", 112.5),
                                change("orc.move_speed", 300), change("orc.aim_error", 2.5)};
  EXPECT_EQ(
      table_with(source_of("\xEF\xBB\xBFMonsters\r\n\r\nName,Notes,Health,Move Speed (m/s),Aim error\r\n"
                           "imp,\"é, \"\"x\"\"\r\ny\", \"80\" ,4.50,1\r\norc,,090\r\n"),
                 dials),
      "\xEF\xBB\xBFMonsters\r\n\r\nName,Notes,Health,Move Speed (m/s),Aim error\r\n"
      "imp,\"é, \"\"x\"\"\r\ny\", \"125\" ,1.1250,1\r\norc,,090,3,2.5\r\n");
  EXPECT_EQ(table_with(source_of("Name;Notes;Health;Move Speed;Aim error\nimp;\xE9;80;4,5 m/s;1\norc;;9;;",
                                 ", encoding: cp1252"),
                       dials),
            "Name;Notes;Health;Move Speed;Aim error\nimp;\xE9;125;1,1250 m/s;1\norc;;9;300;2,5");
  EXPECT_EQ(
      table_with(
          source_of(
              R"([{"Name": "imp", "Health": 80, "MoveSpeed": "4m/s"}, {"Name": "orc", "MoveSpeed": 1}])"),
          dials),
      R"([{"Name": "imp", "Health": 125, "MoveSpeed": "1.1250m/s"}, {"Name": "orc", "MoveSpeed": 300}])");

  const auto utf16 = [](std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes.append({c, '\0'});
    return bytes;
  };
  EXPECT_EQ(table_with(source_of(utf16("Name\tHealth\r\norc\t9\r\nimp\t80\r\n")), {dials[0]}),
            utf16("Name\tHealth\r\norc\t9\r\nimp\t125\r\n"));
}

TEST_F(TunedFiles, AWorkbookKeepsItsFormulasAndMergedCells) {
  const std::string book = read_file(source_dir() / "tests/load/sheets/samples/xlsxwriter.xlsx");
  const TunedTable table =
      tuned_table(source_of(book),
                  {change("imp.health", 77), change("imp.move_speed", 100), change("오우거.health", 5)})
          .value.value();
  EXPECT_THAT(table.left_out, testing::ElementsAre(testing::HasSubstr("D4 is merged"),
                                                   testing::HasSubstr("C5 holds a formula")));
  EXPECT_EQ(stats_of(source_of(table.bytes), "imp").health, 77);
  EXPECT_EQ(stats_of(source_of(table.bytes), "imp").move_speed, 450);
  EXPECT_EQ(stats_of(source_of(table.bytes), "오우거").health, 900);

  const std::string sparse = workbook_of(R"(<sheetData>
    <row><c t="inlineStr"><is><t>Name</t></is></c><c t="inlineStr"><is><t>Health</t></is></c><c t="inlineStr"><is><t>Lead</t></is></c></row>
    <row><c t="inlineStr"><is><t>imp</t></is></c><c r="C2"><v>1</v></c></row></sheetData>)");
  EXPECT_EQ(stats_of(source_of(table_with(source_of(sparse), {change("imp.health", 77)})), "imp").health, 77);
}

TEST_F(TunedFiles, AnHeirThatIsToStayGetsItsOwnCell) {
  EXPECT_EQ(table_with(source_of("Name,Health,Extends\nimp,80,\norc,,imp\n"),
                       {change("imp.health", 50), {{"characters.orc.health"}, 80, 80}}),
            "Name,Health,Extends\nimp,50,\norc,80,imp\n");
}

TEST_F(TunedFiles, ACellThatTheScenarioReplacesIsLeftOut) {
  const std::string csv = "Name,Health\nimp,80\norc,90\n";
  const ScenarioSource source = source_of(csv, "", "characters: {imp: {health: 70}}");
  const TunedTable table =
      tuned_table(source, {change("imp.health", 50), change("orc.health", 60)}).value.value();
  EXPECT_EQ(table.bytes, "Name,Health\nimp,80\norc,60\n");
  EXPECT_THAT(table.left_out, testing::ElementsAre(testing::StartsWith("characters.imp.health")));
}

TEST_F(TunedFiles, AScenarioLoadsAsTheOverridesDo) {
  const std::vector<std::string> own{"match.time_limit=9", "teams.blue=null",
                                     "teams.green={members: [weaver]}"};
  const std::vector<Dial> dials{{{"characters.imp.move_speed", 1, 9, "m/s"}, 4, 5.5},
                                {{"brains.fighter.states.attack.do.2.press.every"}, 0.5, 0.4}};
  for (ScenarioSource source :
       {source_of("Name,Health\nimp,80\n"),
        ScenarioSource{"duel", {}, {{"characters.imp={extends: grunt}", "expect=[]"}}}}) {
    source.options.overrides.insert(source.options.overrides.end(), own.begin(), own.end());
    const std::filesystem::path out = folder.write("out/tuned.yaml", "");
    const std::string yaml = tuned_scenario(source, dials, out.parent_path().string()).value.value();
    EXPECT_EQ(yaml.starts_with("include: \"../s.yaml\"\n"), source.path != "duel") << yaml;
    const Scenario written = load_scenario(folder.write("out/tuned.yaml", yaml).string()).scenario.value();
    source.options.overrides.emplace_back("characters.imp.move_speed=550");
    source.options.overrides.emplace_back("brains.fighter.states.attack.do.2.press.every=0.4");
    EXPECT_EQ(written.model()->full_hash, load_source(source).scenario.value().model()->full_hash) << yaml;
  }
}

}  // namespace
}  // namespace infinity::test
