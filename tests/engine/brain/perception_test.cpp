#include <fmt/format.h>
#include <gmock/gmock.h>

#include "infinity/registry.hpp"
#include "infinity/why.hpp"
#include "support/fight.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The guard looks along +X, and is in the state `lit` exactly while `guard` holds. A wall hides the far side
/// of x = 5 m from it, between y = 2 m and 20 m.
std::string watch(std::string_view guard, std::string_view thief, std::string_view mates = "") {
  return fmt::format(R"yaml(
match: {{time_limit: 4s}}
arena: {{boxes: [{{center: [5m, 11m, 150], size: [50, 18m, 300]}}]}}
characters:
  guard:
    brain: probe
    sight_angle: 120
    perception: {{memory: 1s, hearing: 12m, share: 5m, every: 10ms}}
    actions: {{fire: {{kind: hitscan}}}}
  thief: {{actions: {{fire: {{kind: hitscan, damage: 1}}, slow: {{kind: melee, windup: 3s}}, jump: {{kind: jump}}}}}}
brains:
  probe:
    states:
      idle: {{transitions: [{{to: lit, when: "{0}"}}]}}
      lit: {{transitions: [{{to: idle, when: "not ({0})"}}]}}
teams:
  a: {{members: [{{character: guard, name: guard, at: [0, 0], yaw: 0}}, {2}]}}
  b: {{members: [{{character: thief, name: thief, {1}}}]}}
)yaml",
                     guard, thief, mates);
}

/// The ticks at which the guard's condition changed.
std::vector<std::int64_t> flips(const std::string& yaml, const std::vector<std::string>& overrides = {}) {
  std::vector<std::int64_t> ticks = play(yaml, overrides).ticks_of(EventKind::State, "guard");
  ticks.erase(ticks.begin());
  return ticks;
}

constexpr const char* slips_away =
    "at: [10m, 0], script: [{time: 0, press: slow}, {time: 0, for: 2, move: [0, 1]}]";

/// The first tick in which the line from the origin to the thief's centre meets the wall's near corner.
std::int64_t tick_of_hiding() {
  for (const Frame& frame : play(watch("hit", slips_away)).track("thief")) {
    if (frame.body.position.y / frame.body.position.x >= 200.0 / 525) return frame.tick;
  }
  return -1;
}

TEST(Perception, SeesOnlyWhatIsInRangeInTheConeAndUnhidden) {
  EXPECT_THAT(flips(watch("has_target", "at: [10m, 0]")), ElementsAre(0));
  EXPECT_THAT(flips(watch("has_target", "at: [10m, 0]"), {"characters.guard.sight_range=9m"}), ElementsAre());
  EXPECT_THAT(flips(watch("has_target", "at: [-3m, 0]")), ElementsAre());
  EXPECT_THAT(flips(watch("has_target", "at: [10m, 6m]")), ElementsAre());
}

TEST(Perception, RemembersAnIdleTargetWhereItWasLastSeenAndThenForgets) {
  const std::int64_t hid = tick_of_hiding();
  ASSERT_GT(hid, 30);
  EXPECT_THAT(flips(watch("target_visible", slips_away)), ElementsAre(0, hid));
  EXPECT_THAT(flips(watch("target.winding_up and target.running.slow", slips_away)), ElementsAre(1, hid));
  EXPECT_THAT(flips(watch("has_target", slips_away)), ElementsAre(0, hid + 60));
  EXPECT_THAT(flips(watch("target_age >= 0.5", slips_away)), ElementsAre(hid + 29, hid + 60));
  // It went out of sight at y = 3.8 m, which is 10.7 m away.
  EXPECT_THAT(flips(watch("distance > 10.8m or enemies_within(10.8m) < has_target", slips_away)),
              ElementsAre());

  const auto why = explain_tick(load(watch("hit", slips_away)), {.who = "guard", .tick = hid + 29});
  const BeliefReading& belief = why.value.value().beliefs.at(0);
  EXPECT_NEAR(belief.believed_at.y, 376, 6);
  EXPECT_NEAR(belief.at.y - belief.believed_at.y, 300, 1);
  EXPECT_EQ(belief.age, 0.5);
  EXPECT_THAT(to_text(*why.value), HasSubstr("really at"));
}

