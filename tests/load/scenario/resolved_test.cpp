#include "load/scenario/resolved.hpp"

#include <gtest/gtest.h>

#include "infinity/match.hpp"
#include "load/scenario/catalog.hpp"
#include "load/scenario/validate.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

/// The hash of the state after ten seconds or so.
std::uint64_t play(const std::shared_ptr<const Model>& model, bool swapped = false) {
  Match match{Scenario{model}, {.swapped = swapped}};
  for (int tick = 0; tick < 600; ++tick) match.step();
  return match.result().hash;
}

void expect_round_trip(const LoadResult& loaded) {
  const auto model = model_of(loaded);
  SCOPED_TRACE(model->name);
  for (const std::string& text : {model->resolved_yaml, resolved_json(*model)}) {
    const auto again = model_of(parse_scenario(text, "elsewhere/other.yaml"));
    EXPECT_EQ(again->resolved_yaml, model->resolved_yaml);
    EXPECT_EQ(play(again), play(model));
  }
}

TEST(Resolved, EveryPartOfTheFormatPlaysTheSameAgain) {
  expect_round_trip(load_scenario((source_dir() / "tests/load/scenario/format_1.yaml").string()));
}

TEST(Resolved, ShippedScenariosPlayTheSameAgain) {
  ASSERT_FALSE(shipped_scenarios().empty());
  for (const CatalogEntry& entry : shipped_scenarios()) expect_round_trip(load_scenario(entry.name));
}

TEST(Resolved, HasNumbersWithoutUnitsAndNothingLeftToInherit) {
  const auto model =
      load_text(two_teams + "name: '5'\ncharacters: {a: {extends: giant, move_speed: 2.5m/s}}");
  const std::string json = resolved_json(*model);
  EXPECT_NE(json.find("\"move_speed\": 250,"), std::string::npos);
  EXPECT_NE(json.find("\"name\": \"5\","), std::string::npos);
  EXPECT_NE(json.find("\"friendly_fire\": false,"), std::string::npos);
  EXPECT_EQ(json.find("extends"), std::string::npos);
}

TEST(Order, InTheFileLeavesNoTrace) {
  const auto one = load_text(R"(characters:
  a: {brain: fighter, actions: {fire: {kind: hitscan, damage: 5, cooldown: 1}, jump: {kind: jump}}}
  b: {extends: grunt}
teams:
  x: {members: [{character: a, name: p, health: 90}, {character: b, name: q, health: 80}]}
  y: {members: [{character: weaver, name: r, lead: 1}]})");
  const auto other = load_text(R"(teams:
  y: {members: [{character: weaver, name: r, lead: 1}]}
  x: {members: [{character: b, name: q, health: 80}, {character: a, name: p, health: 90}]}
characters:
  b: {extends: grunt}
  a: {actions: {jump: {kind: jump}, fire: {cooldown: 1, damage: 5, kind: hitscan}}, brain: fighter})");
  EXPECT_EQ(one->resolved_yaml, other->resolved_yaml);
  EXPECT_EQ(play(one), play(other));
  EXPECT_EQ(play(one, true), play(other, true));
  EXPECT_NE(play(one, true), play(one));
}

TEST(Examples, LoadWithoutAWord) {
  SKIP_WITHOUT(shared_path("examples"));
  int scenarios = 0;
  for (const auto& file : std::filesystem::directory_iterator{shared_path("examples")}) {
    const LoadResult result = validate_scenario(file.path().string());
    EXPECT_EQ(report(result), "");
    if (!result.scenario) continue;
    expect_round_trip(result);
    ++scenarios;
  }
  EXPECT_GE(scenarios, 4);
}

TEST(Catalog, EveryEntryIsOneSentence) {
  for (const auto& entries : {builtin_characters(), builtin_brains(), shipped_scenarios()}) {
    EXPECT_GE(entries.size(), 5U);
    for (const CatalogEntry& entry : entries) {
      EXPECT_TRUE(entry.description.ends_with('.') || entry.description.ends_with('?')) << entry.name;
      EXPECT_EQ(entry.description.find(". "), std::string::npos) << entry.description;
    }
  }
}

TEST(Catalog, TheStarterLoadsUnderAnyName) {
  for (const char* name : {"mine", "null", "a: \"b\" #1", "결투"}) {
    const LoadResult result = parse_scenario(starter_scenario(name), "t.yaml");
    EXPECT_EQ(report(result), "");
    EXPECT_EQ(model_of(result)->name, name);
  }
}

std::string manual() {
  return read_file(source_dir() / "docs/scenarios.md");
}

TEST(Manual, ItsExamplesLoad) {
  const std::string text = manual();
  const std::string fence = "```yaml\n";
  int examples = 0;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at), ++examples) {
    at += fence.size();
    const std::string example = text.substr(at, text.find("```", at) - at);
    const bool has_teams = example.find("teams:") != std::string::npos;
    EXPECT_EQ(report(parse_scenario(has_teams ? example : example + two_teams, "t.yaml")), "") << example;
  }
  EXPECT_GE(examples, 4);
}

}  // namespace
}  // namespace infinity::test
