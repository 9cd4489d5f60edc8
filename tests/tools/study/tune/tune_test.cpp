#include "infinity/tune.hpp"

#include <gmock/gmock.h>

#include "support/json.hpp"
#include "support/program.hpp"

namespace infinity::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Matches of a few ticks. Each fires, and kills, with its `chance` on each tick.
constexpr std::string_view gunslingers_yaml = R"(
tick_rate: 10
arena: {floor: [1000, 1000], fence: false}
brains:
  draw:
    states:
      wait: {transitions: [{to: fire, when: roll < chance}, {to: again}]}
      again: {transitions: [{to: fire, when: roll < chance}, {to: wait}]}
      fire: {do: [{press: shoot}]}
characters:
  ann: {brain: draw, stats: {chance: 0.6}, actions: {shoot: {kind: hitscan, damage: 100, range: 10m}}}
  bob: {extends: ann, stats: {chance: 0.3}}
  cat: {extends: ann}
teams:
  red: {members: [{character: ann, at: [-200, 0, 0]}]}
  blue: {members: [{character: bob, at: [200, 0, 0]}]}
)";

/// Each takes no harm from one of the others.
constexpr std::string_view cycle_yaml = R"(
tick_rate: 10
brains:
  fire: {states: {fire: {do: [{press: shoot}]}}}
characters:
  base: {brain: fire, actions: {shoot: {kind: hitscan, damage: 100, range: 10m}}}
  rock: {extends: base, mitigation: amount * (not type.cut), actions: {shoot: {type: crush}}}
  paper: {extends: base, mitigation: amount * (not type.crush), actions: {shoot: {type: wrap}}}
  scissors: {extends: base, mitigation: amount * (not type.wrap), actions: {shoot: {type: cut}}}
teams:
  red: {members: [{character: rock, at: [-200, 0, 0]}]}
  blue: {members: [{character: paper, at: [200, 0, 0]}]}
)";

const ScenarioSource gunslingers{"west.yaml", std::string(gunslingers_yaml)};
const TuneRequest even_chances{.characters = {"ann", "bob", "cat"},
                               .vary = {{"characters.*.stats.chance", 0.1, 0.9}},
                               .band = {0.42, 0.58},
                               .matches = 9000};

TEST(Tune, EvensARosterAndItsScenarioPlaysAsReported) {
  const TuneReport report = study_tune(gunslingers, even_chances).value.value();
  EXPECT_EQ(report.status, TuneStatus::Solved) << to_text(report);
  EXPECT_LE(report.matches, 9000U);
  // With chances a and b on each tick, and a draw if both fire, the score is a (1 - b / 2) / (a + b - a b).
  for (const Pairing& pairing : report.after.pairings) {
    const double a = report.dials[pairing.first].after;
    const double b = report.dials[pairing.second].after;
    EXPECT_NEAR(a * (1 - b / 2) / (a + b - a * b), 0.5, 0.08);
  }
  const ScenarioSource tuned{"tuned.yaml", tuned_scenario(gunslingers, report.dials).value};
  const BatchRequest fresh{.seed = report.after.plan.seed, .matches = report.after.plan.matches};
  EXPECT_EQ(study_matrix(tuned, {"bob", "cat"}, fresh)->pairings[0].batch.hash,
            report.after.pairings[2].batch.hash);
}

TEST(Tune, IsJudgedOnSeedsThatTheSearchNeverPlayedAndIsAlikeOnAnyThreads) {
  TuneRequest request = even_chances;
  request.matches = 900;
  std::vector<std::uint64_t> seeds;
  const Execution watched{.threads = 1, .make_user = [&](std::uint64_t seed, bool /*swapped*/) {
                            seeds.push_back(seed);
                            return nullptr;
                          }};
  const TuneReport report = study_tune(gunslingers, request, watched).value.value();
  ASSERT_EQ(seeds.size(), report.matches);
  const auto fresh = seeds.end() - static_cast<std::ptrdiff_t>(3 * report.after.plan.matches);
  EXPECT_LT(*std::max_element(seeds.begin(), fresh), *std::min_element(fresh, seeds.end()));
  EXPECT_EQ(to_json(*study_tune(gunslingers, request, {.threads = 3})), to_json(report));
}

