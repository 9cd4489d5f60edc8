#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/sim/simulation.hpp"
#include "engine/state/state_hash.hpp"
#include "infinity/snapshot.hpp"
#include "infinity/why.hpp"
#include "support/action_scenario.hpp"
#include "support/fight.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// `a` stands at the origin, faces +X and has the action `x`. Capsules have a radius of 34 cm.
struct Drill {
  std::string action;
  std::string enemies = "{name: b, at: [5m, 0]}";
  std::string script = "{press: x}";
  std::string kit;  ///< more keys of `a`
  std::string allies;
  std::string more;  ///< top-level keys
  double seconds = 4;

  std::string yaml(int tick_rate) const {
    const auto members = [](std::string list) {
      for (std::size_t at = list.find("{name:"); at != std::string::npos; at = list.find("{name:", at + 1))
        list.insert(at + 1, "character: post, ");
      return list;
    };
    return fmt::format(R"(
tick_rate: {}
match: {{time_limit: {}}}
characters:
  post: {{health: 1e6, actions: {{wall: {{kind: barrier, health: 25, duration: 2}}}}}}
  user: {{health: 1000, eye_height: 88, actions: {{x: {{{}}}}}, {}}}
teams:
  red: {{members: [{{character: user, name: a, at: [0, 0], yaw: 0, script: [{}]}}, {}]}}
  blue: {{members: [{}]}}
{})",
                       tick_rate, seconds, action, kit, script, members(allies), members(enemies), more);
  }
};

class Actions : public testing::TestWithParam<int> {
 protected:
  static Fight run(const Drill& drill) { return play(drill.yaml(GetParam())); }
  static double dt() { return 1.0 / GetParam(); }

  /// The first tick at or after each of those moments.
  static std::vector<std::int64_t> ticks_at(const std::vector<double>& moments) {
    std::vector<std::int64_t> ticks;
    ticks.reserve(moments.size());
    for (const double seconds : moments)
      ticks.push_back(std::llround(std::ceil(seconds * GetParam() - 1e-6)));
    return ticks;
  }
};
INSTANTIATE_TEST_SUITE_P(AtAnyRate, Actions, testing::Values(20, 60, 144));

std::vector<std::string> victims_in(const Fight& fight, EventKind kind = EventKind::Damage) {
  std::vector<std::string> names;
  for (const Event& event : fight.all(kind)) names.push_back(event.who);
  return names;
}

constexpr const char* hold_x = "{press: x, for: 100}";

/// Not in the order of their names.
constexpr const char* in_a_row =
    "{name: d, at: [3m, 0]}, {name: b, at: [5m, 0]}, {name: e, at: [7m, 0]}, {name: c, at: [9m, 0]}";

TEST_P(Actions, CritsComeAtTheirRateAndMultiplyTheHit) {
  const Fight fight =
      run({.action = "kind: hitscan, damage: 10, cooldown: 2ms, crit: {chance: 30%, times: 2.5}",
           .script = hold_x});
  const std::vector<Event> hits = fight.all(EventKind::Damage);
  double crits = 0;
  for (const Event& hit : hits) {
    ASSERT_EQ(hit.amount, hit.crit ? 25 : 10);
    crits += hit.crit ? 1 : 0;
  }
  const auto n = static_cast<double>(hits.size());
  ASSERT_GT(n, 1900);
  EXPECT_NEAR(crits / n, 0.3, 4 * std::sqrt(0.3 * 0.7 / n));
}

TEST_P(Actions, ABurstKeepsItsTimesAndTakesOneRound) {
  const Fight fight = run({.action = "kind: hitscan, damage: 1, windup: 0.11, cooldown: 0.63, magazine: 2, "
                                     "reserve: 0, burst: {count: 3, every: 35ms}",
                           .script = hold_x});
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), ticks_at({0.11, 0.145, 0.18, 0.74, 0.775, 0.81}));
  EXPECT_EQ(fight["a"].shots, 6);
  EXPECT_EQ(fight["a"].hits, 6);
}

