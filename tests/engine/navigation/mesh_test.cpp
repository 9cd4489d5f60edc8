#include <random>
#include <thread>

#include <gmock/gmock.h>

#include "engine/navigation/levels.hpp"
#include "engine/navigation/navigator.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/state_hash.hpp"

namespace infinity::test {
namespace {

std::string room(const std::string& boxes) {
  return "{floor: [2000, 2000], boxes: [" + boxes + "]}";
}

constexpr Build human{34, 176, 45, 0.71, 400};

NavMesh mesh_of(std::vector<Box> boxes, std::vector<Triangle> triangles = {}) {
  return {std::make_shared<Level>(std::move(boxes), std::move(triangles)), human};
}

TEST(Path, IsStraightAcrossAnOpenFloor) {
  const auto path = path_in(meeting("{floor: [4000, 4000]}"), {-1900, -1300, 0}, {1700, 1400, 0});
  ASSERT_TRUE(path);
  EXPECT_EQ(path->points.size(), 2);
  EXPECT_EQ(path->length, 4500);
}

TEST(Path, RoundsAWallAtAboutTheCapsulesRadius) {
  for (const double radius : {10, 34, 80}) {
    const auto path = path_in(meeting(room(wall), fmt::format("{{character: grunt, radius: {}}}", radius),
                                      "{character: dummy, radius: 10}"),
                              {-500, 100, 0}, {500, 100, 0});
    ASSERT_TRUE(path);
    // Two tangents and two arcs round the corners at (-10, 500) and (10, 500), and the wall's end.
    const auto exact = [](double r) {
      const double to_corner = std::hypot(490, 400);
      return 2 * (std::sqrt(to_corner * to_corner - r * r) +
                  r * (std::atan2(400, 490) + std::asin(r / to_corner))) +
             20;
    };
    EXPECT_GT(path->length, exact(0.7 * radius)) << radius;
    // The search keeps one way to each polygon, so it can pass a corner between two on the longer side.
    EXPECT_LT(path->length, 1.03 * exact(1.5 * radius)) << radius;
  }
}

TEST(Path, PassesOnlyWhatTheBuildCanPass) {
  const auto passes = [](const std::string& boxes, const std::string& stats = "health: 1") {
    const std::string member = "{character: grunt, " + stats + "}";
    return path_in(meeting(room(boxes), member, member), {-800, 0, 0}, {800, 0, 0}).has_value();
  };
  const auto door = [](double width) {
    return fmt::format(
        "{{center: [0, {0}, 150], size: [20, 1000, 300]}}, {{center: [0, -{0}, 150], size: [20, "
        "1000, 300]}}",
        500 + width / 2);
  };
  EXPECT_TRUE(passes(door(100)));
  EXPECT_FALSE(passes(door(66)));
  EXPECT_TRUE(passes(door(66), "radius: 20"));

  EXPECT_TRUE(passes("{center: [0, 0, 22.5], size: [300, 2000, 45]}"));
  EXPECT_FALSE(passes("{center: [0, 0, 25], size: [300, 2000, 50]}"));
  EXPECT_TRUE(passes("{center: [0, 0, 25], size: [300, 2000, 50]}", "step_height: 50"));

  EXPECT_TRUE(passes("{center: [0, 0, 232], size: [300, 2000, 100]}"));
  EXPECT_FALSE(passes("{center: [0, 0, 220], size: [300, 2000, 100]}"));

  // A cube on its edge, half sunk, is a ridge of 45 degrees on each side.
  const std::string ridge = "{center: [0, 0, 0], size: [400, 2000, 400], pitch: 45}";
  EXPECT_FALSE(passes(ridge, "max_slope: 40"));
  EXPECT_TRUE(passes(ridge, "max_slope: 45"));
}

TEST(Path, IsNotFoundIntoABoxOntoItOrOffTheLevel) {
  const Scenario scenario = meeting(room("{center: [0, 0, 250], size: [600, 600, 500]}"));
  for (const Vec3 goal : {Vec3{0, 0, 0}, Vec3{0, 0, 500}, Vec3{5000, 0, 0}, Vec3{800, 0, -900}})
    EXPECT_FALSE(path_in(scenario, {-800, 0, 0}, goal)) << goal.x << ' ' << goal.z;
  EXPECT_TRUE(path_in(scenario, {-100, 0, 500}, {100, 100, 500}));
}

TEST(Path, NeverCutsThroughScatteredBoxesAndIsNearlyAlwaysAsLongBothWays) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same cases every time
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low)); };
  std::string boxes;
  for (int i = 0; i < 40; ++i) {
    const std::array numbers{between(-1800, 1800), between(-1800, 1800), between(20, 500), between(0, 180)};
    boxes += fmt::format("{{center: [{}, {}, 150], size: [{}, 150, 300], yaw: {}}},", numbers[0], numbers[1],
                         numbers[2], numbers[3]);
  }
  const Scenario scenario = meeting("{boxes: [" + boxes + "]}");
  const NavMesh& mesh = shared_mesh(scenario);
  const auto collision = make_collision(*scenario.model()->level, CollisionBackend::Native);
  const auto place = [&] { return main_place(mesh, random); };
  int uneven = 0;
  for (int i = 0; i < 500; ++i) {
    const Vec3 from = place();
    const Vec3 to = place();
    const auto path = path_in(scenario, from, to);
    ASSERT_TRUE(path);
    uneven += std::abs(path_in(scenario, to, from)->length / path->length - 1) > 0.05 ? 1 : 0;
    constexpr Vec3 waist{0, 0, 88};
    for (std::size_t leg = 1; leg < path->points.size(); ++leg)
      EXPECT_FALSE(collision->sweep_sphere(path->points[leg - 1] + waist, path->points[leg] + waist, 17))
          << i;
  }
  EXPECT_LE(uneven, 5);
}

