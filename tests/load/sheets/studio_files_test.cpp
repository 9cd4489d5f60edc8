// Tables as studios keep them: other layouts, units, formats and encodings.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "load/text/limits.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/packed_samples.hpp"

namespace infinity::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class StudioTables : public testing::Test {
 protected:
  /// The file's name does not tell its format. `settings` go on in the table's map, and `more` after it.
  LoadResult load(std::string_view bytes, std::string_view settings = "", std::string_view more = "") const {
    folder.write("t", bytes);
    const std::string yaml =
        fmt::format("tables: [{{file: t, extends: grunt{}}}]\n{}\n{}", settings, more, two_teams);
    return load_scenario(folder.write("s.yaml", yaml).string());
  }

  static std::string sample(std::string_view name) {
    return read_file(source_dir() / "tests/load/sheets/samples" / name);
  }

  void expect_like(const LoadResult& result, std::string_view csv, std::string_view settings = "") const {
    EXPECT_EQ(model_of(result)->resolved_yaml, model_of(load(csv, settings))->resolved_yaml);
  }

  void expect_fault(const LoadResult& result, const std::string& place, const std::string& message) const {
    expect_refused(result, (folder.path() / "t").generic_string() + ":" + place, message);
  }

  ScratchFolder folder;
};

using Units = StudioTables;
using IdleColumns = StudioTables;
using JsonTables = StudioTables;
using Workbooks = StudioTables;

TEST_F(StudioTables, NameChoosesTheColumnOfNames) {
  expect_like(load(sample("name_second.csv"), ", name: title, columns: {hp: health}"),
              "Name,health\nBone Lord,240\nOld Rattle,90\nBilly,120\n");
  expect_like(load("health,Unit Name\n5,a\n6,b\n11,Total\n", ", name: unit_name"), "Name,health\na,5\nb,6\n");
  EXPECT_THAT(report(load(sample("name_second.csv"))), HasSubstr("'name: title'"));
  EXPECT_THAT(report(load(sample("name_second.csv"), ", name: titel")), HasSubstr("did you mean 'title'?"));
}

TEST_F(StudioTables, IdsInTheFirstColumnAreQuestioned) {
  EXPECT_THAT(report(load(sample("id_first.csv"))),
              AllOf(HasSubstr("warning"), HasSubstr("'name: Character'")));
  EXPECT_THAT(report(load("Id,Icon,Display Name,health\ne_1,a.png,Imp,5\n")),
              HasSubstr("'name: Display Name'"));
  EXPECT_EQ(report(load("---,Mesh,health\n1,/Game/Imp,5\n2,/Game/Ogre,6\n")), "")
      << "nothing else could name them";
  const LoadResult named = load(sample("id_first.csv"), ", name: Character, columns: {ID: null}");
  EXPECT_EQ(report(named), "");
  EXPECT_EQ(character(*model_of(named), "grunt").stats.health, 500);
}

TEST_F(StudioTables, TypesAndContinuingRowsAreSkipped) {
  expect_like(load(sample("type_row.csv")), "Name,Hitpoints,SightRange\nlancer,690,5500\nimp,80,5000\n");
  expect_like(load("Key,Might,Tags\nFName,uint32,list<string>\na,3,x\n"), "Key,Might\na,3\n");
  expect_like(load("Name,Reach\narcher,long\n"), "Name,Reach\narcher,far\n");
  const LoadResult levels = load("Name,health\nString,int\na,1\n,2\n,3\nb,4\n");
  EXPECT_EQ(levels.diagnostics.size(), 1U);
  EXPECT_THAT(report(levels), AllOf(HasSubstr("t:4:1: warning: this row has no name"), HasSubstr("1 more")));
  expect_like(levels, "Name,health\na,1\nb,4\n");
}

TEST_F(StudioTables, ALegacyEncodingIsNamed) {
  const std::string korean = "Name,health\r\n\xBF\xC0\xBF\xEC\xB0\xC5,7\r\n";
  expect_fault(load(korean), "2:1", "'encoding: cp949'");
  expect_like(load(korean, ", encoding: cp949"), "Name,health\n오우거,7\n");
  // The second byte of this character is a backslash, and the converter holds back the last letter of Hebrew.
  expect_like(load("Name,health\n\x95\x5C,7\n", ", encoding: Shift_JIS"), "Name,health\n表,7\n");
  expect_like(load("health,Name\n7,\xE0\xE1", ", encoding: cp1255, name: Name"), "Name,health\nאב,7\n");
  expect_fault(load(korean, ", encoding: ascii"), "2:1", "this is not 'ascii'");
  EXPECT_THAT(report(load(korean, ", encoding: korean2")), HasSubstr("unknown encoding 'korean2'"));
}