TEST_P(Actions, AStunEndsABurst) {
  const Fight fight = run({.action = "kind: hitscan, damage: 1, burst: {count: 5, every: 0.2}, on_hit: "
                                     "[{apply: stun, to: self, when: target.health < 999999}]",
                           .more = "effects: {stun: {for: 0.1, blocks: act}}"});
  EXPECT_EQ(fight["a"].damage_dealt, 3);
}

TEST_P(Actions, ChargesComeBackOneForEachCooldown) {
  // Three go at once. The next come back at 1.03 and 2.06 s, and by 6.5 s all three have, but no fourth.
  const Fight fight = run({.action = "kind: hitscan, damage: 1, windup: 0.11, cooldown: 1.03, charges: 3",
                           .script = "{press: x, for: 2.5}, {time: 6.5, press: x, for: 1}",
                           .seconds = 8});
  EXPECT_EQ(fight.ticks_of(EventKind::Action), ticks_at({0, 0.11, 0.22, 1.03, 2.06, 6.5, 6.61, 6.72}));
}

TEST_P(Actions, AResetGivesBackOneCharge) {
  const Fight fight = run({.action = "kind: hitscan, damage: 1, cooldown: 100, charges: 3, on_hit: [{reset: "
                                     "x, to: self, when: target.health == 999998}]",
                           .script = hold_x});
  EXPECT_EQ(fight["a"].shots, 4);
}

TEST_P(Actions, ItStartsOnlyWhenItCanPay) {
  // 50 pays for one at once. Then 20 are left, and each 30 takes 1.5 s.
  const Fight mana = run({.action = "kind: cast, cost: {mana: 30}",
                          .script = hold_x,
                          .kit = "pools: {mana: {max: 50, regen: 20}}"});
  EXPECT_EQ(mana.ticks_of(EventKind::Action), ticks_at({0, 0.5, 2, 3.5}));
  const Fight blood = run({.action = "kind: cast, cost: {health: 250}", .script = hold_x});
  EXPECT_EQ(blood.all(EventKind::Action).size(), 3);
  EXPECT_EQ(blood.track("a").back().health, 250);
}

TEST_P(Actions, ExpressionsReadTheStatsAndTheVictimAsTheyAre) {
  const Fight fight = run({.action = "kind: hitscan, damage: power * (1e6 - target.health + 1), cooldown: 1 "
                                     "/ power, windup: 0.1 * power, on_use: [{apply: strong}]",
                           .script = hold_x,
                           .kit = "stats: {power: 1}",
                           .more = "effects: {strong: {add: {power: 1}}}",
                           .seconds = 2});
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), ticks_at({0.1, 1.2, 1.7}));
  EXPECT_EQ(fight["a"].damage_dealt, 1 + 2 * 2 + 2 * 6);
}

TEST_P(Actions, ARangeThatGrowsReachesFurther) {
  for (const std::string kind :
       {"hitscan", "projectile", "melee", "beam, duration: 0", "area, at: target, radius: 10"}) {
    const Fight fight =
        run({.action = "kind: " + kind +
                       ", damage: 1, range: reach, cooldown: 1, on_use: [{set: {reach: reach + 1m}}]",
             .script = hold_x,
             .kit = "stats: {reach: 3m}"});
    EXPECT_EQ(fight["a"].damage_dealt, 2) << kind;
  }
}

TEST_P(Actions, FalloffIsAStraightLineBetweenItsEnds) {
  for (const std::string kind : {"hitscan", "projectile"}) {
    for (const auto& [x, damage] : {std::pair{334, 100.0}, {634, 85.0}, {1034, 55.0}, {1534, 40.0}}) {
      const Fight fight =
          run({.action = "kind: " + kind + ", damage: 100, falloff: {from: 4m, to: 12m, min: 40%}",
               .enemies = fmt::format("{{name: b, at: [{}, 0]}}", x),
               .seconds = 1});
      EXPECT_NEAR(fight["a"].damage_dealt, damage, 1e-3) << kind << x;
    }
  }
}

