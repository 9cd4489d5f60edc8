
#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/rate_plot.hpp"
#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"
#include "tools/results/csv_writer.hpp"
#include "tools/study/run/timeline.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

std::string cell_for(std::string_view text) {
  std::string cell;
  CsvWriter(cell).text(text);
  return cell;
}

TEST(Csv, ANameStaysTextInASpreadsheet) {
  EXPECT_EQ(cell_for("=1+1"), "'=1+1");
  EXPECT_EQ(cell_for(R"(a,"b")"), R"("a,""b""")");
  EXPECT_EQ(cell_for("=a,b"), R"("'=a,b")");
  EXPECT_EQ(cell_for("x;=1+1"), R"("x;=1+1")");
  EXPECT_EQ(cell_for("아이언맨"), "아이언맨");
  for (const std::string name : {"+1", "-1", "@x", " =1", "'x"}) {
    EXPECT_EQ(cell_for(name), "'" + name);
    EXPECT_EQ(text_of_cell(cell_for(name)), name);
  }
}

TEST(JsonWriter, NumbersAreShortAndReadBackExactly) {
  EXPECT_EQ(json_line([](JsonWriter& json) {
              json.field("v", Vec3{0.7, -0.0, 100000});
            }),
            "{\"v\": [0.7, 0, 100000]}\n");
  RandomStreams random = random_streams(1, "numbers");
  for (int exponent = -1070; exponent < 1024; ++exponent) {
    const double number = -std::ldexp(draw_uniform(random, Purpose::Roll), exponent);
    ASSERT_EQ(Json(json_line([&](JsonWriter& json) { json.field("n", number); }))["n"].number(), number);
  }
  EXPECT_EQ(json_line([](JsonWriter& json) { json.field("n", unlimited); }), "{\"n\": null}\n");
}

TEST(JsonWriter, AnyBytesMakeValidJsonWithoutControlCharacters) {
  const auto quoted = [](std::string_view text) {
    return json_line([&](JsonWriter& json) { json.field("t", text); });
  };
  const std::string text = "a\"\\\n\x1b\x7f\xC2\x9B아😀";
  EXPECT_EQ(Json(quoted(text))["t"].text(), text);
  EXPECT_EQ(printable(quoted(text)), lines_of(quoted(text)).at(0) + "\\x0a");
  for (const char* broken : {"\xFF", "\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"})
    EXPECT_THAT(Json(quoted(broken))["t"].text(), testing::StartsWith("\uFFFD"));
}

TEST(Table, ColumnsLineUpWithKoreanAndAccentedNames) {
  Table table("lr");
  table.add({"아이언맨", "1"});
  table.add({"\u1112\u1161\u11AB", "22"});  // one syllable, decomposed as macOS saves it
  table.add({"e\u0301", "333"});
  table.add({"\x1b[2J", "4"});
  EXPECT_EQ(table.text({}),
            "  아이언맨    1\n"
            "  \u1112\u1161\u11AB         22\n"
            "  e\u0301         333\n"
            "  \\x1b[2J     4\n");
}

TEST(Table, WidthsAreThoseOfUnicode) {
  EXPECT_EQ(display_width("\u26A1\U0001F600\u6F22"), 6);  // East Asian Width W
  EXPECT_EQ(display_width("\u0E01\u0E34\u200B"), 1);  // a Thai letter, its vowel mark and a zero-width space
  EXPECT_EQ(display_width("\uFF76\xFF"), 2);          // half-width kana, and a byte that is not UTF-8
}

TEST(Commands, AShellWordIsQuotedOnlyIfItMustBe) {
  EXPECT_EQ(shell_word("a/b.yaml"), "a/b.yaml");
  EXPECT_EQ(shell_word("m=[a]"), "'m=[a]'");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_word("a\nb"), R"($'a\012b')");
  EXPECT_EQ(shell_word(""), "''");
}

TEST(RatePlot, TheScaleStandsOverTheRows) {
  EXPECT_EQ(plot_scale(), "0%                  50%                100%");
  EXPECT_EQ(plot_row({0.25, 0.2, 0.3}), "|        --o--       :                    |");
  EXPECT_EQ(plot_row({1, 0.95, 1}, 0), "|:                                     --o|");
}

TEST(Timeline, ADayOfKillsIsSummedUpWithoutLosingOne) {
  TimelineBuilder timeline(false);
  for (int second = 0; second < 86'400; ++second)
    timeline.add({.kind = EventKind::Kill, .time = 1.0 * second, .who = "a", .team = "red", .by = "b"});
  const Timeline summary = timeline.timeline();
  EXPECT_LT(summary.entries.size(), 44U);
  int kills = 0;
  for (const Timeline::Entry& entry : summary.entries)
    kills += entry.what == "kills a" ? 1 : std::stoi(entry.what.substr(6));
  EXPECT_EQ(kills, 86'400);
  EXPECT_THAT(summary.omissions.at(0), HasSubstr("86,400 kills"));
}

}  // namespace
}  // namespace infinity::test
