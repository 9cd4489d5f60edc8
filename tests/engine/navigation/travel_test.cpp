// The move tasks among obstacles.

#include <gtest/gtest.h>

#include "engine/navigation/levels.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/state_hash.hpp"

namespace infinity::test {
namespace {

/// A deck 4 m up over the origin, and a ramp down from its -X side.
const std::string deck = R"({center: [0, 0, 390], size: [600, 600, 20]},
                            {center: [-640, 0, 190], size: [800, 200, 20], pitch: 30})";

/// `me` has the given keys; `subject` is a character that only runs `tasks`.
Scenario course(const std::string& boxes, const std::string& me, const std::string& post_at,
                const std::string& tasks = "[]") {
  return load(fmt::format(R"(
match: {{time_limit: 12}}
arena: {{floor: [3000, 3000], boxes: [{}]}}
characters: {{subject: {{brain: own}}}}
brains: {{own: {{start: a, states: {{a: {{do: {}}}}}}}}}
teams:
  red: {{members: [{{name: me, {}}}]}}
  blue: {{members: [{{character: dummy, name: post, at: {}}}]}})",
                          boxes, tasks, me, post_at));
}

bool has_baked(const Scenario& scenario) {
  const auto& meshes = scenario.model()->nav_meshes;
  return std::any_of(meshes.begin(), meshes.end(),
                     [](const auto& mesh) { return mesh->counts().polygons > 0; });
}

TEST(Approach, RoundsAWallAtNearlyFullSpeed) {
  const Fight fight = play(course(wall, "character: grunt, at: [-800, 0, 0]", "[800, 0, 0]"));
  // About 18 m at 6 m/s, a start of 0.15 s and a windup of 0.4 s.
  ASSERT_FALSE(fight.all(EventKind::Damage).empty());
  EXPECT_LT(fight.all(EventKind::Damage)[0].time, 3.8);
}

TEST(Approach, AMonsterInRangeButBehindAWallOrAFloorStillGetsThere) {
  for (const std::string rate : {"10", "60", "240"}) {
    for (const Scenario& scenario : {course(wall, "character: grunt, at: [-50, 0, 0]", "[50, 0, 0]"),
                                     course(deck, "character: grunt, at: [0, 0, 0]", "[0, 0, 400]"),
                                     course(deck, "character: grunt, at: [0, 0, 400]", "[0, 0, 0]"),
                                     course(wall, "character: giant, at: [-170, 0, 0]", "[50, 0, 0]")}) {
      EXPECT_GT(play(scenario.model()->resolved_yaml, {"tick_rate=" + rate})["me"].damage_dealt, 0) << rate;
    }
  }
}

TEST(Approach, GoesRoundAPit) {
  const Fight fight = play(R"(
match: {time_limit: 10}
arena:
  floor: false
  boxes: [{center: [-600, 0, -50], size: [800, 2000, 100]}, {center: [600, 0, -50], size: [800, 2000, 100]},
          {center: [0, 900, -50], size: [400, 150, 100]}]
teams:
  red: {members: [{character: grunt, name: me, at: [-900, 0, 0]}]}
  blue: {members: [{character: dummy, at: [900, 0, 0]}]})");
  EXPECT_EQ(fight.result.winner, "red");
}

TEST(Approach, AClearWayIsStraightAndBakesNothing) {
  const Scenario scenario = course(wall, "character: grunt, at: [-800, 540, 0]", "[800, 540, 0]");
  const Fight fight = play(scenario);
  for (const Frame& frame : fight.track("me")) ASSERT_EQ(frame.body.position.y, 540);
  EXPECT_EQ(fight.result.winner, "red");
  EXPECT_FALSE(has_baked(scenario));

  const Scenario open = load("teams: {red: {members: [grunt, weaver]}, blue: {members: [giant, mystic]}}");
  play(open);
  EXPECT_FALSE(has_baked(open));
}

TEST(Weaving, AFighterClosesInUntilItSeesAndOnlyThenWeaves) {
  for (const std::string task : {"chaotic", "strafe", "circle"}) {
    const auto ticks_in_sight = [&](const std::string& unseen) {
      const Scenario scenario =
          course("{center: [0, 0, 150], size: [20, 2400, 300]}", "character: subject, at: [-300, 0, 0]",
                 "[300, 0, 0]", fmt::format("[{{{}: {{unseen: {}}}}}]", task, unseen));
      const auto track = play(scenario).track("me");
      return std::count_if(track.begin(), track.end(), [](const Frame& f) { return f.body.position.x > 10; });
    };
    EXPECT_GT(ticks_in_sight("close_in"), 300) << task;
    EXPECT_EQ(ticks_in_sight("weave"), 0) << task;
  }
}