TEST(Bake, TheWindingOfTrianglesDoesNotMatter) {
  const Vec3 a{0, 0, 0};
  const Vec3 b{1000, 0, 0};
  const Vec3 c{0, 1000, 200};
  const NavMesh one = mesh_of({}, {{a, b, c}});
  EXPECT_GT(one.main_ground().places.back(), 100);
  EXPECT_EQ(mesh_of({}, {{a, c, b}}).main_ground().places.back(), one.main_ground().places.back());
}

TEST(Bake, VoxelsKeepTheirSizeOnAnyLevel) {
  for (const Vec3 size : {Vec3{400'000, 400'000, 100}, Vec3{400'000, 1, 400'000}, Vec3{1, 1, 1}}) {
    const Level level({{{0, 0, -50}, size}}, {});
    EXPECT_EQ(voxel_grid(level, human).cell, 34.0 / 4);
    EXPECT_EQ(voxel_grid(level, human).layer, 45.0 / 25);
    for (const Build& build : {human, Build{1, 2, 10'000, 0.02}, Build{5000, 20'000, 0, 1}}) {
      const VoxelGrid grid = voxel_grid(level, build);
      EXPECT_GE(grid.side * grid.cell, size.x);
      EXPECT_LE(grid.border(), 7);
    }
  }
}

TEST(Bake, AClosedYardOnAFloorOfFourKilometresIsFoundClosedFromAFewTiles) {
  const Scenario scenario = load(R"(
arena:
  floor: [4000m, 4000m]
  boxes: [{center: [0, 300, 150], size: [620, 20, 300]}, {center: [0, -300, 150], size: [620, 20, 300]},
          {center: [300, 0, 150], size: [20, 620, 300]}, {center: [-300, 0, 150], size: [20, 620, 300]}]
teams: {red: {members: [grunt]}, blue: {members: [dummy]}})");
  const auto navigator = make_navigator(*scenario.model());
  const TypeIndex grunt = scenario.model()->members[0].type;
  const Vec3 far{-150'000, 90'000, 0};
  EXPECT_FALSE(navigator->reaches({grunt, far, {}}, 200));
  EXPECT_TRUE(navigator->reaches({grunt, far, {}}, 400));
  EXPECT_FALSE(navigator->reaches({grunt, {}, far}, 10'000));
  EXPECT_TRUE(navigator->reaches({grunt, {1000, 0, 0}, far}, 0));
  EXPECT_LT(scenario.model()->nav_meshes[grunt]->counts().voxel_tiles, 50);
}

TEST(Bake, NoRouteDependsOnWhatWasBakedBefore) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): the same cases every time
  const auto within = [&](int half) {
    return static_cast<double>(random() % (2 * static_cast<std::uint64_t>(half))) - half;
  };
  std::vector<Box> boxes{{{0, 0, -50}, {12'000, 12'000, 100}}};
  for (int i = 0; i < 40; ++i)
    boxes.push_back({{within(5000), within(5000), 0}, {900, 500, 400}, within(90), i % 2 * 20.0});
  const NavMesh whole = mesh_of(boxes);
  whole.link_all(1000);
  Search used;
  int bent = 0;
  for (int i = 0; i < 12; ++i) {
    const Vec3 from = boxes[2 * i + 1].center + Vec3{0, 0, 200};
    const Vec3 to{within(5000), within(5000), 0};
    std::array<Vec3, 32> early{};
    std::array<Vec3, 32> late{};
    Search fresh;
    bent += bends_toward(mesh_of(boxes), fresh, from, to, false, early) > 0 ? 1 : 0;
    bends_toward(whole, used, from, to, false, late);
    EXPECT_EQ(early, late) << i;
  }
  EXPECT_GE(bent, 10);
}

