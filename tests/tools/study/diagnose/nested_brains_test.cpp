// The tools on nested brains. Each finding has its fault planted, and a healthy brain that comes close to it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "infinity/authoring.hpp"
#include "infinity/diagnose.hpp"
#include "infinity/test.hpp"
#include "infinity/why.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

using Edits = std::vector<std::string>;
using testing::HasSubstr;

/// Three share one token to shoot at a post, a second each.
const std::string firing_squad = R"(
match: {time_limit: 12}
seeds: 1
characters:
  gunner:
    brain: squad
    targeting: {where: distance < 15m, score: -distance}
    actions: {fire: {kind: hitscan, damage: 1, cooldown: 0.5}}
  post: {health: 100000}
brains:
  squad:
    tokens: {gun: 1}
    states:
      idle: {transitions: [{to: combat, when: has_target}]}
      combat:
        choose: best
        rethink: 0.25
        stickiness: 0.5
        do: [face]
        states:
          shoot: {token: gun, when: state_time < 1, score: 2, do: [{press: fire}]}
          wait: {score: 1}
teams:
  red:
    members:
      - {character: gunner, name: a, at: [0, 0, 0]}
      - {character: gunner, name: b, at: [0, 200, 0]}
      - {character: gunner, name: c, at: [0, -200, 0]}
  blue:
    members:
      - {character: post, name: post, at: [1000, 0, 0]}
      - {character: post, name: remote, at: [1800, 0, 0]}
)";

const std::string in_combat = "brains.squad.states.combat.";

Diagnosis diagnose_squad(const Edits& edits) {
  return diagnose(load(firing_squad, edits), {1, 1}, {.threads = 1}).value.value();
}

/// One without a kind if there is none.
Finding squad_finding(std::string_view kind, const Edits& edits) {
  for (const Finding& finding : diagnose_squad(edits).findings) {
    if (finding.kind == kind) return finding;
  }
  return {};
}

TEST(NestedDiagnosis, AHealthyBrainHasNoFindingAndItsParentsAreCounted) {
  const Diagnosis diagnosis = diagnose_squad({});
  for (const Finding& finding : diagnosis.findings) ADD_FAILURE() << finding.message;
  const std::vector<StateCoverage>& states = diagnosis.brains.back().states;
  ASSERT_EQ(states.size(), 4);
  EXPECT_EQ(states[1].usage.times, 3);
  EXPECT_DOUBLE_EQ(states[1].seconds, 3 * 12);
  EXPECT_EQ(states[2].parent, 1);
}

TEST(NestedDiagnosis, AChildThatIsAlwaysOutscoredNeverWins) {
  const Finding finding = squad_finding("never_wins", {in_combat + "states.sulk={score: 0.9}"});
  EXPECT_EQ(finding.state, "sulk");
  EXPECT_TRUE(finding.warning);
  EXPECT_EQ(finding.grade, Grade::Note);
  EXPECT_THAT(finding.message, HasSubstr("scored 0.9, against 1 for `wait`"));
  EXPECT_EQ(squad_finding("never_wins", {in_combat + "states.sulk={score: 1.1}"}).state, "wait");
  const Edits shut{in_combat + "states.sulk={score: 9, when: distance < 1m}"};
  EXPECT_EQ(squad_finding("never_wins", shut).kind, "");
  EXPECT_THAT(squad_finding("unreached_state", shut).message,
              HasSubstr("the smallest `distance` was 1000 cm"));
}

TEST(NestedDiagnosis, AChoiceFlapsUntilStickinessOutweighsTheSwing) {
  const std::string swing =
      in_combat + "states={shoot: null, wait: {score: 1 - in.wait}, rest: {score: 1 - in.rest}}";
  const Finding finding = squad_finding("flapping_choice", {swing});
  EXPECT_EQ(finding.state, "combat");
  EXPECT_THAT(finding.message, HasSubstr("between `wait` and `rest`"));
  EXPECT_EQ(squad_finding("flapping_choice", {swing, in_combat + "stickiness=1.1"}).kind, "");
  EXPECT_EQ(squad_finding("flapping_choice", {swing, in_combat + "rethink=1.1"}).kind, "");
}

TEST(NestedDiagnosis, ATokenThatIsNeverGivenUpStarvesTheRestButASlowQueueDoesNot) {
  const Finding finding = squad_finding("token_starvation", {in_combat + "states.shoot.when=has_target"});
  EXPECT_EQ(finding.state, "shoot");
  EXPECT_TRUE(finding.warning);
  EXPECT_THAT(finding.message, HasSubstr("`a` holds one throughout"));
  EXPECT_EQ(squad_finding("token_starvation", {in_combat + "states.shoot.when=state_time < 9"}).kind, "");
}

TEST(NestedDiagnosis, AChildIsUnreachableUnlessItCanBePickedOrARuleLeadsToIt) {
  const std::string rest = in_combat + "states.wait={start: sit, states: {sit: {}, lie: {}}}";
  EXPECT_EQ(squad_finding("unreachable_state", {rest}).state, "lie");
  EXPECT_EQ(squad_finding("unreachable_state", {rest, in_combat + "transitions=[{to: lie, when: hit}]"}).kind,
            "");
  EXPECT_THAT(squad_finding("unreachable_state", {in_combat + "states.sulk={when: angle > 180}"}).message,
              HasSubstr("its `when` never holds"));
}