TEST_P(Actions, AShotPiercesTheNearestBodiesOnceEach) {
  for (const std::string kind : {"hitscan", "projectile, speed: 5m/s", "projectile, speed: 900m/s"}) {
    const auto hurt = [&](const std::string& keys) {
      const Fight fight =
          run({.action = fmt::format("kind: {}, damage: 1, {}", kind, keys), .enemies = in_a_row});
      EXPECT_EQ(fight["a"].hits, 1);
      return victims_in(fight);
    };
    EXPECT_THAT(hurt("pierce: 2"), testing::UnorderedElementsAre("d", "b", "e")) << kind;
    EXPECT_THAT(hurt("pierce: unlimited"), testing::UnorderedElementsAre("d", "b", "e", "c")) << kind;
    EXPECT_THAT(hurt("pierce: unlimited, max_targets: 2"), testing::UnorderedElementsAre("d", "b")) << kind;
  }
}

TEST_P(Actions, MaxTargetsTakesTheNearest) {
  for (const std::string kind :
       {"melee, range: 20m", "beam", "area, radius: 20m", "projectile, splash: 20m"}) {
    const Fight fight = run({.action = "kind: " + kind + ", damage: 1, max_targets: 3", .enemies = in_a_row});
    EXPECT_THAT(victims_in(fight), ElementsAre("b", "d", "e")) << kind;
  }
}

TEST_P(Actions, AGrenadeRestsWhereItLandsUntilItsFuseEnds) {
  // Thrown level from 88 cm, it lands after sqrt(2h / g), a metre or so short of `b`.
  const double flight = std::sqrt(2 * 88 / 980.0);
  const Drill drill{
      .action = "kind: projectile, damage: 9, speed: 10m/s, gravity: 980, aim: direct, splash: 1m, fuse: 1.5",
      .enemies = "{name: b, at: [5m, 0]}, {name: c, at: [6m, 0]}"};
  const Fight fight = run(drill);
  ASSERT_THAT(victims_in(fight), ElementsAre("b"));
  EXPECT_NEAR(fight.all(EventKind::Damage)[0].time, flight + 1.5 + dt() / 2, dt() / 2 + 0.005);

  Drill dodged = drill;  // it strikes `b`, drops, and does nothing until it bursts
  dodged.enemies = "{name: b, at: [2m, 0], script: [{time: 0.5, move: [0, 1], for: 1}]}";
  EXPECT_THAT(victims_in(run(dodged)), IsEmpty());
}

TEST_P(Actions, AHomingShotTurnsAtItsRate) {
  // Its `arc` sends it along +X, with the target far off along +Y.
  const Drill drill{.action = "kind: projectile, damage: 1, speed: 5m/s, arc: 0, homing: 60",
                    .enemies = "{name: b, at: [0, 15m]}",
                    .seconds = 6};
  Simulation simulation(load(drill.yaml(GetParam())).model());
  simulation.start(1);
  for (int tick = 0; tick < GetParam(); ++tick) simulation.step();
  const Vec3 velocity = simulation.state().projectiles.at(0).velocity;
  EXPECT_NEAR(std::atan2(velocity.y, velocity.x) * 180 / std::numbers::pi, 60, 1e-3);
  EXPECT_NEAR(length(velocity), 500, 1e-6);
  EXPECT_EQ(run(drill)["a"].damage_dealt, 1);
}

TEST_P(Actions, AnAreaHitsWhatTouchesItInItsArcAndInSight) {
  const Fight fight = run(
      {.action = "kind: area, radius: 6m, arc: 50, damage: 1",
       .enemies = "{name: edge, at: [633, 0]}, {name: far, at: [450, 450]}, {name: in, at: [200, 230]}, "
                  "{name: out, at: [100, 130]}, {name: back, at: [-200, 0]}, {name: hidden, at: [400, -300]}",
       .allies = "{name: friend, at: [100, 0]}",
       .more = "arena: {boxes: [{center: [300, -225, 150], size: [20, 100, 300]}]}",
       .seconds = 0.5});
  EXPECT_THAT(victims_in(fight), ElementsAre("edge", "in"));
}

