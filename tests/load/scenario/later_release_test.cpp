// What a later release must keep, tried on a made-up one.

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "infinity/match.hpp"
#include "infinity/registry.hpp"
#include "load/scenario/format.hpp"
#include "load/scenario/merge.hpp"
#include "load/scenario/resolved.hpp"
#include "load/yaml/yaml_parser.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "tools/replay/fights.hpp"
#include "tools/study/fingerprint.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// It has the stats `weight`, `poise` and `focus`, the fact `winded`, the task `sidle`, the character
/// `acolyte` and the brain `sentry`. It retunes the grunt, and gives `fighter` and `dummy` another state.
class LaterRelease : public testing::Test {
 protected:
  LaterRelease() {
    // They borrow members of Stats, and come last to overwrite them.
    stats.push_back(Field<Stats>{&Stats::knockback, {"weight", Unit::Number, 0, 1, 1e6}}.since(2).derived(
        "twice `radius`", [](const Stats& it) { return 2 * it.radius; }));
    stats.push_back(Field<Stats>{&Stats::stagger_immunity, {"poise", Unit::Duration, 3, 0, 10}}.since(2));
    stats.push_back(field<&Stats::targeting>(word_parameter("focus", focus_words, "")).since(2));
    facts.push_back({.name = "winded", .is_flag = true, .release = 2});
    tasks.push_back({.name = "sidle", .make = tasks.front().make, .release = 2});
    std::size_t nodes = 0;
    const NodePtr changes = parse_yaml(
        "{characters: {acolyte: {health: 7, lead: 1, brain: sentry}, grunt: {health: 120}}, brains: {sentry: "
        "{states: "
        "{watch: {}}}, "
        "fighter: {states: {rest: {}}}, dummy: {start: wait, states: {idle: null, wait: {}, rest: {}}}}}",
        {diagnostics.add_source({"<built-in>", {}, true})}, nodes, diagnostics);
    // NOLINTNEXTLINE(modernize-make-unique): its shapes point at each other, so it cannot be moved.
    format.reset(new keys::Format{.stats = stats,
                                  .facts = facts,
                                  .tasks = tasks,
                                  .builtins = merge(builtin_document(), changes, Section::Scenario)});
  }

  LoadResult parse(std::string_view yaml, const LoadOptions& options = {}) const {
    return parse_in(*format, yaml, (folder.path() / "t.yaml").string(), options);
  }
  std::shared_ptr<const Model> later(const std::string& yaml, const LoadOptions& options = {}) const {
    return model_of(parse(two_teams + yaml, options));
  }

  static constexpr auto focus_words = words_of({"near", "weak"});
  std::vector<Field<Stats>> stats{stat_fields().begin(), stat_fields().end()};
  std::vector<FactDescriptor> facts{fact_descriptors().begin(), fact_descriptors().end()};
  std::vector<TaskDescriptor> tasks{task_descriptors().begin(), task_descriptors().end()};
  Diagnostics diagnostics;
  std::unique_ptr<keys::Format> format;
  ScratchFolder folder;
};

TEST_F(LaterRelease, ANewStatIsReadCheckedAndShown) {
  const auto model = later("characters: {a: {radius: 20}, b: {weight: 9, focus: weak, poise: 500ms}}");
  EXPECT_EQ(character(*model, "a").stats.knockback, 2 * 20);
  EXPECT_EQ(character(*model, "b").stats.knockback, 9);
  EXPECT_EQ(character(*model, "b").stats.targeting, Targeting::Weakest);
  for (const char* line : {"weight: 9\n", "focus: weak\n", "focus: near\n", "poise: 0.5\n"}) {
    EXPECT_THAT(model->resolved_yaml, HasSubstr(line));
    EXPECT_THAT(model->portable_yaml, HasSubstr(line));
  }
  EXPECT_THAT(report(parse(two_teams + "characters: {a: {weight: 0}}")),
              HasSubstr("'weight' must be from 1"));
  EXPECT_THAT(report(parse(two_teams + "characters: {a: {focus: waek}}")), HasSubstr("did you mean 'weak'?"));
}