TEST(Perception, AnAreaLandsWhereTheTargetIsBelievedToBe) {
  const auto guard_after = [](double seconds) {
    return play(watch("dead", slips_away),
                {"characters.guard.actions.fire={kind: area, at: target, radius: 1m, range: 30m, damage: 1}",
                 fmt::format("brains.probe.states.idle.do=[{{press: {{action: fire, after: {}}}}}]",
                             seconds)})["guard"];
  };
  const double hid = static_cast<double>(tick_of_hiding()) / 60;
  EXPECT_EQ(guard_after(hid - 0.2).hits, 1);
  EXPECT_EQ(guard_after(hid + 0.6).shots, 1);
  EXPECT_EQ(guard_after(hid + 0.6).hits, 0);
}

TEST(Perception, AHitRevealsItsAttacker) {
  const std::string behind = "at: [-5m, 0], script: [{time: 1, press: fire}]";
  EXPECT_THAT(flips(watch("has_target and not target_visible", behind)), ElementsAre(61, 122));
}

TEST(Perception, ASoundGivesAPlaceAndNoTarget) {
  const auto hears = [](std::string_view action, const std::vector<std::string>& overrides = {}) {
    const std::string thief = fmt::format("at: [8m, 6m], script: [{{time: 1, press: {}}}]", action);
    return flips(watch("heard and not has_target", thief), overrides);
  };
  EXPECT_THAT(hears("fire"), ElementsAre(61, 122));
  EXPECT_THAT(hears("jump"), ElementsAre());
  // It is 10 m away.
  EXPECT_THAT(hears("fire", {"characters.thief.actions.fire.noise=0.8"}), ElementsAre());
  EXPECT_THAT(hears("jump", {"characters.thief.actions.jump.noise=0.9"}), ElementsAre(61, 122));
}

TEST(Perception, ATeammateWithinShareTellsWhatItSees) {
  const auto is_told = [](std::string_view mate) {
    return !flips(watch("has_target and not target_visible", "at: [-10m, 0]", mate)).empty();
  };
  EXPECT_TRUE(is_told("{character: guard, at: [0, -4m], yaw: 180}"));
  EXPECT_TRUE(is_told("{character: dummy, at: [0, -4m]}"));
  EXPECT_FALSE(is_told("{character: guard, at: [0, -6m], yaw: 180}"));
  EXPECT_FALSE(is_told("{character: guard, at: [0, -4m], yaw: 0}"));
}

/// The names of those whom a combatant has in mind at a tick.
std::vector<std::string> in_mind(const Scenario& scenario, const char* who, std::int64_t tick) {
  std::vector<std::string> names;
  const auto why = explain_tick(scenario, {.who = who, .tick = tick});
  for (const BeliefReading& belief : why.value.value().beliefs) names.push_back(belief.name);
  return names;
}

