// Each kind of finding, with its fault planted and with a healthy brain that comes close to it.

#include <algorithm>
#include <numbers>
#include <utility>

#include <gtest/gtest.h>

#include "engine/state/names.hpp"
#include "infinity/diagnose.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/quick_matches.hpp"
#include "tools/study/diagnose/match_watch.hpp"

namespace infinity::test {
namespace {

using enum FindingKind;
using Settings = std::vector<std::string>;

/// `me` looks at a post 10 m away.
const std::string yard = R"(
match: {time_limit: 12}
characters:
  subject: {extends: grunt, health: 100000}
  post: {extends: dummy, health: 100000}
teams:
  red: {members: [{character: subject, name: me, at: [0, 0, 0], yaw: 0}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0]}]}
)";

Diagnosis examine(std::string_view scenario, const Settings& settings = {}, std::uint64_t matches = 1) {
  return diagnose(load(scenario, settings), {1, matches}, {.threads = 1}).value.value();
}

/// With a brain whose start is its first state.
Diagnosis examine_brain(const std::string& brain, Settings settings = {}) {
  settings.insert(settings.begin(), "characters.subject.brain=mine");
  return examine(yard + "brains:\n  mine: " + brain, settings);
}

std::string post_at(const std::string& place, const std::string& more = "") {
  return "teams.blue.members=[{character: post, name: post, at: " + place + more + "}]";
}

std::optional<Finding> first(const Diagnosis& diagnosis, FindingKind kind) {
  for (const Finding& finding : diagnosis.findings) {
    if (finding.kind == name_of(kind)) return finding;
  }
  return std::nullopt;
}

std::string faults(const Diagnosis& diagnosis) {
  std::string kinds;
  for (const Finding& finding : diagnosis.findings) {
    if (finding.grade == Grade::Fault) kinds += (kinds.empty() ? "" : " ") + finding.kind;
  }
  return kinds;
}

TEST(UnreachableState, NeedsAWayInFromTheStart) {
  const Diagnosis island =
      examine_brain("{states: {a: {}, b: {transitions: [{to: c}]}, c: {transitions: [{to: b}]}}}");
  EXPECT_EQ(faults(island), "unreachable_state unreachable_state");
  EXPECT_EQ(island.findings[0].state, "b");
  EXPECT_EQ(faults(examine_brain("{any: [{to: b, when: dead}], states: {a: {}, b: {}}}")), "");
}

TEST(UnreachedState, IsANoteWithTheNearestMiss) {
  const auto walk = [](const std::string& limit) {
    return examine_brain(
        "{states: {a: {do: [approach], transitions: [{to: b, when: [has_target, health < 1]}, "
        "{to: c, when: [has_target, distance < " +
            limit + "]}]}, b: {}, c: {}}}",
        {"characters.subject.move_speed=0"});
  };
  const Diagnosis far = walk("999");
  EXPECT_EQ(faults(far), "");
  const auto about_c = std::ranges::find(far.findings, "c", &Finding::state);
  ASSERT_NE(about_c, far.findings.end());
  const Finding& finding = *about_c;
  EXPECT_EQ(finding.kind, name_of(UnreachedState));
  EXPECT_EQ(finding.near_miss.value().clause, "distance < 999");
  EXPECT_EQ(finding.near_miss.value().nearest, 1000);
  EXPECT_EQ(walk("1001").brains.at(1).states.at(2).usage.times, 1U);
}

TEST(UnreachedPattern, IsAFaultOnlyIfATimeoutRulesItOut) {
  const auto cycle = [](const std::string& state) {
    return examine_brain("{states: {a: {every: 2, patterns: {p: [face], q: [face]}, " + state + "}}}");
  };
  const Diagnosis cut_short = cycle("transitions: [{to: a, when: state_time >= 2}]");
  EXPECT_EQ(faults(cut_short), "unreached_pattern");
  EXPECT_EQ(cut_short.findings[0].pattern, "q");
  EXPECT_FALSE(first(cycle("transitions: [{to: a, when: state_time >= 2.1}]"), UnreachedPattern));
  EXPECT_FALSE(first(cycle("clock: keep, transitions: [{to: a, when: state_time >= 2}]"), UnreachedPattern));
  const Diagnosis by_chance = cycle("transitions: [{to: a, when: [state_time >= 2, has_target]}]");
  EXPECT_EQ(first(by_chance, UnreachedPattern).value().grade, Grade::Note);
}

TEST(UnusedTransition, BlamesTheClauseThatFailsWhenTheRestHold) {
  const auto timed = [](const std::string& guard) {
    return first(examine_brain("{states: {a: {transitions: [{to: a, when: " + guard + "}]}}}"),
                 UnusedTransition);
  };
  const Finding apart = timed("[state_time <= 1, state_time >= 2]").value();
  EXPECT_EQ(apart.near_miss.value().clause, "state_time <= 1");
  EXPECT_EQ(apart.near_miss.value().nearest, 2);
  EXPECT_EQ(apart.example.value().tick, 120);
  EXPECT_FALSE(timed("[state_time <= 2, state_time >= 2]"));
}