TEST_F(Units, MetresApplyToBareLengthsAndSpeedsOnly) {
  EXPECT_THAT(report(load(sample("metres.csv"))),
              AllOf(HasSubstr("t:2:8: warning"), HasSubstr("'units: m'")));
  EXPECT_EQ(report(load(sample("metres.csv"), ", units: cm")), "");
  const LoadResult metres = load(sample("metres.csv"), ", units: m");
  EXPECT_EQ(report(metres), "");
  expect_like(metres, "Name,health,move_speed,attack_range\nimp,80,350,200\n");
  expect_like(load("Name,Reach,braking,radius (cm),knockback,attack_delay\na,1.1,20,40,50cm,2\n",
                   ", units: m, columns: {Reach: actions.strike.range}"),
              "Name,actions.strike.range,braking,radius,knockback,attack_delay\na,110,2000,40,50,2\n");
}

TEST_F(Units, ARowUnderTheHeaderMayGiveThem) {
  expect_like(
      load("Name,health,move_speed,attack_delay\n,points,m/s,(ms)\nstring,int,float,int\na,5,3.5,700\n"),
      "Name,health,move_speed,attack_delay\na,5,350,0.7\n");
  expect_fault(load("Name,radius,attack_range\n,cm,ft\na,40,60\n"), "2:5", "unknown unit 'ft'");
}

TEST_F(Units, AWholeColumnOfImplausibleValuesIsQuestioned) {
  EXPECT_THAT(report(load("Name,move_speed\na,450\n", ", units: m")), HasSubstr("take away its 'units: m'"));
  EXPECT_THAT(report(load("Name,attack_delay\na,1500\nb,0\n")), HasSubstr("'(ms)'"));
  EXPECT_EQ(report(load("Name,move_speed\nsnail,3\nimp,450\n")), "");
  EXPECT_EQ(report(load("Name,move_speed\nsnail,3cm/s\n")), "");
}

TEST_F(IdleColumns, EachIsNamedOnceWithItsLikelyMapping) {
  const std::string_view csv = "Name,MaxHealth,damage,Gold,Loot,Notes\na,5,6,7,8,x\nb,5,6,7,8,y\n";
  const LoadResult result = load(csv);
  EXPECT_EQ(result.diagnostics.size(), 3U);
  EXPECT_THAT(report(result),
              AllOf(HasSubstr("t:1:6: warning: the column 'MaxHealth' changes nothing"),
                    HasSubstr("'columns: {MaxHealth: health}'"),
                    HasSubstr("'columns: {damage: actions.strike.damage}'"),
                    HasSubstr("columns 'Gold', 'Loot' change nothing"), Not(HasSubstr("Notes"))));
  EXPECT_EQ(report(load(csv, ", columns: {MaxHealth: health, damage: null, Gold: stats.gold, Loot: null}")),
            "");
  EXPECT_THAT(report(load("Name,HP,radius\na,80 pts,40\n")), HasSubstr("HP: health"));
  EXPECT_THAT(report(load("Name,health,HP\na,1,2\n")), Not(HasSubstr("HP: health")));
}

TEST_F(IdleColumns, OneThatAGuardReadsIsNotIdle) {
  const LoadResult result = load("Name,brain,Panic Range,rest\na,shy,400,1\n", "", R"(brains:
  shy: {states: {go: {transitions: [{to: rest, when: [distance < 2 * Panic_Range, since.rest > 1]}]}, rest: {}}})");
  EXPECT_EQ(result.diagnostics.size(), 1U);
  EXPECT_THAT(report(result), HasSubstr("the column 'rest' changes nothing"));
}

constexpr std::string_view unreal_json = R"([
	{"Health": 80, "Name": "imp", "Rate": 1.0499999523162842, "Boss": false, "Drops": [{"Id": 1}, [2]],
	 "Combat": {"Melee": {"Damage": 1.234}, "Icon": "None"}},
	{"Name": "\uC624\uC6B0\uAC70", "Health": null, "Rate": 2, "Boss": true, "Drops": [],
	 "Combat": {"Melee": {"Damage": 40}, "Icon": "a"}}
])";

TEST_F(JsonTables, LoadLikeUnrealsCsv) {
  expect_like(load(sample("datatable.json")), "Name,health,move_speed\nimp,100,450\nogre,900,350\n");
  const std::string_view csv =
      "---,Health,Rate,Boss,Drops,Combat\nimp,80,1.050000,False,\"((Id=1))\",\"(Icon=None)\"\n"
      "오우거,,2.000000,True,,\"(Icon=a)\"\n";
  expect_like(load(unreal_json), csv);
  std::string wide = "\xFF\xFE";
  for (const char c : unreal_json) wide += {c, '\0'};
  expect_like(load(wide), csv);
}

