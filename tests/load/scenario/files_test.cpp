#include "support/files.hpp"

#include <clocale>
#include <cstdlib>
#include <fstream>
#include <locale>
#include <thread>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include "load/scenario/resolved.hpp"
#include "load/scenario/validate.hpp"
#include "load/text/quantity.hpp"
#include "support/loading.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

LoadResult load(const std::filesystem::path& path) {
  return load_scenario(path.string());
}

template <class Char>
std::string bytes_of(std::basic_string_view<Char> text, bool big_endian) {
  std::string bytes;
  for (const Char unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
  }
  return bytes;
}

TEST(Encodings, AllReadLikeUtf8) {
#define SAMPLE(prefix, end) prefix##"teams:" end "  빨강😀:" end "    members: [grunt] # é" end
  const std::string clean = SAMPLE(, "\n");
  std::vector<std::string> variants{"\xEF\xBB\xBF" + clean,
                                    SAMPLE(, "\r\n"),
                                    SAMPLE(, "\r"),
                                    SAMPLE(, "\r\r\n"),
                                    clean + "\x1A",
                                    "---\n" + clean + "...\n",
                                    clean + "---\n",
                                    "%YAML 1.2\n---\n" + clean,
                                    "{\n\t\"teams\":{\"빨강😀\":\n\t\t{\"members\":[\"grunt\"]}}\n}"};
  for (const bool big_endian : {false, true}) {
    variants.push_back(bytes_of<char16_t>(SAMPLE(u, "\r\n"), big_endian));
    variants.push_back(bytes_of<char16_t>(u"\uFEFF" SAMPLE(u, "\r\n"), big_endian));
    variants.push_back(bytes_of<char32_t>(SAMPLE(U, "\n"), big_endian));
    variants.push_back(bytes_of<char32_t>(U"\uFEFF" SAMPLE(U, "\n"), big_endian));
  }
#undef SAMPLE
  const auto expected = load_text(clean);
  EXPECT_EQ(expected->members.front().name, "빨강😀1");
  for (const std::string& variant : variants)
    EXPECT_EQ(load_text(variant)->resolved_yaml, expected->resolved_yaml);
}

TEST(Encodings, PlacesAreThoseThatAnEditorShows) {
  expect_refused(parse_scenario(bytes_of<char16_t>(u"\uFEFF#\r\nteams: {빨강: 5}", false), "t.yaml"),
                 "t.yaml:2:13", "a map");
  expect_refused(parse_scenario("\xEF\xBB\xBFteams: 5", "t.yaml"), "t.yaml:1:8", "a map");
  expect_refused(parse_scenario(bytes_of<char16_t>(u"\uFEFFname: \xD800x", true), "t.yaml"), "t.yaml:1:7",
                 "not UTF-8");
}

TEST(Numbers, UnitsScaleTheDigitsBeforeRounding) {
  const std::vector<std::pair<std::string, double>> cases{
      {"700ms", 0.7}, {"1.1m", 110},   {"0.07m/s", 7}, {"29%", 0.29},    {"0.03min", 1.8},
      {"1.1h", 3960}, {"010", 10},     {"+.5", 0.5},   {"5.", 5},        {"1e3ms", 1},
      {"2 m", 200},   {"-15mm", -1.5}, {"1e-999", 0},  {"9.8m/s^2", 980}};
  for (const auto& [text, value] : cases)
    EXPECT_EQ(parse_quantity(text).value_or(Quantity{-1}).value, value) << text;
  for (const char* text :
       {"", "m", ".", "1e", "1,5", "1_000", "0x10", "nan", "inf", "1.2.3", "5 furlongs", "--1"}) {
    EXPECT_FALSE(parse_quantity(text)) << text;
  }
  for (int ms = 1; ms <= 5000; ++ms)
    ASSERT_EQ(parse_quantity(std::to_string(ms) + "ms").value_or(Quantity{}).value, ms / 1000.0);
}

void expect_decimal_points() {
  const auto model = load_text(two_teams + "match: {respawn: 0.7, time_limit: 1234.5}");
  EXPECT_EQ(model->rules.respawn, 0.7);
  EXPECT_NE(model->resolved_yaml.find("respawn: 0.7\n"), std::string::npos);
  EXPECT_NE(resolved_json(*model).find("\"time_limit\": 1234.5,"), std::string::npos);
}

TEST(Numbers, IgnoreAHostsStreamLocale) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new Commas});
  expect_decimal_points();
  std::locale::global(before);
}