TEST(UnusedTransition, SaysWhenAnEarlierRuleShadowsIt) {
  const Diagnosis shadowed =
      examine_brain("{states: {a: {transitions: [{to: b}, {to: b, when: has_target}]}, b: {}}}");
  EXPECT_NE(first(shadowed, UnusedTransition).value().message.find("earlier rule"), std::string::npos);
}

TEST(UnusedAction, NamesTheGuardOfItsPress) {
  const auto pressing = [](const std::string& when) {
    return first(examine_brain("{states: {a: {do: [{press: {action: strike, when: " + when + "}}]}}}"),
                 UnusedAction);
  };
  EXPECT_EQ(pressing("gap < 900").value().near_miss.value().nearest, 1000 - 2 * 34);
  EXPECT_FALSE(pressing("gap < 933"));
}

TEST(Stall, ATurnInThreeDimensionsNeverEnds) {
  const std::string brain =
      "{extends: monster, states: {rotate: {transitions: [{to: move, when: angle_3d < 10}]}}}";
  const Diagnosis tall = examine_brain(brain, {"characters.subject.half_height=400"});
  EXPECT_EQ(faults(tall), "stall");
  EXPECT_NEAR(tall.findings[0].near_miss.value().nearest.value(),
              std::atan2(400 - 88, 1000) * 180 / std::numbers::pi, 1e-9);
  EXPECT_EQ(faults(examine_brain(brain, {"characters.subject.half_height=100"})), "");
}

TEST(Stall, AnApproachThatStopsShortIsOne) {
  const auto stopping = [](const std::string& stop) {
    return faults(
        examine_brain("{extends: monster, states: {move: {do: [face, {approach: {stop: " + stop + "}}]}}}"));
  };
  EXPECT_EQ(stopping("200"), "stall");
  EXPECT_EQ(stopping("90"), "");
}

TEST(Stall, ARollThatIsNeverDrawnAgainIsOne) {
  EXPECT_EQ(faults(examine_brain("{states: {a: {transitions: [{to: b, when: roll < 0}]}, b: {}}}")), "stall");
}

TEST(Stall, WaitingForAReasonIsNotOne) {
  EXPECT_EQ(faults(examine(yard, {"characters.subject.turn_rate=20", post_at("[-1000, 0, 0]")})), "")
      << "a slow turn";
  EXPECT_EQ(faults(examine(yard, {"characters.subject.sight_range=5m"})), "") << "no target";
  EXPECT_EQ(faults(examine(yard, {"characters.subject.attack_delay=8"})), "") << "a timer";
  const std::string sentry =
      "{states: {a: {do: [face], transitions: [{to: b, when: distance < 500}]}, b: {}}}";
  EXPECT_EQ(faults(examine_brain(sentry,
                                 {post_at("[1000, 0, 0]", ", script: [{time: 8, for: 1, move: [-1, 0]}]")})),
            "");
  EXPECT_EQ(faults(examine_brain(sentry)), "stall") << "nothing ever happens";
}

TEST(Flapping, OneDistanceForApproachAndFlight) {
  const auto kiting = [](const std::string& far) {
    return examine_brain(
        "{states: {near: {do: [approach], transitions: [{to: flee, when: distance < 500}]}, "
        "flee: {do: [retreat], transitions: [{to: near, when: distance > " +
        far + "}]}}}");
  };
  const Diagnosis same = kiting("500");
  EXPECT_EQ(faults(same), "flapping");
  EXPECT_NE(same.findings[0].message.find("distance < 500"), std::string::npos);
  EXPECT_EQ(faults(kiting("700")), "");
}

TEST(Flapping, AQuickMonsterIsNotFlapping) {
  const Diagnosis quick =
      examine(yard, {"characters.subject.attack_delay=0.2", "characters.subject.actions.strike.cooldown=0.2",
                     "characters.subject.actions.strike.windup=0.1"});
  EXPECT_GT(quick.brains.at(1).actions.at(0).usage.times, 40U);
  EXPECT_EQ(faults(quick), "");
}

TEST(Stuck, WalkingIntoTheFenceIs) {
  const std::string brain = "{states: {a: {do: [{patrol: {points: [[-3000, 0]]}}]}}}";
  const Diagnosis fenced = examine_brain(brain);
  EXPECT_EQ(faults(fenced), "stuck");
  EXPECT_NEAR(fenced.findings[0].example.value().time, 2000.0 / 600, 0.3);
  EXPECT_EQ(faults(examine_brain(brain, {"match.time_limit=7"})), "") << "not for long";
  EXPECT_EQ(faults(examine_brain(brain, {"characters.subject.move_speed=2"})), "") << "slow, but free";
  EXPECT_EQ(faults(examine(yard, {post_at("[1900, 0, 0]", ", script: [{time: 0, for: 12, move: [1, 0]}]")})),
            "")
      << "a script";
}