TEST(Perception, BetweenLooksItForgetsTheDeadAtOnceAndKeepsTheRest) {
  // The guard looks once and keeps the nearest as its target. A sniper kills one, and another hurts it once.
  const Scenario scenario = load(R"yaml(
match: {time_limit: 4s}
characters:
  guard: {extends: dummy, sight_angle: 120, perception: {memory: 1s, every: 60s}}
  sniper: {actions: {fire: {kind: hitscan, damage: 1e6}}}
  thief: {actions: {fire: {kind: hitscan, damage: 1}}}
teams:
  a:
    members:
      - {character: guard, name: guard, at: [0, 0], yaw: 0}
      - {character: sniper, at: [12m, 4m], yaw: 180, script: [{time: 1, press: fire}]}
  b:
    members:
      - {character: dummy, name: near, at: [3m, 0]}
      - {character: dummy, name: victim, at: [10m, 4m]}
      - {character: thief, name: thief, at: [-5m, 0], yaw: 0, script: [{time: 2, press: fire}]}
)yaml");
  EXPECT_THAT(in_mind(scenario, "guard", 60), ElementsAre("near", "victim"));
  EXPECT_THAT(in_mind(scenario, "guard", 61), ElementsAre("near"));
  EXPECT_THAT(in_mind(scenario, "guard", 121), ElementsAre("near", "thief"));
  EXPECT_THAT(in_mind(scenario, "guard", 239), ElementsAre("near", "thief"));
}

TEST(Perception, BetweenLooksItForgetsOnTimeOneWhoIsNotItsTarget) {
  // The guard's target is `near`. The thief is behind it and hurts it once, which it learns in tick 61.
  const Scenario scenario = load(
      watch("dead",
            "at: [-5m, 0], script: [{time: 1, press: fire}]}, {character: dummy, name: near, at: [3m, 0]"),
      {"characters.guard.perception={memory: 1.25s, every: 1s}"});
  EXPECT_THAT(in_mind(scenario, "guard", 61 + 75), ElementsAre("near", "thief"));
  EXPECT_THAT(in_mind(scenario, "guard", 61 + 76), ElementsAre("near"));
}

TEST(Perception, ATeammateWithAFullMindPassesOnAllThatItStillSees) {
  // Each of `east` and `west` sees its own side. Only `east` is near enough to tell the blind `pupil`.
  std::string enemies;
  for (int i = 0; i < 16; ++i)
    enemies += fmt::format("{{character: dummy, name: e{:02}, at: [{}, {}]}}, ", i, 1000 + 7 * i % 16 * 100,
                           100 * i - 800);
  const Scenario scenario = load(fmt::format(R"yaml(
match: {{time_limit: 1s}}
arena: {{floor: [80m, 80m]}}
characters:
  guard: {{extends: dummy, sight_angle: 120, perception: {{share: 5m, every: 10ms}}}}
  blind: {{extends: guard, sight_range: 1}}
teams:
  a:
    members:
      - {{character: guard, name: east, at: [0, 0], yaw: 0}}
      - {{character: guard, name: west, at: [-4m, 0], yaw: 180}}
      - {{character: blind, name: pupil, at: [0, 4m]}}
  b: {{members: [{}{{character: dummy, name: w, at: [-9m, 0]}}]}}
)yaml",
                                             enemies));
  for (const std::int64_t tick : {0, 1, 20}) {
    std::vector<std::string> seen = in_mind(scenario, "east", tick);
    ASSERT_EQ(seen.size(), 16);
    ASSERT_EQ(seen.back(), "w") << "what it was told has replaced one that it sees";
    seen.pop_back();
    EXPECT_THAT(in_mind(scenario, "pupil", tick), testing::IsSupersetOf(seen));
  }
}

TEST(Facts, CountsGoFromCentreToCentre) {
  const auto holds = [](std::string_view guard) {
    return !flips(watch(guard, "at: [10m, 0]", "{character: dummy, at: [0, -4m]}")).empty();
  };
  EXPECT_TRUE(holds("allies_within(401) == 1 and allies_within(399) == 0"));
  EXPECT_TRUE(holds("enemies_within(1001) == 1 and enemies_within(999) == 0"));
  EXPECT_TRUE(holds("target.enemies_within(11m) == 2 and target.allies_within(11m) == 0"));
}