TEST_F(JsonTables, AMemberOfAStructCanBeMapped) {
  EXPECT_THAT(report(load(unreal_json)), HasSubstr("{Combat.Melee.Damage: actions.strike.damage}"));
  EXPECT_THAT(report(load(unreal_json, ", columns: {Combat: null}")), Not(HasSubstr("Combat")));
  const auto model =
      model_of(load(unreal_json, ", decimal: comma, columns: {Combat.Melee.Damage: actions.strike.damage}"));
  EXPECT_EQ(action(character(*model, "imp"), "strike").damage, 1.234) << "a stored number has one meaning";
}

TEST_F(JsonTables, FaultsAreLocated) {
  expect_fault(load("[{\"Name\": \"a\", \"radius\": 40},\n {\"lead\":0,\"radius\": 0, \"Name\": \"b\"}]"),
               "2:22", "'radius' must be from 1");
  expect_fault(load(R"([{"Name": "a", "health": [1]}])"), "1:26", "must be a number");
  expect_fault(load(R"([{"Name": "a", "x": 1, "x": 2}])"), "1:24", "has 'x' twice");
  expect_fault(load(R"([{"Name": "a"}, 5])"), "1:17", "an object for each row");
  expect_fault(load(R"([{"Name": "a"},])"), "1:16", "not valid JSON");
  EXPECT_THAT(report(load("[" + repeated(R"({"a":)", 100'000))), HasSubstr("nesting limit"));
}

TEST_F(Workbooks, FromTwoWritersLoadLikeTheirCsv) {
  for (const std::string_view name : {"xlsxwriter.xlsx", "openpyxl.xlsx"}) {
    const LoadResult result = load(sample(name));
    EXPECT_EQ(result.diagnostics.size(), 1U) << report(result);  // that nothing reads Boss
    expect_like(result, "Name,health,move_speed,lead,Boss\nimp,1.234,450,0.25,0\n오우거,900,450,0.5,1\n");
  }
}

TEST_F(Workbooks, SheetChoosesOneEvenIfItIsHidden) {
  expect_like(load(sample("xlsxwriter.xlsx"), ", sheet: old"), "Name,health\nimp,1\n");
  EXPECT_THAT(report(load(sample("xlsxwriter.xlsx"), ", sheet: Monsters")), HasSubstr("'Monsters & co'"));
  EXPECT_THAT(report(load("Name,health\n", ", sheet: A")), HasSubstr("'sheet' is for workbooks"));
}

TEST_F(Workbooks, ACellWithoutANumberIsRefusedAtItsRowAndColumn) {
  const std::string book = sample("openpyxl.xlsx");
  expect_fault(load(book, ", sheet: Formula"), "2:2", "'=450*2' has no stored value");
  expect_fault(load(book, ", sheet: Error"), "2:2", "'#REF!'");
  expect_fault(load(book, ", sheet: Date"), "2:2", "a date");
}

constexpr std::string_view header_row =
    R"(<row><c t="inlineStr"><is><t>Name</t></is></c><c t="str"><v>health</v></c></row>)";

TEST_F(Workbooks, ReadInlineStringsEscapesAndCellsWithoutAnAddress) {
  const LoadResult result = load(workbook_of(
      fmt::format(R"(<sheetData>{}<x:row><x:c t="s"><x:v>0</x:v></x:c><x:c><x:v>1.5E+2</x:v></x:c></x:row>
        <row r="3"><c r="B3"><v>7</v></c></row></sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>)",
                  header_row),
      "<si><r><t>big</t></r><r><t> </t></r><r><t>_x0069_mp</t></r><rPh><t>guide</t></rPh></si>"));
  EXPECT_THAT(report(result), HasSubstr("t:3:2: warning: this row has no name"));
  expect_like(result, "Name,health\nbig imp,150\n");
}

TEST_F(Workbooks, DamageAndExcessAreRefused) {
  const auto with_row = [](std::string_view cells) {
    return workbook_of(fmt::format("<sheetData>{}<row>{}</row></sheetData>", header_row, cells));
  };
  for (const std::string_view cell :
       {R"(<c t="s"><v>0</v></c>)", R"(<c r="XFE2"><v>1</v></c>)", "<c><v>x</v></c>", "<c>"})
    expect_fault(load(with_row(cell)), "1:1", "damaged");
  const std::string whole = with_row("");
  expect_fault(load(whole.substr(0, whole.size() - 30)), "1:1", "damaged");
  expect_fault(load(zipped({{"content.xml", "<a/>"}})), "1:1", "no .xlsx workbook");
  std::string bomb = with_row(std::string(max_workbook_bytes, ' '));
  expect_fault(load(bomb), "1:1", "limit of 64 MB");
  // The size stands 22 bytes before the name in the zip's directory.
  bomb.replace(bomb.rfind("sheet.xml") - 22, 4, packed<std::uint32_t>({100}));
  expect_fault(load(bomb), "1:1", "stated size");
}

}  // namespace
}  // namespace infinity::test
