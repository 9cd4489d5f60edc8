#include <gtest/gtest.h>

#include "load/text/suggestion.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

const Model& sample() {
  static const auto model =
      model_of(load_scenario((source_dir() / "tests/load/scenario/format_1.yaml").string()));
  return *model;
}

const CharacterType& type_of(const Model& model, std::string_view name) {
  return model.types[member(model, name).type];
}

TEST(Settings, AreReadInTheirUnits) {
  const MatchRules& rules = sample().rules;
  EXPECT_EQ(sample().seed, UINT64_MAX);
  EXPECT_EQ(std::tuple(rules.mode, rules.time_limit, rules.score_limit, rules.respawn, rules.spawn_protection,
                       rules.friendly_fire, rules.gravity),
            std::tuple(Mode::Deathmatch, 20, 9, 2, 1, true, 900));
  EXPECT_EQ(sample().seeds.listed, (std::vector<std::uint64_t>{3, 1}));
  EXPECT_EQ(load_text(two_teams + "seeds: 200")->seeds.count, 200U);
}

TEST(Characters, OneThatExtendsNothingHasTheDefaults) {
  const auto model = load_text(two_teams + "characters: {plain: {}}");
  const CharacterType& plain = character(*model, "plain");
  EXPECT_EQ(std::tuple(plain.stats.health, plain.stats.eye_height, plain.brain.name),
            std::tuple(100, 0.85 * 176, "dummy"));
  EXPECT_TRUE(plain.actions.empty());
}

TEST(Characters, ChangingABuiltInChangesItsHeirs) {
  const auto model =
      load_text(two_teams + "characters: {grunt: {health: 7, actions: {strike: {damage: 9}}}}");
  const CharacterType& giant = character(*model, "giant");
  EXPECT_EQ(std::tuple(giant.stats.health, giant.stats.radius), std::tuple(7, 150));
  EXPECT_EQ(std::tuple(action(giant, "strike").damage, action(giant, "strike").windup), std::tuple(9, 0.4));
  EXPECT_EQ(character(*load_text(two_teams + "characters:\n"), "giant").stats.health, 100);
}

TEST(Characters, ANewKindStartsAfreshAndNullRemoves) {
  const ActionSpec& fire = action(character(sample(), "archer"), "fire");
  EXPECT_EQ(std::tuple(fire.kind, fire.cooldown, fire.magazine, fire.return_after),
            std::tuple(ActionKind::Hitscan, 0.7, 0, 0));
  const CharacterType& weaver = character(sample(), "weaver");
  EXPECT_EQ(names_of(weaver.actions), (Names{"fire", "jump", "skill1"}));
  EXPECT_EQ(std::tuple(action(weaver, "fire").magazine, action(weaver, "fire").reload,
                       action(weaver, "fire").speed),
            std::tuple(0, 0, 5000));
}

TEST(Characters, NullOnANumberUncoversTheInheritedOne) {
  const auto model = load_text(two_teams +
                                   "characters: {giant: {radius: null}, a: {extends: weaver, health: 5}, b: "
                                   "{extends: weaver, health: null}}",
                               {"characters.a.health=null"});
  EXPECT_EQ(character(*model, "giant").stats.radius, 34);
  EXPECT_EQ(character(*model, "a").stats.health, 300);
  EXPECT_EQ(character(*model, "b").stats.health, 100);
}

TEST(Brains, MergingKeepsTheOrderOfPatterns) {
  EXPECT_EQ(names_of(state(character(sample(), "ironclad"), "move").patterns),
            (Names{"chaotic", "cover_attack"}));
  const auto model =
      load_text(two_teams + "brains: {wingman: {states: {move: {patterns: {last: [], chaotic: [face]}}}}}");
  const BrainState& move = state(character(*model, "ironclad"), "move");
  EXPECT_EQ(names_of(move.patterns), (Names{"chaotic", "strafing_jump", "cover_attack", "last"}));
  EXPECT_EQ(move.patterns.front().tasks.size(), 1U);
}