TEST(Facts, ATeammateSpoilsAClearShotOnlyWithFriendlyFire) {
  const auto is_clear = [](std::string_view at, const std::string& change) {
    const std::string mate = fmt::format("{{character: dummy, at: {}}}", at);
    return !flips(watch("clear_shot.fire", "at: [10m, 0]", mate), {change}).empty();
  };
  EXPECT_TRUE(is_clear("[4m, 0]", "match.friendly_fire=false"));
  EXPECT_FALSE(is_clear("[4m, 0]", "match.friendly_fire=true"));
  EXPECT_TRUE(is_clear("[4m, 40]", "match.friendly_fire=true"));
  EXPECT_TRUE(is_clear("[11m, 0]", "match.friendly_fire=true"));
  EXPECT_FALSE(is_clear("[4m, 40]", "characters.guard.actions.fire.range=9m"));
}

TEST(Facts, ATargetOnAPillarIsNotReachable) {
  const std::string pillar = "arena.boxes=[{center: [10m, 0, 2m], size: [1m, 1m, 4m]}]";
  EXPECT_THAT(flips(watch("has_target and not reachable", "at: [10m, 0, 4m]"), {pillar}), ElementsAre(0));
  EXPECT_THAT(flips(watch("reachable", "at: [10m, 5m]"), {pillar}), ElementsAre(0));
}

TEST(SightPoints, AHeadAboveAWallIsSeenAndShot) {
  const std::string yaml = watch("hit", "at: [10m, 0]");
  std::vector<std::string> changes{
      "arena.boxes=[{center: [9m, 0, 65], size: [20, 4m, 130]}]",
      "brains.probe.states.idle.do=[{press: {action: fire, when: clear_shot.fire}}]",
      "characters.guard.actions.fire.damage=0.01"};
  EXPECT_EQ(play(yaml, changes)["guard"].shots, 0);
  changes.emplace_back("characters.guard.sight_points=[center, head]");
  const CombatantResult guard = play(yaml, changes)["guard"];
  EXPECT_EQ(guard.shots, 240);
  EXPECT_EQ(guard.hits, 240);
}

TEST(ReactionTime, ItHoldsFireAndThenAimsAtWhereTheTargetWas) {
  const std::string yaml = watch("dead", "at: [10m, 0], script: [{time: 0, for: 2, move: [0, -1]}]");
  // The longest is over the trail's limit at this tick rate, so it is interpolated.
  for (const auto& [rate, seconds] : {std::pair{60, 0.25}, {1000, 0.301}}) {
    const Fight fight =
        play(yaml, {"brains.probe.states.idle.do=[{press: fire}]", fmt::format("tick_rate={}", rate),
                    "match.time_limit=1", fmt::format("characters.guard.reaction_time={}", seconds)});
    const std::int64_t delay = std::lround(seconds * rate);
    const std::vector<Frame> thief = fight.track("thief");
    const std::vector<Event> shots = fight.all(EventKind::Action, "guard");
    ASSERT_EQ(shots.front().tick, delay);
    for (const Event& shot : shots)
      ASSERT_NEAR(1000 * shot.direction.y / shot.direction.x, thief[shot.tick - delay].body.position.y, 0.01);
  }
}

TEST(ReactionTime, AHitscanWithLeadHitsAStraightRunnerAndMostlyMissesAWeaver) {
  const Fight fight =
      play("evasion", {"characters.shooter.reaction_time=250ms",
                       "characters.shooter.actions.fire={kind: hitscan, damage: 1, cooldown: 250ms}"});
  for (const std::string range : {"05m", "10m", "20m"}) {
    EXPECT_EQ(fight["vs_straight_" + range].hits, 68);
    EXPECT_EQ(fight["vs_chaotic_" + range].shots, 68);
    EXPECT_LT(fight["vs_chaotic_" + range].hits, 34);
  }
}