TEST(NestedDiagnosis, ARuleThatItsParentsRuleShadowsIsUnreachable) {
  const std::string outer = in_combat + "transitions=[{to: idle, when: health < 50}]";
  const std::string inner = in_combat + "states.wait.transitions=[{to: shoot, when: health < ";
  const Finding finding = squad_finding("unreachable_rule", {outer, inner + "40}]"});
  EXPECT_EQ(finding.state, "wait");
  EXPECT_EQ(finding.to, "shoot");
  EXPECT_TRUE(finding.warning);
  EXPECT_EQ(squad_finding("unreachable_rule", {outer, inner + "60}]"}).kind, "");
}

nlohmann::json explain_squad(const std::string& who, std::int64_t tick, const Edits& edits = {}) {
  return nlohmann::json::parse(to_json(explain_tick(load(firing_squad, edits), {who, tick}).value.value()));
}

TEST(NestedWhy, ItShowsChildrenCandidatesAndHolders) {
  const nlohmann::json moment = explain_squad("b", 15);
  EXPECT_EQ(moment["path"], nlohmann::json({"combat", "wait"}));
  const nlohmann::json& choice = moment["choices"][0];
  EXPECT_EQ(choice["made"], true);
  EXPECT_EQ(choice["children"][0]["refused"], "token");
  EXPECT_EQ(choice["children"][0]["clauses"][0]["holds"], true);
  EXPECT_EQ(choice["children"][1]["score"], 1);
  EXPECT_EQ(choice["children"][1]["stickiness"], 0.5);
  EXPECT_EQ(choice["children"][1]["chosen"], true);
  EXPECT_EQ(moment["tokens"][0]["holders"], nlohmann::json({"a"}));
  EXPECT_EQ(moment["tokens"][0]["waiting"], nlohmann::json({"b", "c"}));

  const nlohmann::json between = explain_squad("a", 7);
  EXPECT_EQ(between["choices"][0]["made"], false);
  ASSERT_EQ(between["candidates"].size(), 2);
  EXPECT_EQ(between["candidates"][0]["score"], -1000);
  EXPECT_EQ(between["candidates"][1]["passes"], false);
}

TEST(NestedWhy, ItSaysWhatKeepsARuleOut) {
  const nlohmann::json rule = explain_squad("b", 0, {in_combat + "states.wait.when=hit"})["rules"][0];
  EXPECT_EQ(rule["outcome"], "closed");
  EXPECT_EQ(rule["because"], "`wait` needs `hit`; `shoot` needs the token `gun`");
}

TEST(NestedWhy, AnIntervalSumsUpEachChild) {
  const IntervalExplanation interval = explain_interval(load(firing_squad), {"a", 0, 60}).value.value();
  ASSERT_EQ(interval.children.size(), 2);
  const ChildHistory& shoot = interval.children[0];
  EXPECT_EQ(shoot.checks, 5);
  EXPECT_EQ(shoot.held, 4);
  EXPECT_EQ(shoot.chosen, 4);
  EXPECT_EQ(shoot.max, 2);
}

TEST(NestedGraph, AParentIsABoxRoundItsChildren) {
  const Scenario scenario = load(firing_squad);
  EXPECT_THAT(
      brain_graph(scenario, {.brain = "squad"}).value.value(),
      testing::ContainsRegex("subgraph cluster_b0_s1 [{][^}]*b0_s2 [^}]*token gun[^}]*b0_s3 [^}]*[}]"));
  EXPECT_THAT(brain_graph(scenario, {.brain = "squad", .mermaid = true}).value.value(),
              testing::ContainsRegex("subgraph b0_s1_box.*b0_s2.*b0_s3[^\n]*\n +end"));
}

bool squad_meets(const std::string& expectation) {
  const Scenario scenario = load(firing_squad, {"match.time_limit=2", "expect=[" + expectation + "]"});
  return count_failures(test_scenario(scenario, {}, {.threads = 1}).value.value()) == 0;
}

TEST(NestedExpectations, StateIsTrueOfAnyActiveState) {
  EXPECT_TRUE(squad_meets("{happens: {event: action, state: combat}}"));
  EXPECT_TRUE(squad_meets("{never: {event: action, state: wait}}"));
  EXPECT_FALSE(squad_meets("{never: {event: action, state: shoot}}"));
  EXPECT_TRUE(squad_meets("{whenever: {event: action, state: shoot}, holds: target_visible}"));
  EXPECT_FALSE(squad_meets("{whenever: {event: action, state: shoot}, holds: distance < 5m}"));
  EXPECT_TRUE(squad_meets("{happens: {event: target, who: a, state: idle}, count: 1}"));
  EXPECT_FALSE(squad_meets("{never: {state: combat, when: has_target}}"));
  EXPECT_TRUE(squad_meets("{happens: {event: state, path: [combat, wait]}}"));
  EXPECT_THROW(squad_meets("{happens: {event: state, to: combat}}"), std::exception);
}

}  // namespace
}  // namespace infinity::test
