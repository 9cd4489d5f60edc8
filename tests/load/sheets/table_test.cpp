#include <fmt/format.h>
#include <gtest/gtest.h>

#include "infinity/match.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/samples.hpp"

namespace infinity::test {
namespace {

class Tables : public testing::Test {
 protected:
  /// `settings` go on in the table's map, and `more` after it.
  LoadResult load(std::string_view csv, std::string_view settings = "", std::string_view more = "",
                  std::vector<std::string> overrides = {}) const {
    folder.write("t.csv", csv);
    const std::string yaml =
        fmt::format("tables: [{{file: t.csv, extends: grunt{}}}]\n{}\n{}", settings, more, two_teams);
    return load_scenario(folder.write("s.yaml", yaml).string(), {std::move(overrides)});
  }

  double health(std::string_view csv, std::string_view settings = "") const {
    return character(*model_of(load(csv, settings)), "a").stats.health;
  }

  void expect_fault(std::string_view csv, const std::string& place, const std::string& message) const {
    SCOPED_TRACE(csv);
    expect_refused(load(csv), (folder.path() / "t.csv").generic_string() + ":" + place, message);
  }

  static constexpr std::string_view attack = ", columns: {Attack: actions.strike.damage}";
  ScratchFolder folder;
};

TEST_F(Tables, RowsAreTheCharactersThatOneWouldWrite) {
  const auto written = load_text(R"(characters:
  imp: {extends: grunt, health: 80, stats: {Speed_Bonus: 1.05}, actions: {strike: {damage: 12.5}}}
  오우거: {extends: grunt, health: 1500, stats: {Speed_Bonus: 0.5}, actions: {strike: {damage: 40}}}
)" + two_teams);
  for (const std::string_view csv : {
           table_sample,
           {"---,Health,Attack,Speed "
            "Bonus,Mesh\nimp,\"80.000000\",\"12.500000\",\"1.050000\",\"(X=1,Y=2)\"\n오우거,\"1500\",\"40\","
            "\"0.500000\",\"None\"\n"},
           {"Monsters, March;;;\n;;;\nName;health;Attack;Speed "
            "Bonus\nimp;80;12,5;1,05\n;;;\n오우거;1.500,0;40;0,5\n"},
           {"sep=;\n;Name;HEALTH;attack;Speed Bonus;\n;imp;80;12,5;1,050;\n;오우거;1\u00A0500;40;0,5;\n"},
           {"Version\t3\n\nName\thealth\tAttack\tSpeed Bonus\tNotes\nimp\t80\t12.5\t1.05\t\"two\nlines, "
            "1;2;3\"\n# big\n오우거\t1.5E+03\t40\t.5\t12\" tall"},
           {"Stats, v2\nName, health , Attack, Speed Bonus\nimp, 80, \"12,5\", \"1,05\"\nName, health , "
            "Attack, Speed Bonus\n오우거, 1500, 40, \"0,5\""},
       }) {
    const LoadResult result = load(csv, attack);
    EXPECT_EQ(result.diagnostics.size(), 1U) << csv;
    EXPECT_NE(report(result).find("'Speed Bonus' changes nothing"), std::string::npos) << csv;
    EXPECT_EQ(model_of(result)->fingerprint, written->fingerprint) << csv;
  }
}

TEST_F(Tables, ARealUnrealTableLoads) {
  const auto path = shared_path("data/tables/ABCharacterStatTable.csv");
  SKIP_WITHOUT(path);
  const auto model =
      model_of(load(read_file(path),
                    ", columns: {MaxHP: health, Attack: actions.strike.damage, MovementSpeed: move_speed}"));
  for (int level = 1; level <= 10; ++level) {
    const CharacterType& type = character(*model, fmt::format("CLVL{}", level));
    EXPECT_EQ(type.stats.health, 50 + 50 * level);
    EXPECT_EQ(action(type, "strike").damage, 40 * level);
    EXPECT_EQ(type.stats.attack_range, 40);
    EXPECT_EQ(type.stats.move_speed, 400);
  }
}

TEST_F(Tables, CharactersAndOverridesApplyOnTop) {
  const auto model = model_of(load("Name,HP,radius,lead\na,1,40,\ngrunt,7,,0.5\n", "",
                                   "characters: {a: {radius: 50}, b: {extends: a}}",
                                   {"characters.a.health=3", "tables.0.columns.HP=health"}));
  EXPECT_EQ(character(*model, "b").stats.health, 3);
  EXPECT_EQ(character(*model, "b").stats.radius, 50);
  EXPECT_EQ(character(*model, "b").stats.lead, 0.5) << "an empty cell inherits";
  EXPECT_EQ(character(*model, "giant").stats.health, 7) << "a row named like a built-in changes it";
}

TEST_F(Tables, HeadingsMayNameKeysPathsAndUnits) {
  const auto model =
      model_of(load("Name,extends,Brain,Move Speed "
                    "(m/s),actions.fire.damage,SightRange\na,weaver,tactician,4.5,7,unlimited\n"));
  const CharacterType& type = character(*model, "a");
  EXPECT_EQ(type.brain.name, "tactician");
  EXPECT_EQ(type.stats.move_speed, 450);
  EXPECT_EQ(action(type, "fire").damage, 7);
}

TEST_F(Tables, OtherColumnsBecomeStatsOrAreLeftOut) {
  const LoadResult result = load(
      "Name,Boss,Crit. %,Icon,Icon,Id\na,True,5,a.png,x,1\nb,FALSE,n/a,b.png,y,2\n", ", columns: {Id: null}");
  const std::string& resolved = model_of(result)->resolved_yaml;
  EXPECT_NE(resolved.find("stats: {Boss: 1, Crit: 5}"), std::string::npos) << resolved;
  EXPECT_NE(resolved.find("stats: {Boss: 0}"), std::string::npos);
  EXPECT_NE(report(result).find("t.csv:3:9: warning: 'n/a' is no number"), std::string::npos)
      << report(result);
}

TEST_F(Tables, WhatIsProbablyNoCharacterIsPointedOut) {
  const LoadResult summed = load("```csv\nName,max_slope\na,50\nb,60\nTotal,110\n```\n");
  EXPECT_EQ(model_of(summed)->fingerprint, model_of(load("Name,max_slope\na,50\nb,60\n"))->fingerprint);
  EXPECT_NE(report(summed).find("t.csv:5:1: warning: this last row is taken for a total"), std::string::npos);
  EXPECT_NE(report(load("health,Name\n80,imp\n")).find("named by the first column, which here is 'health'"),
            std::string::npos);
  EXPECT_NE(report(load("Name,health,radius\na,80")).find("only 2 of the header's 3 cells"),
            std::string::npos);
}

TEST_F(Tables, AnAmbiguousNumberIsExplainedAndNeverGuessed) {
  expect_fault("Name;health\na;1.234\n", "2:3",
               "'decimal: point' if it means 1.234, or 'decimal: comma' if it means 1234");
  expect_fault("Name;health\na;1,234\n", "2:3",
               "'decimal: point' if it means 1234, or 'decimal: comma' if it means 1.234");
  expect_fault("Name,health\na,\"1,234\"\n", "2:3", "ambiguous");
  expect_fault("Name;health\na;1.234\nb;0,5\n", "2:3", "ambiguous");
  expect_fault("Name;health\na;1,234\nb;0,5\nc;0.5\n", "2:3", "ambiguous");
  EXPECT_EQ(health("Name;health\na;1.234\n", ", decimal: comma"), 1234);
  EXPECT_EQ(health("Name;health\na;1.234\n", ", decimal: point"), 1.234);
  EXPECT_EQ(health("Name,health\na,1.234\n"), 1.234);
  EXPECT_EQ(health("Name;health\na;1,234\nb;0,5\n"), 1.234);
  EXPECT_EQ(health("Name;health\na;1.234\nb;2.000,5\n"), 1234);
  EXPECT_NE(report(load("Name;health\na;1.5\n", ", decimal: comma")).find("does not suit"),
            std::string::npos);
}

TEST_F(Tables, FaultsAreLocatedInTheTable) {
  expect_fault("Name,lead,health\n오우거,0,lots\n", "2:7", "'health' must be a number");
  expect_fault("Name,radius\na,0\n", "2:3", "'radius' must be from 1");
  expect_fault("Name,health\na,1,5\n", "2:5", "has 3 cells, but the header has 2");
  expect_fault("Name,health\na,1\na,2\n", "3:1", "the other is on line 2");
  expect_fault("Name,health\n,2\na,1\n", "2:1", "no name");
  expect_fault("Name,health,Health\na,1,2\n", "1:13", "columns 2 and 3 both go to 'health'");
  expect_fault("Name,health,Note\na,1,\"open\nb,2,\"shut\"\n", "2:5", "never closed");
  expect_fault("Name,health\n\xBF\xC0\xBF\xEC,1\n", "2:1", "save the file as UTF-8");
  expect_fault("a,1\nb,2\n", "1:1", "needs a header");
  expect_fault("", "1:1", "needs a header");
  expect_fault("PK\x03\x04", "1:1", "workbook");
  const std::string scenario = (folder.path() / "s.yaml").generic_string();
  expect_refused(load("Name,MaxHP\na,1\n", ", columns: {MaxHPP: health}"), scenario + ":1:50",
                 "did you mean 'MaxHP'?");
  expect_refused(load("Name,MaxHP\na,1\n", ", columns: {MaxHP: helth}"), scenario + ":1:57",
                 "did you mean 'health'?");
}

std::string with_crlf(std::string_view text) {
  std::string saved;
  for (const char c : text) saved += c == '\n' ? "\r\n" : std::string{c};
  return saved;
}

/// For text of ASCII and characters of three bytes.
std::string as_utf16(std::string_view text, bool big_endian) {
  std::string saved = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned code = static_cast<unsigned char>(text[i]);
    if (code >= 0x80) {
      code = (code & 15U) << 12U | (text[i + 1] & 63U) << 6U | (text[i + 2] & 63U);
      i += 2;
    }
    saved += {static_cast<char>(big_endian ? code >> 8U : code),
              static_cast<char>(big_endian ? code : code >> 8U)};
  }
  return saved;
}

TEST(SavedOtherWays, ScenariosTablesAndLevelsGiveTheSameHash) {
  using Save = std::string (*)(std::string_view);
  const std::string gltf = GltfSample{}.embedded();
  for (const auto& [extension, level] :
       {std::pair{"obj", obj_sample}, {"map", grid_sample}, {"gltf", gltf}}) {
    const auto play = [&, extension = extension, level = level](const std::string& stem, Save save) {
      const ScratchFolder folder;
      folder.write(fmt::format("{0}/{0}.{1}", stem, extension), save(level));
      folder.write(fmt::format("{0}/{0}.csv", stem), save(table_sample));
      const std::string yaml = fmt::format(R"(arena: {{level: {{file: {0}/{0}.{1}}}}}
tables: [{{file: {0}\{0}.csv, extends: grunt, columns: {{Attack: actions.strike.damage}}}}]
teams:
  빨강: {{members: [{{character: 오우거, at: [450, 150]}}]}}
  blue: {{members: [{{character: imp, at: [650, 250]}}]}}
)",
                                           stem, extension);
      return Match{Scenario{model_of(load_scenario(folder.write(stem + ".yaml", save(yaml)).string()))}}
          .run();
    };
    const MatchResult clean = play("clean", [](std::string_view text) { return std::string{text}; });
    EXPECT_EQ(clean.winner, "빨강");
    for (const Save save : std::initializer_list<Save>{
             with_crlf, [](std::string_view text) { return "\xEF\xBB\xBF" + std::string{text}; },
             [](std::string_view text) { return as_utf16(with_crlf(text), false); },
             [](std::string_view text) { return as_utf16(text, true); }}) {
      EXPECT_EQ(play("내 레벨 (2)", save).hash, clean.hash) << extension;
    }
  }
}

}  // namespace
}  // namespace infinity::test