TEST(StunLock, AStaggerThatOutlastsTheTimeBetweenHitsIsOne) {
  const auto shot_at = [](const std::string& guard, const std::string& cooldown) {
    return faults(examine_brain(
        "{any: [{to: hurt, when: " + guard +
            "}], states: {a: {do: [{press: strike}]}, "
            "hurt: {transitions: [{to: b, when: state_time >= 1.5}]}, b: {transitions: [{to: a, when: "
            "state_time >= 0.5}]}}}",
        {"characters.post.actions.fire={kind: hitscan, damage: 1, range: 20m, cooldown: " + cooldown + "}",
         post_at("[1000, 0, 0]", ", script: [{time: 0, for: 12, press: fire}]")}));
  };
  EXPECT_EQ(shot_at("hit", "0.4"), "stun_lock");
  EXPECT_EQ(shot_at("hit", "2.2"), "");
  EXPECT_EQ(shot_at("[hit, since.hurt >= 1]", "0.4"), "");
}

TEST(BlindAttack, BeginsOutsideItsArc) {
  const std::string brain = "{states: {a: {do: [{press: strike}]}}}";
  const Diagnosis outside = examine_brain(brain, {post_at("[100, 105, 0]")});
  EXPECT_EQ(faults(outside), "blind_attack");
  EXPECT_NE(outside.findings[0].message.find("46.4 deg"), std::string::npos) << outside.findings[0].message;
  EXPECT_EQ(faults(examine_brain(brain, {post_at("[100, 95, 0]")})), "");
}

TEST(DroppedPresses, RepeatedTapsMayMissMoreOftenThanSingleOnes) {
  const auto tapping = [](const std::string& press) {
    return faults(examine_brain("{states: {a: {do: [{press: " + press + "}]}}}"));
  };
  EXPECT_EQ(tapping("{action: strike, every: 0.1}"), "dropped_presses");
  EXPECT_EQ(tapping("{action: strike, every: 0.5}"), "");
  EXPECT_EQ(tapping("strike"), "");
  EXPECT_EQ(faults(examine(yard, {"characters.subject.attack_delay=0.9"})), "dropped_presses");
  EXPECT_EQ(faults(examine(yard)), "");
}

TEST(ExposedCover, TheTargetSeesThePlainSearchesSpot) {
  const auto hiding = [](const std::string& task) {
    return examine_brain("{states: {a: {do: [" + task + "]}}}",
                         {"arena.boxes=[{center: [-150, 0, 150], size: [60, 200, 300]}, "
                          "{center: [200, 200, 150], size: [60, 200, 300]}]"});
  };
  EXPECT_EQ(faults(hiding("take_cover")), "exposed_cover");
  EXPECT_EQ(faults(hiding("{take_cover: {search: hidden}}")), "");
}

TEST(SideBias, AHeadStartInAMirrorMatchIsOne) {
  const auto monsters = [](const std::string& yaw) {
    return examine(
        "{teams: {red: {members: [{character: grunt, at: [-80, 0, 0], yaw: 0}]}, "
        "blue: {members: [{character: grunt, at: [80, 0, 0], yaw: " +
            yaw + "}]}}}",
        {}, 20);
  };
  const Diagnosis uneven = monsters("0");
  EXPECT_EQ(faults(uneven), "side_bias");
  EXPECT_NE(uneven.findings[0].message.find("`red` wins 100%"), std::string::npos);
  EXPECT_FALSE(first(monsters("180"), SideBias));
  EXPECT_FALSE(first(examine(mirror_yaml, {}, 200), SideBias));
  EXPECT_FALSE(first(examine(coin_yaml, {}, 200), SideBias)) << "unequal teams are no bias";
}

TEST(Settings, AScenarioCanMoveAThresholdOrAcceptAFinding) {
  const std::string brain = "{states: {a: {do: [{patrol: {points: [[-3000, 0]]}}]}}}";
  EXPECT_EQ(faults(examine_brain(brain, {"diagnose.thresholds.stuck_time=10s"})), "");
  const Diagnosis accepted = examine_brain(brain, {"diagnose.accept=[{kind: stuck, state: a}, stall]"});
  EXPECT_EQ(first(accepted, Stuck).value().grade, Grade::Accepted);
  EXPECT_EQ(accepted.unmatched_acceptances.size(), 1U);
  EXPECT_EQ(faults(examine_brain(brain, {"diagnose.accept=[{kind: stuck, brain: monster}]"})), "stuck");
  for (const std::string bad : {"accept=[stuk]", "accept=[{kind: stuck, state: b}]", "thresholds.stuck=1"})
    EXPECT_ANY_THROW(examine_brain(brain, {"diagnose." + bad})) << bad;
}