/// Where the guard ends up with these tasks, having arrived.
Vec3 destination(std::string_view tasks, std::string_view thief, std::vector<std::string> changes = {}) {
  changes.insert(changes.end(),
                 {fmt::format("brains.probe.states.idle.do={}", tasks),
                  fmt::format("brains.probe.states.lit.do={}", tasks), "match.time_limit=6s",
                  "brains.probe.states.lit.transitions=[]", "characters.guard.perception.memory=9s"});
  const Frame last = play(watch("arrived", thief), changes).track("guard").back();
  EXPECT_EQ(last.state, "lit") << tasks;
  return last.body.position;
}

TEST(GoTo, WalksRoundAWallToEachSortOfPlace) {
  EXPECT_LE(length(destination("[{go_to: [8m, 9m]}]", "at: [-15m, 0]") - Vec3{800, 900, 0}), 31);
  EXPECT_NEAR(destination("[{go_to: {place: [0, -9m], stop: 4m}}]", "at: [-15m, 0]").y, -530, 30);
  EXPECT_NEAR(
      destination("[{go_to: yard}]", "at: [-15m, 0]", {"arena.zones.yard={at: [0, -9m], radius: 8m}"}).y,
      -530, 30);
  const std::string shoots_and_leaves =
      "at: [8m, 6m], script: [{time: 0, press: fire}, {time: 0, for: 2, move: [0.5, 1]}]";
  EXPECT_LE(length(destination("[{go_to: noise}]", shoots_and_leaves) - Vec3{800, 600, 0}), 31);
  const Vec3 seen = destination("[{go_to: last_known}]", slips_away,
                                {"characters.guard.sight_range=10.2m", "characters.guard.move_speed=3m/s",
                                 "characters.thief.move_speed=10m/s"});
  EXPECT_NEAR(seen.x, 1000, 31);
  EXPECT_LT(seen.y, 1000);
}

TEST(GoTo, ComesHome) {
  const Fight fight =
      play(watch("dead", "at: [-15m, 0]"),
           {"brains.probe.states={idle: {do: [{go_to: [0, -4m]}], transitions: [{to: lit, when: arrived}]}, "
            "lit: {do: [{go_to: home}], transitions: []}}"});
  EXPECT_EQ(fight.track("guard").back().state, "lit");
  EXPECT_LE(length(fight.track("guard").back().body.position), 31);
}

TEST(GoTo, FindsTheNearestCover) {
  // The shadow of the wall's corner at (5.25 m, 2 m) passes 4 m from the guard, at (0.5 m, 4 m).
  const Vec3 at = destination("[face, {go_to: {around: self, where: in_cover, score: -walk}}]",
                              "at: [10m, 0]", {"characters.guard.perception.memory=9s"});
  EXPECT_GT(at.y / (1000 - at.x), 200.0 / 525);
  EXPECT_LT(length(at), 4 * 100 + 150);
}

TEST(GoTo, GetsBehindItsTargetWithOrWithoutAMesh) {
  const std::string tasks =
      "[face, {go_to: {around: target, range: 4m, where: distance > 2m, score: flank}}]";
  for (const char* arena : {"arena.boxes=[]", "arena.fence=true"}) {
    const Vec3 at = destination(tasks, "at: [10m, 0], yaw: 180", {arena});
    EXPECT_GT(at.x, 1170) << arena;
    EXPECT_LT(std::abs(at.y), 70) << arena;
  }
}

/// The way from the origin bends at (0, 3 m).
HostWorld world_with_a_bend() {
  return {.trace =
              [](Vec3, Vec3) {
                return HostHit{0.5, {0, 0, 1}};
              },
          .route =
              [](Vec3, Vec3 to, double, std::span<Vec3> corners) {
                corners[0] = {0, 300, 0};
                corners[1] = to;
                return std::size_t{2};
              }};
}

