// A game's own tests of a brain that reads the game's facts. They use only public headers.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <stdexcept>

#include <gmock/gmock.h>

#include "infinity/diagnose.hpp"
#include "infinity/diff.hpp"
#include "infinity/match.hpp"
#include "infinity/probe.hpp"
#include "infinity/registry.hpp"
#include "infinity/run.hpp"
#include "infinity/test.hpp"
#include "infinity/why.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The game's state for one match. A siege engine comes nearer by 1 cm a tick, and stops at `closest`.
struct Siege {
  double start = 0;
  double closest = 0;
};

Scenario watchman(std::vector<std::string> overrides = {}, Registry* keep = nullptr) {
  const auto distance = [](const Situation& now, std::size_t) {
    const Siege& siege = *static_cast<const Siege*>(now.user);
    return std::max(siege.start - static_cast<double>(now.tick), siege.closest);
  };
  const Registry registry{.facts = {{.name = "siege_distance", .read = distance, .unit = Unit::Length}}};
  if (keep != nullptr) *keep = registry;
  const char* yaml = R"(
match: {time_limit: 3}
seeds: 5
brains:
  watchman:
    states:
      calm: {transitions: [{to: alarmed, when: siege_distance < 1m}]}
      alarmed: {}
characters:
  watchman: {extends: grunt, brain: watchman}
teams:
  town: {members: [{character: watchman, name: tom, at: [0, 0, 0]}]}
  raiders: {members: [{character: dummy, at: [900, 0, 0]}]}
expect:
  - {happens: {event: state, to: alarmed}, within: 1s}
)";
  return parse_scenario(yaml, "watchman.yaml", {std::move(overrides), &registry}).scenario.value();
}

/// On seed N the engine starts 100 + 20 N cm away, so it is within a metre from tick 20 N + 1 on.
Execution sieges(double closest = 0) {
  return {.threads = 2, .make_user = [=](std::uint64_t seed, bool) {
            return std::make_shared<Siege>(Siege{100 + 20 * static_cast<double>(seed), closest});
          }};
}

TEST(HostBrain, IsTestedWithAUserForEachMatch) {
  EXPECT_EQ(count_failures(test_scenario(watchman(), {.matches = 2}, sieges()).value.value()), 0U);
  const TestReport report = test_scenario(watchman(), {}, sieges()).value.value();
  EXPECT_EQ(report.outcomes.at(0).broken, 3U);  // ticks 61, 81 and 101 are past one second
  const TestFailure failure = report.outcomes.at(0).failure.value();
  EXPECT_EQ(failure.seed, 3U);
  EXPECT_EQ(std::ranges::count(failure.events, 61, &Event::tick), 1);
  EXPECT_THAT(to_text(report), HasSubstr("infinity test watchman --seed 3 --matches 1"));
  EXPECT_THAT(to_json(report), HasSubstr(R"("passed": 0, "failed": 1)"));
}

TEST(HostBrain, IsDiagnosedInTermsOfItsOwnFact) {
  const Scenario scenario = watchman();
  const auto unreached = [](const Diagnosis& diagnosis) {
    return std::ranges::find(diagnosis.findings, "unreached_state", &Finding::kind);
  };
  const Diagnosis healthy = diagnose(scenario, {.matches = 4}, sieges()).value.value();
  EXPECT_EQ(unreached(healthy), healthy.findings.end());

  const DiagnoseOptions strict{.matches = 4, .fail_on = std::vector<std::string>{"unreached_state"}};
  const Diagnosis diagnosis = diagnose(scenario, strict, sieges(110)).value.value();
  ASSERT_NE(unreached(diagnosis), diagnosis.findings.end());
  EXPECT_EQ(count_graded(diagnosis, Grade::Fault), 1U);
  EXPECT_THAT(unreached(diagnosis)->message,
              HasSubstr("smallest `siege_distance` was 110 cm, against 100 cm"));
  EXPECT_EQ(unreached(diagnosis)->example.value().tick, 10);  // on seed 1, from 120 cm

  const char* fight = R"(data-kind="fight">)";
  EXPECT_THAT(to_html(diagnosis), Not(HasSubstr(fight)));
  EXPECT_THAT(to_html(diagnosis, {}, illustrate(diagnosis, scenario, sieges(110)).value.value()),
              HasSubstr(fight));
}