TEST(Prototype, EachOfItsFaultsIsFound) {
  const Diagnosis diagnosis = examine("prototype", {}, 20);
  EXPECT_EQ(faults(diagnosis),
            "unreachable_state unreached_pattern stall stun_lock blind_attack exposed_cover");
  EXPECT_EQ(first(diagnosis, UnreachableState).value().state, "attack");
  EXPECT_EQ(first(diagnosis, UnreachedPattern).value().pattern, "cover_attack");
  // The giant's centre is 312 cm above that of a target 230 cm away.
  EXPECT_NE(first(diagnosis, Stall).value().message.find("smallest `angle_3d` was 53.6 deg"),
            std::string::npos);
}

TEST(HealthyBrains, TheShippedScenariosHaveNoFaultOrWarning) {
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / "scenarios")) {
    if (file.path().stem() == "prototype" || file.path().extension() != ".yaml") continue;
    const Diagnosis diagnosis = examine(file.path().string(), {}, 10);
    EXPECT_EQ(faults(diagnosis), "") << file.path();
    for (const Finding& finding : diagnosis.findings)
      EXPECT_FALSE(finding.warning) << file.path() << ": " << finding.message;
  }
}

TEST(HealthyBrains, TapsLostToAnotherStatesUseOrRareCoverAreNoFault) {
  EXPECT_EQ(faults(examine("duel", {}, 300)), "");
}

TEST(HealthyBrains, TheTacticianRaisesNoAlarm) {
  const Diagnosis diagnosis = examine("cover", {"characters.brawler.brain=tactician"}, 40);
  EXPECT_EQ(faults(diagnosis), "");
  EXPECT_EQ(count_graded(diagnosis, Grade::Accepted), 0U);
}

TEST(Watching, ChangesNoHashAndCountsWhatTheEventsShow) {
  for (const std::string name : {"showdown", "cover", "horde", "prototype"}) {
    for (const auto backend : {CollisionBackend::Native, CollisionBackend::Bullet}) {
      const Scenario scenario = load(name, {"match.time_limit=15"});
      const BrainRoles roles = brain_roles_of(*scenario.model(), types_in_play(*scenario.model()));
      Simulation simulation(scenario.model(), backend);
      const Evidence evidence = MatchWatch(*scenario.model(), roles).play(simulation, 3, {});
      const Fight plain = play(scenario, {.seed = 3, .collision = backend});
      EXPECT_EQ(simulation.result().hash, plain.result.hash) << name;
      std::size_t entries = 0;
      for (const BrainCounts& brain : evidence.brains) {
        for (const StateCounts& state : brain.states) entries += state.usage.times;
      }
      EXPECT_EQ(entries, plain.all(EventKind::State).size()) << name;
    }
  }
}

TEST(Watching, FollowsARosterThatGrows) {
  // `me` and `late` both stall, but `me` is removed half way. `other` is of a type not in play.
  const Scenario scenario =
      load(yard, {"match.time_limit=4", "diagnose.thresholds.stall_time=1",
                  "brains.mine={states: {wait: {transitions: [{to: never, when: roll > 2}]}, never: {}}}",
                  "characters.subject.brain=mine"});
  const Model& model = *scenario.model();
  const auto type_named = [&](std::string_view name) {
    return static_cast<TypeIndex>(std::ranges::find(model.types, name, &CharacterType::name) -
                                  model.types.begin());
  };
  const Member& me = *std::ranges::find(model.members, "me", &Member::name);
  const BrainRoles roles = brain_roles_of(model, types_in_play(model));
  Simulation simulation(scenario.model());
  simulation.listen(true);
  simulation.start(1);
  MatchWatch watch(model, roles);
  watch.begin(simulation);
  Inputs inputs{.arrivals = {{"late", me.type, me.team, {0, 500, 0}},
                             {"other", type_named("giant"), me.team, {0, -900, 0}}}};
  while (!simulation.over()) {
    if (simulation.state().tick == 120)
      inputs.removals = {life_of(simulation.state(), find_slot(simulation.state(), "me"))};
    simulation.step_to_limit(std::exchange(inputs, {}));
    watch.after_tick(simulation);
  }
  const Evidence evidence = watch.finish(simulation);
  const std::int32_t brain = roles.types[me.type].brain;
  EXPECT_EQ(evidence.brains[brain].states[0].usage.times, 2U);
  EXPECT_EQ(evidence.symptoms.at({Stall, brain, 0}).worst.who, "late");
}

}  // namespace
}  // namespace infinity::test