TEST(Numbers, IgnoreAHostsCLocale) {
  const ScratchFolder folder;
  const auto source = folder.write(
      "source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  // It exits with 1 because the other categories are missing, and writes this one all the same.
  const int status = std::system(  // NOLINT(bugprone-command-processor)
      fmt::format("localedef -c -i '{}' '{}/commas' 2>/dev/null", source.string(), folder.path().string())
          .c_str());
  setenv("LOCPATH", folder.path().c_str(), 1);
  const bool is_set = std::setlocale(LC_NUMERIC, "commas") != nullptr;
  unsetenv("LOCPATH");
  if (!is_set) GTEST_SKIP() << "localedef made no locale, status " << status;
  EXPECT_EQ(std::strtod("0,5", nullptr), 0.5);
  expect_decimal_points();
  std::setlocale(LC_NUMERIC, "C");
}

TEST(Yaml, MergeKeysWork) {
  const auto model = load_text(two_teams + R"(characters:
  a: &a {health: 10, lead: 0.1}
  b: &b {health: 20, lead: 0.2, radius: 20}
  c: {lead: 0.3, <<: [*a, *b]}
  d: *b
)");
  const Stats& c = character(*model, "c").stats;
  EXPECT_EQ(std::tuple(c.health, c.lead, c.radius), std::tuple(10, 0.3, 20));
  EXPECT_EQ(character(*model, "d").stats.health, 20);
}

TEST(Files, WhatCannotBeReadIsRefused) {
  const ScratchFolder folder;
  const std::string path = folder.path().string();
  folder.write("duel.yaml", two_teams);
  expect_refused(load(path), path + ":1:1", "a folder");
  expect_refused(load(path + "/deul.yaml"), path + "/deul.yaml:1:1", "did you mean 'duel.yaml'?");
  expect_refused(load("/dev/zero"), "/dev/zero:1:1", "a device");
  expect_refused(load("showdwon"), "showdwon:1:1", "did you mean 'showdown'?");
}

TEST(Files, APipeIsReadToItsEnd) {
  const ScratchFolder folder;
  const auto pipe = folder.path() / "pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const std::jthread writer{[&] { std::ofstream{pipe} << two_teams; }};
  EXPECT_EQ(model_of(load(pipe))->members.size(), 2U);
}

TEST(Include, MergesInOrderWithPathsRelativeToEachFile) {
  const ScratchFolder folder;
  folder.write("lib/base.yaml", "seed: 2\ntick_rate: 20\nmatch: {respawn: 1, gravity: 1}");
  const auto part =
      folder.write("lib/my part.yaml", "include: [base.yaml]\ntick_rate: 30\nmatch: {gravity: 2}");
  folder.write("last.yaml", "match: {gravity: 3}\nseed: 3");
  const auto model = model_of(
      load(folder.write("main.yaml", "include: [lib\\my part.yaml, last.yaml]\nseed: 4\n" + two_teams)));
  EXPECT_EQ(std::tuple(model->name, model->seed, model->clock.tick_rate(), model->rules.respawn,
                       model->rules.gravity),
            std::tuple("main", 4U, 30, 1, 3));
  EXPECT_EQ(report(validate_scenario(part.string())), "");
  EXPECT_TRUE(has_errors(load(part).diagnostics));
}

TEST(Include, ErrorsNameTheFileTheyAreIn) {
  const ScratchFolder folder;
  const std::string part = folder.write("part.yaml", "\nseed: x").string();
  expect_refused(load(folder.write("main.yaml", "include: part.yaml\n" + two_teams)), part + ":2:7",
                 "'seed'");
  folder.write("part.yaml", "include: [./main.yaml]");
  expect_refused(load(folder.path() / "main.yaml"), part + ":1:11", "cycle");
  folder.write("part.yaml", "include: [gone.yaml]");
  expect_refused(load(folder.path() / "main.yaml"), part + ":1:11", "no such file");
}

TEST(Limits, SixteenLevelsOfIncludeLoadEvenAsDiamonds) {
  const ScratchFolder folder;
  for (int level = 0; level < 17; ++level) {
    folder.write(fmt::format("{}.yaml", level),
                 "include: [" + repeated(fmt::format("{}.yaml, ", level + 1), 10) + "]");
  }
  folder.write("17.yaml", two_teams);
  EXPECT_EQ(report(load(folder.path() / "1.yaml")), "");
  expect_refused(load(folder.path() / "0.yaml"), (folder.path() / "16.yaml:1:11").string(),
                 "16 levels of 'include'");
}

TEST(Limits, FileSize) {
  const ScratchFolder folder;
  const auto path = folder.write("big.yaml", two_teams);
  std::filesystem::resize_file(path, (16 << 20) + 1);
  expect_refused(load(path), path.string() + ":1:1", "limit of 16 MB");
  expect_marked("a: &a " + repeated("x", 1 << 16) + "\nb: [" + repeated("*a,", 254) + "@*a]",
                {"limit of 16 MB"});
}

TEST(Limits, Nesting) {
  expect_marked(two_teams + "seed: @" + repeated("[", 63) + repeated("]", 63), {"'seed' must be"});
  expect_marked(two_teams + "seed: " + repeated("[", 63) + "@[" + repeated("]", 64), {"nesting limit of 64"});
  expect_marked(repeated("[", 64) + "@" + repeated("[", 100'000), {"nesting limit of 64"});
  expect_marked(repeated("- ", 64) + "@" + repeated("- ", 10'000), {"nesting limit of 64"});
  expect_marked("a: &a " + repeated("[", 40) + repeated("]", 40) + "\nb: " + repeated("[", 40) + "@*a" +
                    repeated("]", 40),
                {"nesting limit of 64"});
}

TEST(Limits, NodesAfterAliases) {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 5; ++i)
    laughs += fmt::format("a{0}: &a{0} [{1}]\n", i, repeated(fmt::format("*a{}, ", i - 1), 10));
  // The five lists so far hold 123,455 nodes and the last 111,111, so the eighth copy of that is one too
  // many.
  expect_marked(laughs + "b: [" + repeated("*a4, ", 7) + "@*a4, *a4]", {"a million nodes"});
  expect_marked("[" + repeated("1,", 1'000'000) + "1@,1]", {"a million nodes"});
}

TEST(Limits, CombatantsAndMatchLength) {
  const std::string crowd = "teams: {a: {spawn: {at: [0, 0, 0]}, members: [{character: dummy, count: 9999}, ";
  EXPECT_EQ(load_text(crowd + "dummy]}}")->members.size(), 10'000U);
  expect_marked(crowd + "{character: dummy, count: @2}]}}", {"limit of 10,000 combatants"});
  expect_marked(crowd + "{character: dummy, count: @1e12}]}}", {"limit of 10,000 combatants"});
  EXPECT_EQ(load_text(two_teams + "match: {time_limit: 24h}")->rules.time_limit, 86'400);
  expect_marked(two_teams + "match: {time_limit: @86401}", {"limit of 24 hours"});
}

TEST(Limits, ExtendsNamesAndErrors) {
  std::string chain = two_teams + "characters:\n  c100: {}\n";
  for (int i = 101; i <= 164; ++i) chain += fmt::format("  c{}: {{extends: c{}}}\n", i, i - 1);
  EXPECT_EQ(report(parse_scenario(chain, "t.yaml")), "");
  expect_marked(chain + "  d: {extends: @c164}", {"64 levels of 'extends'"});
  expect_marked(two_teams + "name: @" + repeated("n", 201), {"limit of 200 bytes"});
  const LoadResult result = parse_scenario(two_teams + "seeds: [" + repeated("x, ", 600) + "]", "t.yaml");
  ASSERT_EQ(result.diagnostics.size(), 501U);
  EXPECT_EQ(result.diagnostics.back().message, "stopping after 500 errors");
}

TEST(Damage, GivesAScenarioOrALocatedError) {
  const std::string sample = read_file(source_dir() / "tests/load/scenario/format_1.yaml");
  const std::vector<std::string> pieces{"",  "",  "[",   "]",    "{", "}", ":",   ",",   "\n",
                                        "-", "*", "&a ", "null", "'", "0", "1e9", "\xFF"};
  Dice dice{1};
  const auto below = [&](std::size_t count) {
    return static_cast<std::size_t>(dice.between(0, static_cast<double>(count)));
  };
  for (int round = 0; round < 300; ++round) {
    std::string text = sample;
    const std::size_t at = below(text.size());
    const std::size_t length = below(6);
    text.replace(at, length, pieces[below(pieces.size())]);
    const LoadResult result = parse_scenario(text, "t.yaml");
    ASSERT_NE(result.scenario.has_value(), has_errors(result.diagnostics)) << text;
    ASSERT_EQ(report(result).find("cannot load this scenario"), std::string::npos) << text;
    if (result.scenario) {
      const std::string& resolved = result.scenario->model()->resolved_yaml;
      ASSERT_EQ(model_of(load_resolved(resolved, {}))->resolved_yaml, resolved) << text;
    }
  }
}

}  // namespace
}  // namespace infinity::test