TEST(HostBrain, IsExplainedAndCompared) {
  const TickExplanation tick =
      explain_tick(watchman(), {.who = "tom", .tick = 15, .seed = 2}, sieges()).value.value();
  EXPECT_EQ(tick.rules.at(0).clauses.at(0).reading, "siege_distance is 125 cm, against 100 cm");
  const RuleHistory rule =
      explain_interval(watchman(), {.who = "tom", .seed = 2}, sieges()).value.value().rules.at(0);
  EXPECT_EQ(rule.checks, 42U);
  EXPECT_EQ(rule.clauses.at(0).min, 99);
  EXPECT_EQ(rule.clauses.at(0).max, 140);

  const Scenario nervous =
      watchman({"brains.watchman.states.calm.transitions=[{to: alarmed, when: siege_distance < 110}]"});
  const ScenarioComparison comparison =
      compare_scenarios(watchman(), nervous, {.matches = 3}, sieges()).value.value();
  EXPECT_EQ(comparison.differing, 3U);
  EXPECT_EQ(comparison.divergence.value().tick, 11);
}

TEST(HostBrain, ItsRecordingIsSimulatedAgainFromItsAnswersOrWithItsRegistry) {
  Registry registry;
  const Scenario scenario = watchman({}, &registry);
  const MatchReport played =
      run_match(scenario, {.seed = 2, .record = true, .check_rollback = true}, sieges()).value.value();
  Siege siege{140};
  EXPECT_EQ(played.result.hash, Match(scenario, {.seed = 2, .user = &siege}).run().hash);
  EXPECT_FALSE(played.rollback_difference);
  const std::string bytes = write_recording(played.recording.value());

  const ReplayReport shown = replay(parse_recording(bytes).value.value()).value.value();
  EXPECT_TRUE(shown.simulated && !shown.difference);
  EXPECT_EQ(shown.timeline.entries.at(0).what, "calm -> alarmed");

  const Recording recording = parse_recording(bytes, &registry).value.value();
  EXPECT_THAT(to_json(replay(recording, {}, sieges()).value.value()), HasSubstr(R"("verified": true)"));
  EXPECT_EQ(replay(recording, {}, sieges(110)).value.value().difference.value().tick, 41);
  EXPECT_EQ(explain_tick(recording, {.who = "tom", .tick = 41}, sieges()).value.value().state, "alarmed");
}

TEST(PublicStudies, GiveTheCauseAndNeverThrow) {
  const Scenario duel = load_scenario("duel").scenario.value();
  EXPECT_THAT(diagnose(duel, {.matches = 0}).error, HasSubstr("from 1 to"));
  EXPECT_THAT(diagnose(duel, {.fail_on = std::vector<std::string>{"stal"}}).error, HasSubstr("'stall'"));
  EXPECT_THAT(explain_tick(duel, {.who = "nobody"}).error, HasSubstr("unknown combatant"));
  EXPECT_THAT(explain_interval(duel, {.who = "red1", .tick = 5, .last_tick = 4}).error,
              HasSubstr("interval"));
  EXPECT_THAT(probe(duel, {.rays = {{}, {{std::nan(""), 0, 0}, {}}}}).error, HasSubstr("ray 2"));
  EXPECT_THAT(parse_recording("text").error, HasSubstr("cannot read"));
  EXPECT_THAT(replay({}).error, HasSubstr("empty"));
  EXPECT_THAT(compare_recordings({}, {}).error, HasSubstr("empty"));
  EXPECT_THAT(explain_tick(Recording{}, {}).error, HasSubstr("empty"));
  const auto fail = [](const Event&) { throw std::runtime_error("the disk is full"); };
  EXPECT_EQ(run_match(duel, {.on_event = fail}).error, "the disk is full");

  const std::atomic<bool> stop = true;
  EXPECT_EQ(run_match(duel, {}, {.stop = &stop}).value.value().result.reason, "");
  EXPECT_TRUE(test_scenario(duel, {}, {.stop = &stop}).value.value().interrupted);
}

}  // namespace
}  // namespace infinity::test
