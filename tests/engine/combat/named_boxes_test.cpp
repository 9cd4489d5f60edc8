#include "engine/combat/named_boxes.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/collision/level.hpp"
#include "engine/sim/simulation.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;

/// A door, 50 cm thick, halfway between `a` and `b`.
constexpr const char* doorway = R"(
match: {time_limit: 4s}
arena:
  floor: [16m, 12m]
  boxes: [{name: door, center: [0, 0, 150], size: [50, 2m, 300]}]
brains:
  walk: {states: {go: {do: [face, approach]}}}
  look: {states: {blind: {transitions: [{to: sees, when: target_visible}]},
                  sees: {transitions: [{to: blind, when: not target_visible}]}}}
characters:
  one: {health: 1000, radius: 40, move_speed: 4m/s, actions: {gun: {kind: hitscan, damage: 10, cooldown: 0.5}}}
teams:
  red: {members: [{character: one, name: a, at: [-3m, 0], yaw: 0, script: [{press: gun, for: 10s}]}]}
  blue: {members: [{character: one, name: b, at: [3m, 0], script: []}]}
)";

class NamedBoxes : public testing::TestWithParam<CollisionBackend> {
 protected:
  static Fight at_door(const std::vector<std::string>& overrides) {
    return play(load(doorway, overrides), {.collision = GetParam()});
  }
};

INSTANTIATE_TEST_SUITE_P(, NamedBoxes, testing::Values(CollisionBackend::Native, CollisionBackend::Bullet));

std::vector<double> box_health_in(const Fight& fight) {
  std::vector<double> left;
  for (const Event& event : fight.all(EventKind::Box)) left.push_back(event.health);
  return left;
}

TEST_P(NamedBoxes, ADoorStopsShotsAndSightWhileItIsSolid) {
  const Fight fight = at_door({"arena.boxes.0.solid=time < 1s or time >= 2s",
                               "teams.blue.members=[{character: one, name: b, at: [3m, 0], brain: look}]"});
  EXPECT_THAT(fight.ticks_of(EventKind::Damage, "b"), ElementsAre(60, 90));
  EXPECT_THAT(fight.states_of("b"), ElementsAre("0:blind", "60:sees", "120:blind"));
  EXPECT_THAT(fight.ticks_of(EventKind::Box), ElementsAre(0, 60, 120));
}

TEST_P(NamedBoxes, ADoorStopsWalking) {
  const auto track =
      at_door({"arena.boxes.0.solid=time < 2s", "teams.red.members.0.script=[{move: [1, 0], for: 10s}]"})
          .track("a");
  EXPECT_NEAR(track[120].body.position.x, -25 - 40, 0.5);
  EXPECT_GT(track[180].body.position.x, 100);
}

TEST_P(NamedBoxes, RoutesFollowADoorThatOpensOrShuts) {
  // With this wall, the only other way is round its end at y = 4 m.
  const auto widest = [](const std::string& solid) {
    const Fight fight = at_door(
        {"arena.boxes=[{name: door, center: [0, 0, 150], size: [50, 2m, 300], solid: " + solid +
             "}, {center: [0, 250, 150], size: [50, 3m, 300]}, "
             "{center: [0, -350, 150], size: [50, 5m, 300]}]",
         "match.time_limit=6s", "teams.red.members=[{character: one, name: a, at: [-6m, 0], brain: walk}]"});
    EXPECT_GT(fight["a"].at.x, 25) << solid;
    double most = 0;
    for (const Frame& frame : fight.track("a")) most = std::max(most, frame.body.position.y);
    return most;
  };
  EXPECT_LT(widest("false"), 10);
  EXPECT_GT(widest("true"), 400);
  EXPECT_GT(widest("time > 0.5s"), 400);
  EXPECT_LT(widest("time < 0.5s"), 200);
}

TEST_P(NamedBoxes, CoverIsSoughtOnlyBehindWhatIsSolid) {
  const Fight fight =
      at_door({"arena.boxes.0={center: [0, 3m, 150], solid: time >= 1s}",
               "brains.hide={states: {go: {do: [{take_cover: {search: hidden, every: 0.5s}}]}}}",
               "characters.one.move_speed=0",
               "teams.red.members=[{character: one, name: a, at: [-3m, 0], brain: hide}]"});
  const std::vector<Event> searches = fight.all(EventKind::Cover, "a");
  ASSERT_EQ(searches.size(), 8);
  for (const Event& search : searches) EXPECT_EQ(search.found, search.time >= 1) << search.time;
}

TEST_P(NamedBoxes, ABodyIsMovedOutOfADoorThatShuts) {
  const auto track =
      at_door({"arena.boxes.0.solid=time >= 1s", "teams.blue.members.0.at=[10, 0]"}).track("b");
  EXPECT_EQ(track[59].body.position, (Vec3{10, 0, 0}));
  EXPECT_NEAR(track[61].body.position.x, 25 + 40, 1);
  EXPECT_NEAR(track[61].body.position.z, 0, 0.1);
}

