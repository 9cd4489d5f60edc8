#include <cmath>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/collision/level.hpp"
#include "load/levels/polygon.hpp"
#include "load/scenario/resolved.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

Vec3 start_of(const Model& model, std::string_view name, bool swapped = false) {
  return member(model, name).start[swapped ? 1 : 0].at.value_or(Vec3{unlimited});
}

const std::string three_corners = "v 0 0 0\nv 0 0 10\nv 10 0 0\n";

class Obj : public testing::Test {
 protected:
  LoadResult load(const std::string& obj, const std::string& options = "") {
    folder_.write("a.obj", obj);
    return load_scenario(
        folder_
            .write("t.yaml", "arena: {level: {file: a.obj, " + options +
                                 "}}\nteams: {a: {members: [{character: dummy, at: [1, 1, 5000]}]}}")
            .string());
  }

  std::string place(const std::string& where) const { return (folder_.path() / where).string(); }

 private:
  ScratchFolder folder_;
};

TEST_F(Obj, IsScaledTurnedAndThenOffset) {
  const std::string obj = "v 0.1 2 3\nv 4 5 6\nv 7 8 0\nf 1 2 3\n";
  const Triangle y_up = model_of(load(obj, "scale: 10, offset: [1m, 0, -5]"))->level->triangles()[0];
  EXPECT_EQ(std::tuple(y_up.a, y_up.b, y_up.c),
            std::tuple(Vec3{101, 30, 15}, Vec3{170, 0, 75}, Vec3{140, 60, 45}));
  EXPECT_EQ(model_of(load(obj, "up: z"))->level->triangles()[0].b, (Vec3{400, 500, 600}));
  EXPECT_EQ(model_of(load("v 0.3 1e-1 123.456789012345\nv 1 0 0\nv 0 1 0\nf 1 2 3", "up: z, scale: 1"))
                ->level->triangles()[0]
                .a,
            (Vec3{0.3, 0.1, 123.456789012345}));
}

TEST_F(Obj, EverySpellingOfAFaceIsTheSame) {
  for (const std::string& obj :
       {three_corners + "f 1/1 2/2 3/3", three_corners + "f 1//1 2//1 3/1/1 # café \xE9\n",
        three_corners + "f -3 -2 -1\n", three_corners + "f 1 \\\n 2\t3 \n",
        "\xEF\xBB\xBF" + three_corners + "mtllib gone.mtl\r\nusemtl x\r\ng\r\ns off\r\nl 1 2\r\nf 1 2 3\r\n",
        std::string{"v 0 0 0 1 0 0\nv 0 0 +1e1 1\n  v 10. .0 -0\nvn 0 1 0\nf 1 2 3"}}) {
    const auto model = model_of(load(obj));
    ASSERT_EQ(model->level->triangles().size(), 1U) << obj;
    const Triangle& face = model->level->triangles()[0];
    EXPECT_EQ(std::tuple(face.a, face.b, face.c), std::tuple(Vec3{}, Vec3{1000, 0, 0}, Vec3{0, 1000, 0}))
        << obj;
  }
}

TEST_F(Obj, MistakesAreLocatedAndNeverReadAsZero) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"v 1 x 3", 5, "'x' is not a coordinate"},
      {"v 1,5 2 3", 3, "decimal point"},
      {"v 1 nan 3", 5, "not a coordinate"},
      {"v 1 2 1e999", 7, "not a coordinate"},
      {"v 1 2", 1, "three coordinates"},
      {"v", 1, "cut short"},
      {"f 1 2", 1, "three corners"},
      {"f 1 2 4", 7, "no vertex 4"},
      {"f 0 1 2", 3, "no vertex 0"},
      {"f 1 2 -4", 7, "no vertex -4"},
      {"f 1 2 3x", 7, "not a corner"},
      {"f 1 2 4294967299", 7, "not a corner"},
      {"v1 2 3", 1, "unknown statement"},
      {"surf 0 1 0 1 1 2 3", 1, "curved"},
      {std::string{"v \0", 3}, 3, "binary"}};
  for (const auto& [line, column, message] : cases) {
    expect_refused(load(fmt::format("{}f 1 2 3\n{}\n", three_corners, line)),
                   place(fmt::format("a.obj:5:{}", column)), message);
  }
  expect_refused(load(three_corners), place("t.yaml:1:23"), "has no faces");
}