TEST_P(Actions, AnAreaRunsOnHitForThoseThatItAffects) {
  const auto marked = [](const std::string& affects) {
    return victims_in(run({.action = "kind: area, radius: 6m, on_hit: [{apply: mark}], affects: " + affects,
                           .allies = "{name: c, at: [0, 2m]}",
                           .more = "effects: {mark: {}}",
                           .seconds = 0.2}),
                      EventKind::Effect);
  };
  EXPECT_THAT(marked("enemies"), ElementsAre("b"));
  EXPECT_THAT(marked("allies"), testing::UnorderedElementsAre("a", "c"));
  EXPECT_THAT(marked("all"), testing::UnorderedElementsAre("a", "b", "c"));
}

TEST_P(Actions, AnAreaIsPlacedAsItsWindupBeginsAndCanBeDodged) {
  const Fight fight =
      run({.action = "kind: area, at: target, radius: 2m, windup: 1.01, damage: 1",
           .enemies = "{name: b, at: [8m, 0], script: [{move: [0, 1], for: 2}]}, {name: c, at: [9m, -1m]}"});
  EXPECT_THAT(victims_in(fight), ElementsAre("c"));
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), ticks_at({1.01}));
}

TEST_P(Actions, AnAreaPulsesUpToAndIncludingItsEnd) {
  for (const auto& [every, pulses] : {std::pair{"0.5", 6}, {"0.7", 4}, {"10ms", 300}}) {
    const Fight fight =
        run({.action = fmt::format("kind: area, radius: 6m, damage: 2, windup: 0.13, duration: 3, every: {}",
                                   every)});
    EXPECT_EQ(fight["a"].damage_dealt, 2 * pulses) << every;
    EXPECT_EQ(fight.ticks_of(EventKind::Damage).front(),
              ticks_at({0.13 + (pulses == 4 ? 0.7 : 3.0 / pulses)})[0]);
    EXPECT_EQ(fight["a"].hits, 1);
  }
}

TEST_P(Actions, AnAuraFollowsItsUserAndDoesNotStack) {
  const auto hurt = [](const std::string& keys, const std::string& press) {
    return victims_in(run({.action = "kind: area, radius: 3m, damage: 1, duration: 2, every: 1.5, " + keys,
                           .enemies = "{name: b, at: [0, 2m]}, {name: c, at: [6m, 2m]}",
                           .script = press + ", {move: [1, 0], for: 1}",
                           .kit = "move_speed: 6m/s"}));
  };
  EXPECT_THAT(hurt("follows: false", "{press: x}"), ElementsAre("b"));
  EXPECT_THAT(hurt("follows: true", "{press: x}"), ElementsAre("c"));
  EXPECT_THAT(hurt("follows: true", hold_x), ElementsAre("c", "c"));
}

TEST_P(Actions, PastTheLimitTheOldestAreaEnds) {
  const Fight fight =
      run({.action = "kind: area, radius: 6m, damage: 1, duration: 3, every: 3, charges: 40, cooldown: 100",
           .script = hold_x,
           .seconds = 6});
  EXPECT_EQ(fight["a"].damage_dealt, 32);
}