TEST(Brains, StatsAreResolvedForEachState) {
  const CharacterType& archer = character(sample(), "archer");
  const BrainState& flee = state(archer, "flee");
  const BrainState& shoot = state(archer, "shoot");
  EXPECT_EQ(std::tuple(flee.stats.move_speed, shoot.stats.move_speed), std::tuple(900, 600));
  EXPECT_EQ(flee.stats.eye_height, 0.9 * 176);
  EXPECT_EQ(flee.rules[1].when.clauses[0].value, 800);
  EXPECT_EQ(shoot.rules[1].when.clauses[0].value, 600);
  const auto& patrol = std::get<task::Patrol>(flee.tasks[1]);
  EXPECT_EQ(patrol.stop, 400);
  ASSERT_EQ(patrol.points.size(), 2U);
  EXPECT_EQ(std::tuple(patrol.points[0].ground, patrol.points[1].ground),
            std::tuple(Vec2{0, 0}, Vec2{100, 200}));
  EXPECT_EQ(std::get<task::Approach>(state(character(sample(), "grunt"), "move").tasks[1]).stop, 100);
}

TEST(Brains, RulesAreNumberedAnyFirst) {
  const Brain& brain = character(sample(), "archer").brain;
  std::vector<std::tuple<int, int, bool, int>> rules;
  for (const BrainState& each : brain.states) {
    for (const Rule& rule : each.rules) rules.emplace_back(rule.id, rule.once, rule.is_any, rule.to);
  }
  EXPECT_EQ(rules,
            (decltype(rules){{0, 0, true, 0}, {1, 1, false, 1}, {0, 0, true, 0}, {2, none, false, 0}}));
  EXPECT_EQ(brain.start, 1);
}

TEST(Brains, ClausesKeepTheirMeaningAndText) {
  const CharacterType& archer = character(sample(), "archer");
  const BrainState& shoot = state(archer, "shoot");
  const Guard& guard = shoot.rules[1].when;
  EXPECT_EQ(guard.text, "distance < comfort, since.flee >= 2s");
  const Clause& since = guard.clauses[1];
  EXPECT_EQ(std::tuple(since.fact, since.subject, since.comparison, since.value),
            std::tuple(Fact::Since, 0, Comparison::GreaterOrEqual, 2));
  const Clause& running = std::get<task::Press>(shoot.tasks[1]).when.clauses[1];
  EXPECT_TRUE(running.negated);
  EXPECT_EQ(archer.actions[running.subject].name, "dash");
  EXPECT_EQ(shoot.reactions[0].action, running.subject);
}

TEST(Members, AreNamedByPositionAndSorted) {
  EXPECT_EQ(names_of(sample().members), (Names{"72", "a, \"b\"", "no1", "no2", "red1", "red4", "red5"}));
  EXPECT_EQ(names_of(sample().teams), (Names{"7", "red"}));
}

TEST(Members, OverridesMakeATypeOfTheirOwn) {
  EXPECT_EQ(&type_of(sample(), "red1"), &character(sample(), "archer"));
  EXPECT_EQ(member(sample(), "no1").type, member(sample(), "no2").type);
  EXPECT_EQ(type_of(sample(), "no1").stats.health, 150);
  EXPECT_EQ(character(sample(), "grunt").stats.health, 100);
  EXPECT_EQ(std::tuple(type_of(sample(), "red5").control, type_of(sample(), "red5").brain.name),
            std::tuple(Control::Host, "host"));
}

TEST(Members, ScriptsAreInTicksAndIndices) {
  const CharacterType& type = type_of(sample(), "a, \"b\"");
  ASSERT_EQ(type.script.size(), 3U);
  // At 50 Hz, 0.03 s is a tick and a half.
  EXPECT_EQ(std::tuple(type.script[0].first, type.script[0].end, type.script[0].move),
            std::tuple(2, 102, Vec2{0, 1}));
  EXPECT_EQ(std::tuple(type.script[1].first, type.script[1].end), std::tuple(50, 51));
  EXPECT_EQ(type.actions[type.script[1].press[0]].name, "jump");
  EXPECT_EQ(sample().members[type.script[1].aim_member].name, "red1");
  EXPECT_EQ(type.script[2].aim_point, (Vec3{0, 0, 100}));
}

TEST(Expectations, EveryFormLoads) {
  const std::vector<Expectation>& all = sample().expectations;
  ASSERT_EQ(all.size(), 8U);
  EXPECT_EQ(std::tuple(std::get<expect::Winner>(all[0].check).team, all[0].rate, all[0].text),
            std::tuple(none, 0.9, "{winner: null, rate: 0.9}"));
  const auto& happens = std::get<expect::Happens>(all[1].check);
  EXPECT_EQ(std::tuple(happens.filter.kind, happens.filter.fields.size(), happens.within, happens.least,
                       happens.most),
            std::tuple(EventKind::Damage, 3U, 20, 3, 10));
  EXPECT_EQ(std::get<std::string>(std::get<expect::NeverEvent>(all[2].check).filter.fields[0].value), "");
  const auto& never = std::get<expect::NeverWhen>(all[3].check);
  EXPECT_EQ(never.when[sample().members[never.who].type][0].clauses[0].value, 1600);
  EXPECT_EQ(std::get<expect::Sequence>(all[4].check).filters.size(), 2U);
  const auto& whenever = std::get<expect::Whenever>(all[5].check);
  EXPECT_EQ(whenever.of, "by");
  EXPECT_FALSE(whenever.holds[member(sample(), "no1").type].empty());
  EXPECT_TRUE(whenever.holds[member(sample(), "red1").type].empty());
  EXPECT_EQ(std::get<expect::WinRate>(all[6].check).high, 0.55);
  EXPECT_TRUE(
      std::get<expect::Golden>(all[7].check).path.ends_with("/tests/load/scenario/logs/sample.jsonl"));
}