TEST(BrainsOnly, AHostReportsItsOwnSounds) {
  const Scenario scenario =
      load(watch("heard", "at: [10m, 0]"), {"brains.probe.states.lit.do=[{go_to: noise}]"});
  Match match(scenario, {.host = world_with_a_bend()});
  const auto state_after = [&](std::string_view by, double loudness) {
    EXPECT_TRUE(match.report_noise(by, {2000, 0, 0}, loudness));
    match.step();
    return match.combatant(0).state;
  };
  EXPECT_EQ(state_after("thief", 1), "idle");
  EXPECT_EQ(state_after("guard", 2), "idle");
  EXPECT_EQ(state_after("", 2), "lit");
  EXPECT_EQ(match.decision(0).move, (Vec2{0, 1}));
  EXPECT_EQ(match.combatant(0).target, "");
  EXPECT_FALSE(match.report_noise("nobody", {}));
  EXPECT_FALSE(match.report_noise("thief", {}, -1));
  EXPECT_FALSE(match.report_noise("thief", {NAN, 0, 0}));
  EXPECT_FALSE(Match(scenario).report_noise("thief", {}));
}

TEST(BrainsOnly, APressWaitsForTheReactionAndAimsAtTheBelief) {
  bool is_hidden = false;
  const auto trace = [&](Vec3, Vec3) { return is_hidden ? std::optional(HostHit{0.5, {}}) : std::nullopt; };
  Match match(load(watch("dead", "at: [10m, 0]"),
                   {"brains.probe.states.idle.do=[{press: fire}]", "characters.guard.reaction_time=0.1"}),
              {.host = {.trace = trace}});
  for (int tick = 0; tick < 30; ++tick) {
    is_hidden = tick >= 10;
    match.report("thief", {.position = {1000, is_hidden ? 900.0 : 0.0, 0}, .health = 100});
    match.step();
    ASSERT_EQ(match.action(0, 0).pressed, tick >= 6);
    ASSERT_EQ(match.action(0, 0).aim.y, 0);
  }
}

TEST(BrainsOnly, AHostsTaskAsksForARoute) {
  const Registry registry{
      .tasks = {{"fetch", [](const Situation&, std::span<const double>, std::span<std::uint8_t>) {
                   return Steering{.go_to = Vec3{900, 0, 0}};
                 }}}};
  const LoadResult loaded = parse_scenario(
      watch("arrived", "at: [10m, 0]"), "test.yaml",
      {{"brains.probe.states.idle.do=[fetch]", "brains.probe.states.lit.transitions=[]"}, &registry});
  Match match(loaded.scenario.value(), {.host = world_with_a_bend()});
  match.step();
  EXPECT_EQ(match.decision(0).move, (Vec2{0, 1}));
  match.report("guard", {.position = {880, 0, 0}, .health = 100});
  match.step();
  match.step();
  EXPECT_EQ(match.combatant(0).state, "lit");
}

TEST(Perception, BadInputIsRefusedAtItsPlace) {
  const auto character = [](const std::string& keys, const std::string& message) {
    expect_marked("characters: {x: {" + keys + "}}\n" + two_teams, {message});
  };
  character("perception: {@memry: 1}", "did you mean 'memory'");
  character("perception: @true", "must be a map");
  character("perception: {every: @0}", "'every'");
  character("sight_points: [head, @centre]", "did you mean 'center'");
  character("sight_points: @[]", "at least one");
  character("reaction_time: @6s", "'reaction_time'");
  character("actions: {a: {kind: jump, noise: @-1}}", "'noise'");
  const auto task = [](const std::string& text, const std::string& message) {
    expect_marked("brains: {x: {states: {s: {do: [" + text + "]}}}}\n" + two_teams, {message});
  };
  task("{go_to: @nois}", "did you mean 'noise'");
  task("@go_to", "needs a place");
  task("{go_to: @[1]}", "'place'");
  task("{go_to: {place: home, range: @5m}}", "is for a search");
  task("{go_to: {around: self, range: @101m}}", "'range'");
  task("{go_to: {score: @[1]}}", "an expression");
  task("{approach: {stop: 2 + @walk}}", "only of a place");
}

}  // namespace
}  // namespace infinity::test