TEST_P(Actions, ABarrierStopsEnemiesShotsUntilItBreaksOrEnds) {
  const auto dealt = [](const std::string& action, bool is_ally = false) {
    const std::string builder = "{name: w, at: [4m, 1m], yaw: 180, script: [{press: wall}]}";
    return run({.action = "kind: " + action + ", cooldown: 0.45, magazine: 8, reserve: 0",
                .enemies = "{name: b, at: [5m, 0]}" + (is_ally ? "" : ", " + builder),
                .script = "{press: x, for: 100, aim: b}",
                .allies = is_ally ? builder : ""})["a"]
        .damage_dealt;
  };
  for (const std::string kind :
       {"hitscan", "hitscan, pierce: 3", "projectile", "projectile, splash: 4m, max_targets: 1",
        "beam, duration: 0", "pull, stop: 10m"}) {
    EXPECT_EQ(dealt(kind + ", damage: 10"), 10 * (8 - 3)) << kind;  // its health is 25
    EXPECT_EQ(dealt(kind + ", damage: 1"), 8 - 5) << kind;          // it stands for 2 s
    EXPECT_EQ(dealt(kind + ", damage: 1", true), 8) << kind;
  }
  EXPECT_EQ(dealt("beam, duration: 0.1, damage: 1"), 8 - 5);
  EXPECT_EQ(dealt("melee, range: 6m, damage: 1"), 2 * 8);
}

TEST_P(Actions, AreasAndGrenadesDamageCoverByTheirExpression) {
  const auto amounts = [](const std::string& action) {
    std::vector<double> taken;
    const Fight fight = run(
        {.action = "kind: " + action + ", damage: health / 100",
         .more = "arena: {boxes: [{name: front, center: [200, 0, 100], size: [20, 200, 200], health: 50}, "
                 "{name: back, center: [-200, 0, 100], size: [20, 200, 200], health: 50}]}",
         .seconds = 1});
    for (const Event& event : fight.all(EventKind::Box)) taken.push_back(event.amount);
    return taken;
  };
  EXPECT_THAT(amounts("area"), ElementsAre(10, 10));
  EXPECT_THAT(amounts("area, arc: 45"), ElementsAre(10));
  EXPECT_THAT(amounts("area, affects: allies"), IsEmpty());
  EXPECT_THAT(amounts("projectile, splash: 1m, fuse: 0.2"), ElementsAre(10));
}

TEST(ActionTerms, TwoActionsCannotSpendTheSamePoints) {
  const Drill drill{.action = "kind: cast, cost: {mana: 30}",
                    .script = "{press: [x, y]}",
                    .kit = "pools: {mana: {max: 50}}"};
  EXPECT_EQ(play(drill.yaml(60), {"characters.user.actions.y={kind: cast, cost: {mana: 30}}"})
                .all(EventKind::Action)
                .size(),
            1);
}

TEST(ActionTerms, WhySaysWhatAPressLacks) {
  const auto press = [](const std::string& keys) {
    const Drill drill{
        .action = "kind: cast, " + keys, .script = hold_x, .kit = "pools: {mana: {max: 50, start: 12}}"};
    return explain_tick(load(drill.yaml(60)), {.who = "a", .tick = 5}).value.value().presses.at(0);
  };
  EXPECT_EQ(press("cost: {mana: 30}").reason, "cost");
  EXPECT_THAT(press("cost: {mana: 30}").because, HasSubstr("`mana` is 12, against a cost of 30"));
  const auto unmet = press("requires: mana > 5 and distance < 3m");
  EXPECT_EQ(unmet.reason, "requires");
  ASSERT_EQ(unmet.clauses.size(), 2);
  EXPECT_TRUE(unmet.clauses[0].holds);
  EXPECT_EQ(unmet.clauses[1].reading, "distance is 500 cm, against 300 cm");
  EXPECT_EQ(press("requires: ready.x and not ready.x").reason, "requires");
}

TEST(ActionTerms, TheyStillDecideWhenOnlyTheBrainsRun) {
  const Drill drill{.action = "kind: cast, cost: {health: 100}, requires: distance < 3m", .script = hold_x};
  Match brains(load(drill.yaml(60)), {.host = {.trace = [](Vec3, Vec3) { return std::nullopt; }}});
  const auto can_use = [&](double x, double health) {
    brains.report("a", {.position = {x, 0, 0}, .health = health});
    brains.step();
    const ActionView view = brains.action(0, 0);
    EXPECT_EQ(view.pressed, view.ready);
    return view.ready;
  };
  EXPECT_FALSE(can_use(0, 500));
  EXPECT_TRUE(can_use(300, 500));
  EXPECT_FALSE(can_use(300, 50));
}