TEST(Weaving, TheFormulaHoldsInEveryTickWithTheTargetInSight) {
  const Scenario scenario =
      course(wall, "character: subject, at: [-300, 0, 0]", "[300, 0, 0]", "[{strafe: {phase: 0}}]");
  const auto collision = make_collision(*scenario.model()->level, CollisionBackend::Native);
  const Fight fight = play(scenario);
  const auto posts = fight.track("post");
  int checked = 0;
  for (const Frame& frame : fight.track("me")) {
    const Vec3 post = posts[frame.tick].body.position;
    if (collision->blocked(frame.body.position + Vec3{0, 0, 0.85 * 176}, post + Vec3{0, 0, 88})) continue;
    const double d = length(post - frame.body.position);
    const Vec2 to = xy(post - frame.body.position) / d;
    const Vec2 sum = Vec2{to.y, -to.x} * (1.5 * std::sin(2.5 * static_cast<double>(frame.tick) / 60)) +
                     to * (d > 300 ? 0.7 : (d < 200 ? -0.4 : 0));
    EXPECT_LT(length(frame.move - unit_or(sum, Vec2{})), 1e-6) << frame.tick;
    ++checked;
  }
  EXPECT_GT(checked, 300);
}

TEST(Retreat, GetsRoundTheWallAtItsBack) {
  const Fight fight = play(course(wall, "character: subject, at: [100, 0, 0]", "[500, 0, 0]", "[retreat]"));
  EXPECT_LT(fight["me"].at.x, -1300);
}

TEST(Patrol, VisitsPointsBehindWallsAndOnOtherFloors) {
  const auto visits = [](const std::string& boxes, const std::string& points, Vec3 point) {
    const auto track = play(course(boxes, "character: subject, at: [200, 0, 0]", "[1400, 1400, 0]",
                                   "[{patrol: {points: " + points + "}}]"))
                           .track("me");
    int count = 0;
    bool was_there = false;
    for (const Frame& frame : track) {
      const bool is_there = length(frame.body.position - point) < 60;
      count += is_there && !was_there ? 1 : 0;
      was_there = is_there;
    }
    return count;
  };
  EXPECT_GE(visits(wall, "[[-200, 0], [200, 0]]", {-200, 0, 0}), 2);
  EXPECT_GE(visits(deck, "[[200, 0, 400], [200, 0, 0]]", {200, 0, 400}), 1);
}

TEST(Cover, TheHiddenSpotMayBeRoundACorner) {
  // No straight line from the walker enters the wall's shadow within 5 m.
  const Fight fight =
      play(course("{center: [0, 0, 150], size: [20, 400, 300]}", "character: subject, at: [50, 0, 0]",
                  "[1400, 0, 0]", "[{take_cover: {search: hidden, range: 500}}]"));
  EXPECT_TRUE(fight.all(EventKind::Cover)[0].found);
  EXPECT_LT(fight["me"].at.x, -10);
  EXPECT_LT(std::abs(fight["me"].at.y), 200);
}

TEST(Routes, RestoringAtEveryTickIntoAnotherSimulationChangesNothing) {
  const Scenario scenario =
      meeting("{floor: [3000, 3000], boxes: [{center: [0, 900, 150], size: [2000, 20, 300]}, " + deck + "]}",
              "grunt, {character: weaver, brain: tactician}", "mystic, grunt",
              {"match.mode=deathmatch", "match.time_limit=40"});
  Simulation whole(scenario.model());
  whole.start(5);
  std::array<Simulation, 2> relay{Simulation(scenario.model()), Simulation(scenario.model())};
  relay[0].start(5);
  int routed = 0;
  for (std::size_t turn = 0; !whole.over(); turn = 1 - turn) {
    whole.step();
    relay[turn].step();
    ASSERT_EQ(hash_of(relay[turn].state()), hash_of(whole.state()));
    relay[1 - turn].restore(relay[turn].state());
    for (const Combatant& combatant : whole.state().roster) routed += combatant.mind.route.count > 0 ? 1 : 0;
  }
  EXPECT_GT(routed, 100);
}

}  // namespace
}  // namespace infinity::test