TEST_F(LaterRelease, ADerivedDefaultFollowsAMembersOverrideAndIsNotWrittenOut) {
  const auto model = model_of(parse("teams: {a: {members: [{character: grunt, radius: 10}]}}"));
  EXPECT_EQ(model->types[member(*model, "a1").type].stats.knockback, 2 * 10);
  EXPECT_THAT(model->resolved_yaml, Not(HasSubstr("weight")));
}

TEST_F(LaterRelease, AUsersStatWinsOverANewOne) {
  const auto model =
      later(R"(characters: {own: {brain: b, weight: 70, stats: {weight: 5}}, plain: {brain: b, weight: 70}}
brains:
  b:
    any: [{to: s, when: health < weight}]
    states: {s: {}, heavy: {stats: {weight: 2 * weight}}})");
  const auto limit = [&](std::string_view who, std::string_view in) {
    return state(character(*model, who), in).rules.at(0).when.clauses.at(0).value;
  };
  EXPECT_EQ(limit("own", "s"), 5);
  EXPECT_EQ(limit("own", "heavy"), 10);
  EXPECT_EQ(state(character(*model, "own"), "heavy").stats.knockback, 70);
  EXPECT_EQ(limit("plain", "heavy"), 140);
}

TEST_F(LaterRelease, AUsersCharacterOrBrainReplacesANewOneAndMergesWithAnOldOne) {
  const auto model = later(
      "characters: {acolyte: {health: 50, brain: sentry}, grunt: {lead: 1}}\nbrains: {sentry: {states: "
      "{mine: {}}}}");
  const CharacterType& acolyte = character(*model, "acolyte");
  EXPECT_EQ(acolyte.stats.lead, 0);
  EXPECT_EQ(names_of(acolyte.brain.states), Names{"mine"});
  EXPECT_EQ(character(*model, "grunt").stats.health, 120);
  EXPECT_EQ(character(*later("characters: {mine: {extends: acolyte}}"), "mine").stats.health, 7);
}

TEST_F(LaterRelease, ANewBuiltInThatAFileWouldBreakIsLeftOut) {
  // The built-in `acolyte` would get this brain, and lacks `fear`.
  const std::string file =
      "characters: {a: {brain: sentry, stats: {fear: 1}}}\nbrains: {sentry: {any: [{to: s, when: health < "
      "fear}], states: {s: {}}}}";
  const auto model = later(file);
  EXPECT_EQ(names_of(model->types), names_of(load_text(two_teams + file)->types));
  EXPECT_EQ(character(*model, "grunt").stats.health, 120);
}

TEST_F(LaterRelease, AHostsFactAndTaskWinOverNewOnes) {
  Registry registry{
      {{.name = "winded", .read = [](auto&&...) { return 1.0; }}},
      {{.name = "sidle", .run = [](auto&&...) { return Steering{}; }, .parameters = {{"pace"}}}}};
  const auto model = later(
      "characters: {a: {brain: b}}\nbrains: {b: {states: {s: {do: {sidle: {pace: 2}}, transitions: [{to: s, "
      "when: winded > 3}]}}}}",
      {.registry = &registry});
  const BrainState& s = state(character(*model, "a"), "s");
  EXPECT_EQ(s.rules.at(0).when.clauses.at(0).fact, Fact::Host);
  EXPECT_EQ(s.rules.at(0).when.clauses.at(0).subject, 0);
  EXPECT_EQ(std::get<task::Host>(s.tasks.at(0)).parameters, std::vector{2.0});
  EXPECT_THAT(model->portable_yaml, HasSubstr("sidle: {pace: 2}"));
  registry.facts[0].name = "dead";
  EXPECT_THAT(report(parse(two_teams, {.registry = &registry})), HasSubstr("'dead' is taken"));
}

TEST_F(LaterRelease, AColumnGoesToANewStatOnlyWhenMapped) {
  folder.write("t.csv", "name,health,Weight,focus\nimp,5,9,weak\n");
  const LoadResult unmapped = parse(two_teams + "tables: [{file: t.csv}]");
  EXPECT_THAT(report(unmapped), HasSubstr("map it with 'columns: {Weight: weight}'"));
  EXPECT_THAT(model_of(unmapped)->resolved_yaml, HasSubstr("stats: {Weight: 9}"));
  EXPECT_EQ(character(*model_of(unmapped), "imp").stats.knockback, 2 * 34);
  const LoadResult mapped =
      parse(two_teams + "tables: [{file: t.csv, columns: {Weight: weight, focus: focus}}]");
  EXPECT_EQ(report(mapped), "");
  EXPECT_EQ(character(*model_of(mapped), "imp").stats.knockback, 9);
  EXPECT_EQ(character(*model_of(mapped), "imp").stats.targeting, Targeting::Weakest);
}