TEST(Path, TakesADropOfUpToMaxDropAndOnlyDownward) {
  for (const auto& [height, max_drop] :
       {std::pair{100, 400}, {400, 400}, {401, 400}, {100, 0}, {900, 1000}, {60, 60}}) {
    const std::string member = fmt::format("{{character: grunt, max_drop: {}}}", max_drop);
    const Scenario scenario =
        meeting(room(fmt::format("{{center: [0, 0, 0], size: [600, 600, {}], yaw: 20}}", 2 * height)), member,
                member);
    const Vec3 top{0, 0, static_cast<double>(height)};
    EXPECT_EQ(path_in(scenario, top, {800, 0, 0}).has_value(), height <= max_drop)
        << height << ' ' << max_drop;
    EXPECT_FALSE(path_in(scenario, {800, 0, 0}, top));
  }
}

TEST(Path, DropsNeitherAcrossTheVoidNorThroughARail) {
  const auto drops = [](double gap, double rail) {
    const NavMesh mesh = mesh_of({{{-300, 0, 150}, {600, 600, 100}},
                                  {{gap + 300, 0, -50}, {600, 600, 100}},
                                  {{-5, 0, 190}, {10, 600, 20 + 2 * rail}}});
    Search search;
    return find_path(mesh, search, {-300, 0, 200}, {gap + 300, 0, 0}).has_value();
  };
  EXPECT_TRUE(drops(0, 0));
  EXPECT_FALSE(drops(120, 0));
  EXPECT_FALSE(drops(0, 80));
}

TEST(Bake, AFloorOfFourKilometresStillHasRoutes) {
  const auto path =
      path_in(meeting("{floor: [4000m, 4000m], fence: false, boxes: [{center: [0, 0, 150], size: "
                      "[20, 600m, 300]}]}"),
              {-40'000, 0, 0}, {40'000, 0, 0});
  ASSERT_TRUE(path);
  EXPECT_NEAR(path->length, 100'000, 1000);
}

TEST(Bake, AHundredStoreysOfNarrowPlanksOverflowNothing) {
  std::vector<Box> planks;
  for (int storey = 0; storey < 100; ++storey) {
    for (int i = 0; i < 8; ++i) planks.push_back({{130.0 * i, 0, 200.0 * storey}, {105, 120, 10}});
  }
  EXPECT_FALSE(mesh_of(planks).main_ground().polygons.empty());
  EXPECT_TRUE(mesh_of({}).main_ground().polygons.empty());
}

TEST(Bake, ThreadsThatNeedOneMeshAtOnceFightAsOneThreadDoes) {
  const auto hash = [](const Scenario& scenario) {
    Simulation simulation(scenario.model());
    simulation.start(3);
    simulation.run();
    return hash_of(simulation.state());
  };
  const std::string chase = "arena: " + room(wall) + R"(
teams: {red: {members: [{character: grunt, at: [-500, 0]}]}, blue: {members: [{character: dummy, at: [500, 0]}]}})";
  const Scenario shared = load(chase);
  ASSERT_EQ(shared_mesh(shared).counts().polygons, 0);
  std::uint64_t other = 0;
  std::thread thread([&] { other = hash(shared); });
  const std::uint64_t own = hash(shared);
  thread.join();
  EXPECT_GT(shared_mesh(shared).counts().polygons, 0);
  EXPECT_EQ(own, other);
  EXPECT_EQ(own, hash(load(chase)));
}