TEST(Overrides, ReachBuiltInsHeirsAndLists) {
  const auto model = load_text(
      two_teams,
      {"characters.grunt.health=250", "characters.giant.actions.strike.range=3m",
       "characters.mystic.actions.fire.kind=hitscan", "match.time_limit=1min", "teams.red.members.0.health=5",
       "teams.blue.members[0]=grunt", "brains.wingman.states.move.patterns.chaotic.1.chaotic.phase=0",
       "brains.wingman.any.1=null", "characters.new={extends: grunt}", "characters.new.lead=1"});
  EXPECT_EQ(character(*model, "giant").stats.health, 250);
  EXPECT_EQ(action(character(*model, "giant"), "strike").range, 300);
  EXPECT_EQ(action(character(*model, "grunt"), "strike").range, 100);
  EXPECT_EQ(action(character(*model, "mystic"), "fire").damage, 0);
  EXPECT_EQ(model->rules.time_limit, 60);
  EXPECT_EQ(type_of(*model, "red1").stats.health, 5);
  EXPECT_EQ(type_of(*model, "blue1").name, "grunt");
  EXPECT_EQ(character(*model, "new").stats.lead, 1);
  const auto phase = [&](const char* name) {
    return std::get<task::Chaotic>(state(character(*model, name), "move").patterns[0].tasks[1]).phase;
  };
  EXPECT_EQ(std::tuple(phase("ironclad"), phase("weaver")), std::tuple(0, task::random_phase));
  EXPECT_EQ(state(character(*model, "ironclad"), "die").rules.size(), 1U);
}

TEST(Overrides, AddAStatUnlessItLooksMisspelt) {
  const std::string text = two_teams + "characters: {weaver: {stats: {panic: 1}}}";
  const LoadResult added = parse_scenario(
      text, "t.yaml",
      {.overrides = {"characters.weaver.stats.courage=5"}, .read_elsewhere = {"panic + courage"}});
  ASSERT_TRUE(added.scenario);
  ASSERT_EQ(added.diagnostics.size(), 1U);
  EXPECT_EQ(added.diagnostics[0].message, "there was no stat 'courage', so this adds it");
  const std::string misspelt = "characters.weaver.stats.panik=5";
  expect_refused(parse_scenario(text, "t.yaml", {{misspelt}}), "--set " + misspelt + ":1:25",
                 "did you mean 'panic'?");
}

TEST(Overrides, ErrorsAreLocatedInTheFlag) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"characters.ironcld.health=5", 12, "did you mean 'ironclad'?"},
      {"characters.ironclad.helth=5", 21, "did you mean 'health'?"},
      {"characters.ironclad.health=-5", 28, "must be from"},
      {"characters.ironclad.health.max=5", 28, "inside the value"},
      {"characters.giant.actions.strik.damage=5", 26, "did you mean 'strike'?"},
      {"characters.giant.stats.fear=null", 24, "unknown stat"},
      {"characters.ironclad.radius=5m", 28, "'half_height'"},
      {"teams.rde.members.0=grunt", 7, "did you mean 'red'?"},
      {"teams.red.members.1.health=5", 19, "list of 1"},
      {"mach.mode=endless", 1, "did you mean 'match'?"},
      {"arena.floor=[1, 2}", 18, "invalid YAML"},
      {"seed", 1, "PATH=VALUE"},
      {"seed=", 1, "PATH=VALUE"},
      {"include=a.yaml", 1, "only be given in a file"},
  };
  for (const auto& [flag, column, message] : cases) {
    expect_refused(parse_scenario(two_teams, "t.yaml", {{flag}}),
                   "--set " + flag + ":1:" + std::to_string(column), message);
  }
}

}  // namespace
}  // namespace infinity::test