TEST_F(LaterRelease, TheFingerprintOfAFileIsAsRelease1StoredIt) {
  const std::string sample = read_file(source_dir() / "tests/load/scenario/format_1.yaml");
  constexpr std::uint64_t in_its_batch_results = 0x6144cb0426dfeb70;
  for (const LoadResult& result : {parse_scenario(sample, "t.yaml"), parse(sample)})
    EXPECT_EQ(fingerprint_of(*model_of(result), CollisionBackend::Native), in_its_batch_results);
}

TEST_F(LaterRelease, TheFingerprintFollowsWhatTheUserChanges) {
  const std::uint64_t plain = later("")->fingerprint;
  EXPECT_EQ(later("characters: {weaver: {poise: 3s, focus: near}}")->fingerprint, plain);
  std::set<std::uint64_t> all{plain};
  for (const char* change :
       {"characters.weaver.poise=2", "characters.weaver.weight=2", "characters.grunt.health=120",
        "characters.acolyte.health=1", "characters.acolyte.health=2", "brains.fighter.states.rest.do=[face]",
        "characters.a={extends: acolyte}", "characters.a={extends: acolyte, lead: 0}",
        "teams.red.members.0.poise=3"}) {
    EXPECT_TRUE(all.insert(later("", {.overrides = {change}})->fingerprint).second) << change;
  }
}

TEST_F(LaterRelease, ASnapshotOfRelease1RestoresIntoAFreshMatchOfItsFile) {
  const SnapshotResult read =
      read_snapshot(read_file(source_dir() / "tests/tools/replay/samples/format1.snapshot"));
  ASSERT_EQ(read.error, "");
  Match original{read.snapshot->scenario()};
  ASSERT_TRUE(original.restore(*read.snapshot));
  const MatchResult expected = original.run();
  for (const LoadResult& result : {parse_scenario(busy_yaml, "t.yaml"), parse(busy_yaml)}) {
    Match fresh{Scenario{model_of(result)}};
    fresh.start_recording();
    ASSERT_EQ(fresh.restore(*read.snapshot).error, "");
    EXPECT_EQ(fresh.run().hash, expected.hash);
  }
  Match other{Scenario{model_of(parse(busy_yaml, {.overrides = {"characters.grunt.health=1"}}))}};
  EXPECT_FALSE(other.restore(*read.snapshot));
}

TEST_F(LaterRelease, TheStoredTextOfRelease1LoadsWithItsOwnBuiltIns) {
  const auto first =
      model_of(parse_in(keys::Format{.builtins = release_1_builtins()}, two_teams, "t.yaml", {}));
  const auto model = model_of(parse(first->portable_yaml));
  EXPECT_EQ(character(*model, "grunt").stats.health, 100);
  EXPECT_THAT(model->resolved_yaml, Not(HasSubstr("acolyte")));
  EXPECT_EQ(model->fingerprint, first->fingerprint);
}

TEST(Releases, NoNewNameClaimsToBeOfRelease1) {
  const auto of_release_1 = [](const auto& all) {
    return std::count_if(all.begin(), all.end(), [](const auto& it) { return it.release == 1; });
  };
  EXPECT_EQ(of_release_1(keys::current_format().stat_block.keys), 26) << "mark a new stat with since()";
  EXPECT_EQ(of_release_1(fact_descriptors()), 25) << "give a new fact its release";
  EXPECT_EQ(of_release_1(task_descriptors()), 10) << "give a new task its release";
}

TEST(Snapshots, KeepTheFingerprintOfTheirFile) {
  Model model = *load_text(two_teams);
  ++model.fingerprint;  // as after a change to the built-ins, when the stored text no longer gives it
  const SnapshotResult read =
      read_snapshot(write_snapshot(Match{Scenario{std::make_shared<const Model>(model)}}.save()));
  EXPECT_EQ(read.snapshot.value().scenario().model()->fingerprint, model.fingerprint);
}

}  // namespace
}  // namespace infinity::test