TEST_F(Obj, BeyondTheWorldIsRefusedWithTheWayBack) {
  const std::string far = "v 5000 0 -100\nv 5000 0 -90\nv 5010 0 -100\nf 1 2 3";
  expect_refused(load(far, "offset: [7, 0, 0]"), place("t.yaml:1:23"),
                 "'offset: [-500500, 9500, 0]' would centre it");
  EXPECT_EQ(model_of(load(far, "offset: [-500500, 9500, 0]"))->level->bounds().high, (Vec3{500, 500, 0}));
  expect_refused(load(three_corners + "f 1 2 3", "scale: 1km"), place("t.yaml:1:23"), "is 'scale'");
}

TEST_F(Obj, OverFiveMillionTrianglesAreRefused) {
  expect_refused(load(three_corners + "f" + repeated(" 1", 5'000'003)), place("a.obj:4:1"),
                 "limit of 5 million triangles");
}

TEST_F(Obj, ResolvedTextLoadsFromTrianglesAlone) {
  const auto model = model_of(load(three_corners + "f 1 2 3", "offset: [-5, -5, 0]"));
  std::filesystem::remove(place("a.obj"));
  const auto triangles = model->level->triangles();
  const auto again =
      model_of(load_resolved(model->resolved_yaml, {{}, {triangles.begin(), triangles.end()}}));
  EXPECT_EQ(again->resolved_yaml, model->resolved_yaml);
  EXPECT_EQ(again->level->triangles()[0].a, (Vec3{-5, -5, 0}));
}

TEST(Polygons, ConcaveOnesAreCoveredExactly) {
  Dice dice{5};
  for (int round = 0; round < 300; ++round) {
    // A star round the origin, so that its area is that of the wedges between its corners.
    const int count = 4 + round % 12;
    std::vector<Vec3> corners;
    for (int i = 0; i < count; ++i) {
      const double angle = 6.283185307179586 * i / count;
      corners.push_back(Vec3{std::cos(angle), 0.6 * std::sin(angle), 0.8 * std::sin(angle)} *
                        dice.between(1, 10));
    }
    double expected = 0;
    for (int i = 0; i < count; ++i) expected += length(cross(corners[i], corners[(i + 1) % count]));
    std::vector<Triangle> triangles;
    ASSERT_TRUE(triangulate(corners, triangles));
    ASSERT_EQ(triangles.size(), corners.size() - 2);
    double area = 0;
    for (const Triangle& triangle : triangles)
      area += length(cross(triangle.b - triangle.a, triangle.c - triangle.a));
    ASSERT_NEAR(area, expected, 1e-9) << round;
  }
}

TEST(RealLevels, HaveTheirKnownTrianglesAndFloors) {
  SKIP_WITHOUT(shared_path("data/levels"));
  const std::vector<std::tuple<std::string, std::size_t, Vec3, double>> levels{
      {"dungeon.obj", 10133, {-400, -2000, 999.9}, 4930.5},
      {"nav_test.obj", 1612, {1200, -2200, -236.9}, 6249.5}};
  const auto scenario = [](const std::string& file, const std::string& offset, Vec3 at) {
    return parse_scenario(fmt::format("arena: {{level: {{file: '{}', offset: {}}}}}\nteams: {{a: {{members: "
                                      "[{{character: grunt, at: [{}, {}]}}]}}}}",
                                      (shared_path("data/levels") / file).string(), offset, at.x, at.y),
                          "t.yaml");
  };
  for (const auto& [file, count, standing, highest_x] : levels) {
    const auto model = model_of(scenario(file, "[0, 0, 0]", standing));
    EXPECT_EQ(model->level->triangles().size(), count);
    EXPECT_NEAR(model->level->bounds().high.x, highest_x, 0.1);
    EXPECT_LT(length(start_of(*model, "a1") - standing), 0.2) << file;
  }
  expect_refused(scenario("undulating.obj", "[0, 0, 0]", {}), "t.yaml:1:23", "[-504855, -504917, 0]");
  EXPECT_EQ(model_of(scenario("undulating.obj", "[-504855, -504917, 0]", {}))->level->triangles().size(),
            5202U);
}