TEST(Tune, StoppedGivesTheBestValuesSoFar) {
  std::atomic<bool> stop = false;
  const Execution execution{
      .threads = 1, .stop = &stop, .progress = [&](std::uint64_t done, std::uint64_t expected) {
        EXPECT_LE(expected, 9000U);
        stop = done >= 3500;
      }};
  const TuneReport report = study_tune(gunslingers, even_chances, execution).value.value();
  EXPECT_EQ(report.status, TuneStatus::Interrupted);
  EXPECT_LT(report.dials[0].after - report.dials[1].after, 0.3);
  EXPECT_TRUE(Json(to_json(report))["pairings"][2]["after"].is_null());
  EXPECT_THAT(to_html(report), HasSubstr("best values so far"));
}

TEST(Tune, SaysThatItCannotRemoveACycle) {
  const Shell shell;
  shell.write("cycle.yaml", cycle_yaml);
  const Words command{"tune",         "cycle.yaml",
                      "--characters", "rock,paper,scissors",
                      "--vary",       "characters.*.health=50%:200%",
                      "--matches",    "600"};
  EXPECT_THAT(shell.output(command),
              AllOf(HasSubstr("rock beats scissors beats paper beats rock"), HasSubstr("cannot remove")));
  const Json report(shell.output(command + Words{"--json"}));
  EXPECT_EQ(report["status"].text(), "closest");
  EXPECT_EQ(report["outside"].items().size(), 3U);
  EXPECT_EQ(report["set"]["characters.rock.health"].number(), 100);
}

TEST(Tune, ARangeInPercentIsRelativeUnlessTheNumberIsAShare) {
  const ScenarioSource duel{
      "duel", {}, {{"characters.weaver.move_speed=4m/s", "characters.mystic.stats.crit=20%"}}};
  const auto dial = [&](const std::string& path) {
    const Dial found = dials_of(duel, {{"weaver", "mystic"}, {{path, 50, 90, "%"}}}).value.value().front();
    return std::tuple(found.range.low, found.before, found.range.unit);
  };
  EXPECT_EQ(dial("characters.*.health"), std::tuple(150, 300, ""));
  EXPECT_EQ(dial("characters.*.move_speed"), std::tuple(2, 4, "m/s"));
  EXPECT_EQ(dial("characters.*.actions.fire.cooldown"), std::tuple(0.15, 0.3, ""));
  EXPECT_EQ(dial("characters.mystic.stats.crit"), std::tuple(50, 20, "%"));
  EXPECT_EQ(dial("characters.giant.health"), std::tuple(50, 100, ""));
  EXPECT_EQ(dial("match.time_limit"), std::tuple(60, 120, ""));
  EXPECT_EQ(dial("brains.fighter.states.attack.do.2.press.every"), std::tuple(0.25, 0.5, ""));
}

TEST(Tune, AMistakeIsNamedBeforeAnythingIsPlayed) {
  const std::string health = "characters.*.health=1:9";
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"--vary", "characters.*.helth=50%:200%"}, "did you mean 'health'"},
      {{"--vary", "characters.wever.health=1:9"}, "did you mean 'weaver'"},
      {{"--vary", "characters.*.health=-5:9"}, "health=-5"},
      {{"--vary", "characters.*.actions.fire.heal=50%:200%"}, "is 0 now"},
      {{"--vary", "teams.red.spawn.radius=1:9"}, "do not use 'teams'"},
      {{"--vary", health, "--vary", "characters.mystic.health=1:5"}, "twice"},
      {{"--vary", health, "--band", "52%:60%"}, "--band"},
      {{"--vary", health, "--matches", "10"}, "from 100"},
      {{"--vary", health, "--table", "out.csv"}, "none of them comes from one"}};
  const Shell shell;
  for (const auto& [flags, named] : mistakes) {
    const Outcome outcome = shell.run(Words{"tune", "duel", "--characters", "weaver,mystic"} + flags);
    EXPECT_EQ(outcome.status, 2) << named;
    EXPECT_THAT(outcome.err, HasSubstr(named));
  }
  EXPECT_THAT(shell.files(), ElementsAre());
}

}  // namespace
}  // namespace infinity::test
