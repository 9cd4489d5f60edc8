// Fights that are won or lost by the way that someone finds: doors, ledges, fences and corners.

#include <gtest/gtest.h>

#include "engine/navigation/levels.hpp"

namespace infinity::test {
namespace {

/// Who wins with each collision back end, if they agree.
std::string winner_of(const std::string& yaml) {
  const Scenario scenario = load(yaml);
  MatchOptions options;
  options.collision = CollisionBackend::Bullet;
  const std::string winner = play(scenario).result.winner;
  return play(scenario, options).result.winner == winner ? winner : "they differ";
}

TEST(Door, OfOneMetreIsOpenOnAFloorOfAnySize) {
  for (const double side : {25'600, 100'000, 400'000}) {
    for (const double door : {9, -141}) {
      const std::string yaml = fmt::format(R"(
match: {{time_limit: 15}}
arena:
  floor: [{0}, {0}]
  boxes: [{{center: [0, {1}, 150], size: [300, {3}, 300]}}, {{center: [0, {2}, 150], size: [300, {3}, 300]}}]
teams:
  red: {{members: [{{character: grunt, at: [-500, 600, 0]}}]}}
  blue: {{members: [{{character: dummy, at: [500, 600, 0]}}]}})",
                                           side, door + 50 + side / 4, door - 50 - side / 4, side / 2);
      // In Bullet's single precision, nobody can walk on a box of 4 km.
      EXPECT_EQ(side > 100'000 ? play(yaml).result.winner : winner_of(yaml), "red") << side << ' ' << door;
    }
  }
}

TEST(Door, IsNotClosedByABackdrop) {
  for (const Vec3 far : {Vec3{30'000, 30'000, 0}, Vec3{190'000, 100, 150'000}}) {
    const std::vector<Box> boxes{{{0, 0, -50}, {2000, 2000, 100}},
                                 {{0, -250, 150}, {1, 1500, 300}},
                                 {{0, 800, 150}, {1, 400, 300}},
                                 {{0, 550, 240}, {1, 100, 120}}};
    const auto scrap = [](Vec3 at) { return Triangle{at, at + Vec3{100, 0, 0}, at + Vec3{0, 0, 100}}; };
    const NavMesh mesh(std::make_shared<Level>(boxes, std::vector{scrap(far), scrap(-far)}),
                       {34, 176, 45, 0.71});
    Search search;
    EXPECT_TRUE(find_path(mesh, search, {-500, -500, 0}, {500, -500, 0})) << far.x;
  }
}

TEST(Ledge, AChaserStepsOffTheSideOfARailedPlatform) {
  const auto fight = [](double height, const std::string& stats, int rate = 60) {
    return fmt::format(R"(
tick_rate: {}
match: {{time_limit: 40}}
arena: {{boxes: [{{center: [0, 0, 0], size: [600, 600, {}]}}, {{center: [290, 0, {}], size: [20, 600, 200]}}]}}
teams:
  red: {{members: [{{character: grunt, at: [0, 0, {}], {}}}]}}
  blue: {{members: [{{character: dummy, at: [1000, 0, 0]}}]}})",
                       rate, 2 * height, height + 100, height, stats);
  };
  for (const double height : {60, 100, 390}) {
    for (const std::string stats : {"move_speed: 600", "move_speed: 80", "move_speed: 1500", "radius: 70"}) {
      for (const int rate : {30, 240})
        EXPECT_EQ(winner_of(fight(height, stats, rate)), "red") << height << stats << ' ' << rate;
    }
  }
  EXPECT_EQ(winner_of(fight(100, "max_drop: 0")), "");
  EXPECT_EQ(winner_of(fight(500, "max_drop: 400")), "");
  EXPECT_EQ(winner_of(fight(500, "max_drop: 600")), "red");
}

TEST(Ledge, AChaserDropsFromADeckToWhoeverIsUnderIt) {
  for (const int speed : {60, 600}) {
    EXPECT_EQ(winner_of(fmt::format(R"(
match: {{time_limit: 40}}
arena: {{boxes: [{{center: [0, 0, 380], size: [1000, 1000, 20]}}]}}
teams:
  red: {{members: [{{character: grunt, at: [50, 0, 390], move_speed: {}}}]}}
  blue: {{members: [{{character: dummy, at: [0, 0, 0]}}]}})",
                                    speed)),
              "red")
        << speed;
  }
}

TEST(Fence, AWeaverWhoSeesOverItGoesRound) {
  for (const std::string boxes :
       {"{center: [0, 0, 50], size: [20, 2000, 100]}", "{center: [0, 0, 30], size: [300, 3000, 60], yaw: 15}",
        "{center: [0, 0, 95], size: [10, 2000, 10]}",
        "{center: [-300, 400, 50], size: [20, 1200, 100], yaw: 37}, "
        "{center: [-300, -400, 50], size: [20, 1200, 100], yaw: -37}"}) {
    for (const std::string brain : {"fighter", "weaves", "strafes", "circles"}) {
      EXPECT_EQ(winner_of(fmt::format(R"(
match: {{time_limit: 60}}
arena: {{boxes: [{}]}}
brains:
  weaves: {{start: a, states: {{a: {{do: [face, chaotic, {{press: {{action: fire, every: 0.5}}}}]}}}}}}
  strafes: {{start: a, states: {{a: {{do: [face, strafe, {{press: {{action: fire, every: 0.5}}}}]}}}}}}
  circles: {{start: a, states: {{a: {{do: [face, circle, {{press: {{action: fire, every: 0.5}}}}]}}}}}}
characters:
  brawler:
    extends: weaver
    actions: {{fire: {{kind: melee, damage: 50, range: 250, cooldown: 0.5}}, skill1: null, jump: null}}
teams:
  red: {{members: [{{character: brawler, brain: {}, at: [-500, 0, 0]}}]}}
  blue: {{members: [{{character: dummy, at: [800, 0, 0]}}]}})",
                                      boxes, brain)),
                "red")
          << boxes << brain;
    }
  }
}

TEST(Corner, AFasterRunnerGetsOutOfItUnhurt) {
  for (const std::string arena :
       {"floor: [20m, 20m]", "floor: [14m, 14m]", "floor: [40m, 16m]", "floor: [60m, 60m]",
        "floor: [20m, 20m], fence: false",
        "floor: [20m, 20m], boxes: [{center: [-400, 300, 40], size: [200, 200, 80]}]"}) {
    for (const auto& [chaser, runner] : {std::pair{200, 600}, {100, 300}, {300, 600}, {400, 1200}}) {
      const Scenario scenario = load(fmt::format(R"(
match: {{time_limit: 60}}
arena: {{{}}}
brains: {{coward: {{start: run, states: {{run: {{do: [retreat]}}}}}}}}
teams:
  red: {{members: [{{character: grunt, move_speed: {}, at: [0, 0, 0]}}]}}
  blue: {{members: [{{character: dummy, name: me, brain: coward, move_speed: {}, at: [300, 300, 0]}}]}})",
                                                 arena, chaser, runner));
      EXPECT_EQ(play(scenario)["me"].damage_taken, 0) << arena << ' ' << chaser << ' ' << runner;
    }
  }
}

}  // namespace
}  // namespace infinity::test