TEST(ActionKeys, ConstantExpressionsStayConstants) {
  const Drill drill{.action = "kind: hitscan, damage: 7 * power, range: 2 * attack_range",
                    .kit = "stats: {power: 3}"};
  const auto model = load_text(drill.yaml(60));
  EXPECT_FALSE(model->kits.in_use);
  EXPECT_EQ(action(character(*model, "user"), "x").damage, 21);
  EXPECT_EQ(action(character(*model, "user"), "x").range, 400);
}

TEST(ActionKeys, BadOnesAreErrorsWithTheirPlace) {
  const std::string start =
      two_teams + "characters:\n  c:\n    pools: {mana: {max: 5}}\n    actions:\n      x: {kind: ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"cast, cost: {@manna: 1}", "did you mean 'mana'?"},
      {"cast, cost: {mana: @-1}", "from 0"},
      {"cast, cost: @5", "a map"},
      {"cast, requires: @distanse < 5", "did you mean 'distance'?"},
      {"cast, @damage: 5", "unknown cast key"},
      {"cast, charges: @0", "from 1"},
      {"hitscan, range: \"@random(1, 2)\"", "only in magnitudes"},
      {"hitscan, damage: mana, heal: @mana", "not both"},
      {"hitscan, crit: @{times: 2}", "needs 'chance'"},
      {"hitscan, burst: {count: @1.5, every: 1}", "whole"},
      {"hitscan, burst: @{count: 2}", "needs 'every'"},
      {"hitscan, falloff: {from: 5m, to: @2m}", "less than 'from'"},
      {"melee, @pierce: 1", "unknown melee key"},
      {"projectile, fuse: @1", "needs a 'splash'"},
      {"area, duration: @1", "needs 'every'"},
      {"area, every: @1", "needs a 'duration'"},
      {"area, affects: @alies", "did you mean 'allies'?"},
      {"barrier, size: @[1, 2]", "[x, y, z]"}};
  for (const auto& [keys, message] : cases) expect_marked(start + keys + "}\n", {message});
}

TEST(ActionState, RollingBackAtAnyTickChangesNothing) {
  const Scenario scenario = load(action_scenario);
  for (const CollisionBackend backend : {CollisionBackend::Native, CollisionBackend::Bullet}) {
    Simulation straight(scenario.model(), backend);
    Simulation rolled(scenario.model(), backend);
    straight.start(3);
    rolled.start(3);
    std::array<bool, 4> seen{};
    while (!straight.over()) {
      const State saved = rolled.state();
      for (int i = 0; i < 2; ++i) rolled.step();
      rolled.restore(saved);
      rolled.step();
      straight.step();
      ASSERT_EQ(hash_of(rolled.state()), hash_of(straight.state())) << saved.tick;
      seen[0] |= !saved.areas.empty();
      seen[1] |= !saved.barriers.empty();
      seen[2] |= !saved.pierce_marks.empty();
      for (const Projectile& shot : saved.projectiles) seen[3] |= shot.bursts_at != never;
    }
    EXPECT_THAT(seen, Each(true));
  }
}

TEST(ActionState, SnapshotsAndTheResolvedTextPlayTheSame) {
  const Scenario scenario = load(action_scenario);
  const Fight whole = play(scenario);
  EXPECT_EQ(play(scenario.model()->portable_yaml).result.hash, whole.result.hash);
  Match match(scenario);
  for (int tick = 0; !match.over(); ++tick) {
    if (tick % 67 == 0) {
      const SnapshotResult stored = read_snapshot(write_snapshot(match.save()));
      ASSERT_TRUE(stored.snapshot) << stored.error;
      match = Match(scenario);
      ASSERT_TRUE(match.restore(*stored.snapshot));
    }
    match.step();
  }
  EXPECT_EQ(match.result().hash, whole.result.hash);
}

}  // namespace
}  // namespace infinity::test