TEST_P(NamedBoxes, NobodySpawnsInAShutDoor) {
  const Fight fight =
      at_door({"arena.boxes.0.solid=time < 9s", "teams.blue.members.0={at: [10, 0], enters: 1s}"});
  EXPECT_NEAR(fight.all(EventKind::Spawn, "b").at(0).at.x, 25 + 40, 1);
}

TEST_P(NamedBoxes, ABodyFallsWhenTheBoxUnderItGoes) {
  const auto track =
      at_door({"arena.boxes.0.solid=time < 1s", "teams.blue.members.0.at=[0, 0, 300]"}).track("b");
  EXPECT_NEAR(track[60].body.position.z, 300, 0.1);
  EXPECT_NEAR(track[90].body.position.z, 300 - 980 * 0.5 * 0.5 / 2, 5);
}

TEST_P(NamedBoxes, EveryKindOfWeaponBreaksCover) {
  for (const std::string kind :
       {"hitscan", "projectile, speed: 50m/s", "projectile, speed: 50m/s, radius: 20",
        "projectile, speed: 50m/s, splash: 1m", "melee, range: 7m", "beam, duration: 0.2s"}) {
    const Fight fight = at_door({"arena.boxes.0.health=25", "characters.one.actions.gun={kind: " + kind + "}",
                                 "characters.one.actions.gun={damage: 10, cooldown: 0.5}"});
    EXPECT_THAT(box_health_in(fight), ElementsAre(15, 5, 0)) << kind;
    // Of eight attacks, three went into the box. The beam that broke it burns on.
    EXPECT_EQ(fight["b"].damage_taken, kind.starts_with("beam") ? 60 : 50) << kind;
  }
}

TEST_P(NamedBoxes, SplashReachesABoxBesideTheBurstAndAStrikeNoneBehindIt) {
  const std::string beside = "arena.boxes.0={center: [260, 2m, 150], health: 25}";
  const std::string rocket =
      "characters.one.actions.gun={kind: projectile, damage: 10, cooldown: 2s, splash: ";
  EXPECT_THAT(box_health_in(at_door({beside, rocket + "110}"})), ElementsAre(15, 5));
  EXPECT_THAT(box_health_in(at_door({beside, rocket + "90}"})), ElementsAre());
  EXPECT_THAT(
      box_health_in(at_door({"arena.boxes.0={center: [-4m, 0, 150], health: 25}",
                             "characters.one.actions.gun={kind: melee, damage: 10, range: 2m, arc: 60}"})),
      ElementsAre());
}

TEST_P(NamedBoxes, ABrokenBoxCanBeAnObjective) {
  const Fight fight = at_door({"arena.boxes.0.health=30", "match.win={red: dead.door}"});
  EXPECT_EQ(fight.result.winner, "red");
  EXPECT_EQ(fight.result.ticks, 61);
}

TEST_P(NamedBoxes, AHostsWordOverridesTheGuard) {
  Simulation simulation(load(doorway).model(), GetParam());
  simulation.start(1);
  for (const std::optional<bool> word : {std::optional(false), std::optional<bool>()}) {
    State state = simulation.state();
    force_solid(state, 0, word);
    simulation.restore(state);
    for (int tick = 0; tick < 60; ++tick) simulation.step();
    EXPECT_EQ(simulation.state().roster[1].health, 980);
  }
}

TEST_P(NamedBoxes, AnswersAreThoseOfALevelWithOnlyTheSolidOnes) {
  const auto model =
      load(doorway, {"arena.boxes=[{name: p, center: [0, 0, 150], size: [50, 2m, 300], yaw: 30}, "
                     "{name: q, center: [1m, 3m, 0], size: [3m, 2m, 50], pitch: 20}]"})
          .model();
  const auto switched = make_collision(*model, GetParam());
  RandomStreams random = random_streams(1, "boxes");
  const auto point = [&] {
    const Vec2 place = draw_in_disc(random, Purpose::Spawn) * 500;
    return with_z(place, 1 + 200 * draw_uniform(random, Purpose::Spawn));
  };
  const auto distance = [](const auto& hit) { return hit ? hit->distance : -1; };
  for (std::uint64_t set = 0; set < 4; ++set) {
    std::vector<Box> boxes(model->level->boxes().begin(), model->level->boxes().end() - 2);
    if ((set & 1U) != 0) boxes.push_back(model->level->boxes().last(2)[0]);
    if ((set & 2U) != 0) boxes.push_back(model->level->boxes().last(2)[1]);
    const Level level(boxes, {});
    const auto plain = make_collision(level, GetParam());
    switched->set_solid(set);
    for (int i = 0; i < 300; ++i) {
      const Capsule from{point(), 40, 90};
      const Vec3 to = point();
      EXPECT_EQ(switched->blocked(from.feet, to), plain->blocked(from.feet, to));
      EXPECT_EQ(switched->cuts(from), plain->cuts(from));
      EXPECT_NEAR(distance(switched->trace(from.feet, to)), distance(plain->trace(from.feet, to)), 0.01);
      EXPECT_NEAR(distance(switched->sweep_capsule(from, to - from.feet)),
                  distance(plain->sweep_capsule(from, to - from.feet)), 0.01);
    }
  }
}

}  // namespace
}  // namespace infinity::test
