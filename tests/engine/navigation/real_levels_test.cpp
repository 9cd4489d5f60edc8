// Routes and whole matches on other people's levels.

#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "engine/navigation/levels.hpp"
#include "engine/navigation/navigator.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int seeds = 60;
#else
constexpr int seeds = 1000;
#endif

class GridMap : public testing::TestWithParam<std::string> {};

TEST_P(GridMap, EveryBenchmarkRowHasARouteNearItsOptimum) {
  const auto map = shared_path("data/maps/" + GetParam() + ".map");
  SKIP_WITHOUT(map);
  const Scenario scenario = meeting(arena_of(map));
  std::istringstream rows(read_file(map.string() + ".scen"));
  std::string word;
  std::getline(rows, word);
  int count = 0;
  Vec3 from;
  Vec3 to;
  for (double optimum = 0;
       rows >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> optimum;) {
    const auto center = [](Vec3 cell) { return (cell + Vec3{0.5, 0.5, 0}) * 100; };
    const auto path = path_in(scenario, center(from), center(to));
    ASSERT_TRUE(path) << "row " << count;
    EXPECT_GE(path->length / 100, 0.9 * optimum - 1) << "row " << count;
    EXPECT_LE(path->length / 100, 1.1 * optimum + 1) << "row " << count;
    ++count;
  }
  EXPECT_GE(count, 130);
  for (const NavPolygon* polygon : shared_mesh(scenario).main_ground().polygons)
    ASSERT_LT(polygon->high, 10) << "a spawn on top of a wall";
}

INSTANTIATE_TEST_SUITE_P(, GridMap, testing::Values("arena", "den312d", "lak104d"));

class RealLevel : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { SKIP_WITHOUT(file()); }

  static std::filesystem::path file() { return shared_path("data/levels/" + GetParam()); }
};

TEST_P(RealLevel, AGruntFromAnywhereStrikesADummyAnywhere) {
  Simulation simulation(meeting(arena_of(file())).model());
  int reached = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    simulation.start(seed);
    const Tally& grunt = simulation.state().roster[1].tally;
    while (!simulation.over() && grunt.damage_dealt == 0) simulation.step();
    reached += grunt.damage_dealt > 0 ? 1 : 0;
  }
  fmt::print("{} of {} grunts reach the dummy\n", reached, seeds);
  EXPECT_GE(reached, 0.99 * seeds);
}

TEST_P(RealLevel, HeroDuelsFromAnywhereEndInAKill) {
  const Scenario scenario = meeting(arena_of(file()), "ironclad", "weaver");
  Simulation simulation(scenario.model());
  int deaths = 0;
  int credited = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    simulation.start(seed);
    simulation.run();
    const State& state = simulation.state();
    deaths += state.reason == EndReason::Elimination ? 1 : 0;
    credited += state.team_kills[0] + state.team_kills[1] > 0 ? 1 : 0;
  }
  fmt::print("of {} duels, {} end in a death and {} in one with a killer\n", seeds, deaths, credited);
  EXPECT_GE(deaths, 0.9 * seeds);
  EXPECT_GE(credited, 0.9 * seeds);
}

TEST_P(RealLevel, TheTacticiansSpotIsHiddenFromItsTarget) {
  const Scenario scenario = meeting(arena_of(file()), "{character: weaver, brain: tactician, health: 1500}",
                                    "{character: weaver, health: 1500}");
  const Model& model = *scenario.model();
  const auto collision = make_collision(*model.level, CollisionBackend::Bullet);
  Simulation simulation(scenario.model());
  simulation.listen(true);
  int searches = 0;
  int hidden = 0;
  for (int seed = 1; seed <= seeds / 15; ++seed) {
    for (simulation.start(seed); !simulation.over();) {
      const Vec3 eye = eye_of(model, simulation.state().roster[0]);
      const Capsule walker = capsule_of(model, simulation.state().roster[1]);
      simulation.step();
      for (const TickEvent& event : simulation.events()) {
        if (event.kind != EventKind::Cover || event.who != 1) continue;
        // Cover is in range if the search or, as a second opinion, one along straight lines finds some.
        if (!event.flag && !find_hidden_spot(*collision, {walker, 45, eye, 1000, 30})) continue;
        ++searches;
        hidden += event.flag && collision->blocked(eye, event.at) ? 1 : 0;
      }
    }
  }
  fmt::print("{} of {} searches\n", hidden, searches);
  EXPECT_GT(searches, 0);
  EXPECT_GE(hidden, 0.95 * searches);
}

TEST_P(RealLevel, SpawnsAreOnTheIslandOfAKnownFloor) {
  const std::map<std::string, Vec3> floors{{"dungeon.obj", {-400, -2000, 999.9}},
                                           {"nav_test.obj", {1200, -2200, -236.9}},
                                           {"dive_level.glb", {-300, -3200, -461.3}}};
  const Scenario scenario = meeting(arena_of(file()));
  Simulation simulation(scenario.model());
  for (int seed = 1; seed <= 100; ++seed) {
    simulation.start(seed);
    const Body& body = simulation.state().roster[0].body;
    EXPECT_TRUE(body.grounded) << seed;
    EXPECT_TRUE(path_in(scenario, body.position, floors.at(GetParam()))) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(, RealLevel, testing::Values("dungeon.obj", "nav_test.obj", "dive_level.glb"));

}  // namespace
}  // namespace infinity::test