TEST(Arena, TheFloorIsFencedUnlessItSaysOtherwise) {
  const Bounds fenced = load_text(two_teams)->level->bounds();
  EXPECT_NEAR(fenced.high.z, 1000, 1e-9);
  const Bounds open = load_text(two_teams + "arena: {floor: [30m, 20m], fence: false}")->level->bounds();
  EXPECT_LT(length(open.high - Vec3{1500, 1000, 0}), 1e-9);
}

TEST(Starts, TeamsStandOnACircleInNameOrder) {
  const auto duel = load_text(two_teams);
  EXPECT_EQ(std::tuple(start_of(*duel, "blue1"), start_of(*duel, "red1")),
            std::tuple(Vec3{-1500, 0, 0}, Vec3{1500, 0, 0}));
  EXPECT_EQ(start_of(*duel, "blue1", true), start_of(*duel, "red1"));
  const auto three =
      load_text("teams: {c: {members: [grunt]}, a: {members: [grunt]}, b: {members: [grunt]}}");
  EXPECT_NEAR(length(start_of(*three, "b1") - start_of(*three, "c1")), 1500 * std::sqrt(3), 1e-9);
  EXPECT_EQ(start_of(*three, "b1", true), start_of(*three, "b1"));
}

TEST(Starts, TheCircleShrinksToFitAndNobodyOverlaps) {
  const LoadResult result = parse_scenario(
      "arena: {floor: [20m, 14m]}\nteams: {a: {members: [{character: grunt, count: 7}]}, b: {members: "
      "[giant]}}",
      "t.yaml");
  EXPECT_EQ(report(result), "");
  const auto model = model_of(result);
  for (const bool swapped : {false, true}) {
    for (const Member& one : model->members) {
      const Vec3 at = start_of(*model, one.name, swapped);
      EXPECT_LE(length(at), 700 - model->types[one.type].stats.radius);
      for (const Member& other : model->members) {
        EXPECT_TRUE(&one == &other || length(at - start_of(*model, other.name, swapped)) >= 68);
      }
    }
  }
}

TEST(Starts, TwoNumbersDropOntoWhatIsThere) {
  const auto model = load_text(
      R"(arena: {boxes: [{center: [0, 0, 100], size: [200, 200, 200]}, {center: [10m, 0, 200], size: [600, 600, 20], pitch: 30}]}
teams: {a: {spawn: {at: [0, 0]}, members: [{character: grunt, at: [500, 0]}, {character: grunt, at: [0, 0]}, {character: grunt, at: [10m, 0]}]}})");
  EXPECT_EQ(start_of(*model, "a1"), (Vec3{500, 0, 0}));
  EXPECT_EQ(start_of(*model, "a2"), (Vec3{0, 0, 200}));
  EXPECT_EQ(model->teams[0].spawn[0].at, (Vec3{0, 0, 200}));
  // The centre of the capsule's lower sphere lies 10 + 34 cm from the ramp's middle plane.
  EXPECT_NEAR(start_of(*model, "a3").z, 200 + 44 / (std::sqrt(3) / 2) - 34, 0.5);
}

TEST(Starts, SwappingExchangesPlacesByRank) {
  const auto model = load_text(R"(teams:
  a: {members: [{character: grunt, at: [-500, 0, 0], yaw: 10}, {character: grunt, at: [-500, 300, 0]}]}
  b: {members: [{character: grunt, at: [500, 0, 0], yaw: 170}]})");
  EXPECT_EQ(start_of(*model, "b1", true), (Vec3{-500, 0, 0}));
  EXPECT_EQ(start_of(*model, "a1", true), (Vec3{500, 0, 0}));
  EXPECT_EQ(member(*model, "a1").start[1].yaw, 170);
  EXPECT_NEAR(length(start_of(*model, "a2", true) - Vec3{500, 0, 0}), 85, 17);
}

TEST(Starts, SwappingExchangesAreasWithPlaces) {
  const auto model = load_text(
      "teams: {a: {spawn: {at: [-500, 0, 0]}, members: [grunt]}, b: {members: [{character: grunt, at: [500, "
      "0, 0]}]}}");
  EXPECT_EQ(start_of(*model, "a1", true), (Vec3{500, 0, 0}));
  EXPECT_EQ(std::tuple(member(*model, "b1").start[1].at, member(*model, "b1").start[1].areas),
            std::tuple(std::nullopt, 0));
}

}  // namespace
}  // namespace infinity::test