TEST(Anywhere, IsOnTheFloorNotOnALargerRoofOrTheFence) {
  const Scenario scenario = meeting(room(wall + ", {center: [0, 0, 1100], size: [4000, 4000, 20]}"));
  Simulation simulation(scenario.model());
  std::array<int, 4> quadrants{};
  for (int seed = 0; seed < 400; ++seed) {
    simulation.start(seed);
    const Vec3 at = simulation.state().roster[0].body.position;
    ASSERT_EQ(at.z, 0);
    ++quadrants[(at.x > 0 ? 1 : 0) + (at.y > 0 ? 2 : 0)];
  }
  // 100 each, with a standard deviation of 8.7.
  EXPECT_THAT(quadrants, testing::Each(testing::AllOf(testing::Gt(65), testing::Lt(135))));
}

TEST(Anywhere, IsWhereTheLargestMemberCanGo) {
  // The giant cannot pass under the beam, into the smaller part of the room.
  const Scenario scenario = meeting(room("{center: [400, 0, 400], size: [20, 2000, 200]}"), "giant", "dummy");
  Simulation simulation(scenario.model());
  for (int seed = 0; seed < 100; ++seed) {
    simulation.start(seed);
    for (const Combatant& combatant : simulation.state().roster) EXPECT_LT(combatant.body.position.x, 400);
  }
}

/// The triangles of an upright block, facing out.
void add_block(std::vector<Triangle>& triangles, Vec3 low, Vec3 high) {
  const Vec3 size = high - low;
  const std::array arms{Vec3{size.x, 0, 0}, Vec3{0, size.y, 0}, Vec3{0, 0, size.z}};
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 u = arms[(axis + 1) % 3];
    const Vec3 v = arms[(axis + 2) % 3];
    triangles.insert(triangles.end(), {{low, low + v, low + u},
                                       {low + u + v, low + u, low + v},
                                       {high, high - u, high - v},
                                       {high - u - v, high - v, high - u}});
  }
}

TEST(Anywhere, IsNotInsideThePlinthThatTheMapStandsOn) {
  for (const auto& [half, top] : {std::pair{3000.0, 2000.0}, {1200.0, 300.0}, {6000.0, 30'000.0}}) {
    std::vector<Triangle> triangles;
    add_block(triangles, {-half, -half, 0}, {half, half, top});
    for (const double side : {-1000, 900}) {
      add_block(triangles, {-1000, side, top}, {1000, side + 100, top + 300});
      add_block(triangles, {side, -900, top}, {side + 100, 900, top + 300});
    }
    const NavMesh mesh = mesh_of({}, triangles);
    ASSERT_FALSE(mesh.main_ground().polygons.empty());
    for (const NavPolygon* polygon : mesh.main_ground().polygons) ASSERT_NEAR(polygon->low, top, 2) << half;
  }
}

TEST(Anywhere, IsInAFurnishedRoomThoughItsWallsFaceOut) {
  std::vector<Triangle> triangles;
  add_block(triangles, {-1000, -1000, 0}, {1000, 1000, 400});
  for (const double x : {-500, 300}) add_block(triangles, {x, -400, 0}, {x + 200, 400, 200});
  const NavMesh mesh = mesh_of({}, triangles);
  EXPECT_NEAR(place_at(mesh.main_ground(), 0.5).z, 0, 2);
}

TEST(Anywhere, IsEvenOverALargeFloor) {
  const NavMesh mesh = mesh_of({{{0, 0, -50}, {100'000, 100'000, 100}}});
  int middle = 0;
  for (int i = 0; i < 4000; ++i) {
    const Vec3 place = place_at(mesh.main_ground(), i / 4000.0);
    middle += std::abs(place.x) < 25'000 && std::abs(place.y) < 25'000 ? 1 : 0;
  }
  EXPECT_NEAR(middle, 1000, 40);
}

TEST(Anywhere, IsRefusedWhereNobodyCanStand) {
  EXPECT_THAT([] { meeting("{floor: [50, 50], fence: false}"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("finds no ground with room")));
}

}  // namespace
}  // namespace infinity::test
