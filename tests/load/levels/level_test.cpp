#include "engine/collision/level.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/collision/collision.hpp"
#include "infinity/match.hpp"
#include "load/scenario/validate.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/samples.hpp"

namespace infinity::test {
namespace {

void expect_near(Vec3 actual, Vec3 expected, double tolerance = 1e-9) {
  EXPECT_NEAR(actual.x, expected.x, tolerance);
  EXPECT_NEAR(actual.y, expected.y, tolerance);
  EXPECT_NEAR(actual.z, expected.z, tolerance);
}

class LevelFiles : public testing::Test {
 protected:
  /// `settings` go on after the file's name in the map of `level`.
  LoadResult load(const std::string& name, std::string_view bytes, std::string_view settings = "") const {
    folder.write(name, bytes);
    const std::string yaml = fmt::format(
        R"(arena: {{level: {{file: "{}"{}}}, boxes: [{{center: [-900, 0, 0], size: [500, 500, 10]}}]}}
teams: {{a: {{members: [{{character: grunt, at: [-900, 0, 5]}}]}}}})",
        name, settings);
    return load_scenario(folder.write("s.yaml", yaml).string());
  }

  std::vector<Triangle> triangles(const GltfSample& file) const {
    const auto model = model_of(load("a.gltf", file.embedded(), ", scale: 1, up: z"));
    return {model->level->triangles().begin(), model->level->triangles().end()};
  }

  void expect_fault(const std::string& name, std::string_view bytes, const std::string& message,
                    const std::string& place = "1:1") const {
    expect_refused(load(name, bytes), (folder.path() / name).generic_string() + ":" + place, message);
  }

  void expect_fault(const GltfSample& file, const std::string& message) const {
    expect_fault("a.glb", file.glb(), message);
  }

  ScratchFolder folder;
};

using Gltf = LevelFiles;
using Grid = LevelFiles;
using Hints = LevelFiles;

double upward_area(const std::vector<Triangle>& triangles) {
  double area = 0;
  for (const auto& [a, b, c] : triangles) area += cross(b - a, c - a).y / 2;
  return area;
}

TEST(RealLevels, HaveTheirPublishedSizes) {
  struct Row {
    std::string_view file;
    std::size_t triangles;
    Vec3 low;  ///< in the file's own frame, to three places
    Vec3 high;
  };
  SKIP_WITHOUT(shared_path("data/levels"));
  for (const auto& [file, count, low, high] : {
           Row{"levels/dungeon.obj", 10133, {-25.015, -0.003, -90.041}, {49.305, 40.177, 8.891}},
           Row{"levels/nav_test.obj", 1612, {-28.889, -4.870, -46.300}, {62.495, 17.011, 31.053}},
           Row{"levels/undulating.obj", 5202, {4999.106, -4.055, 4999.552}, {5098.000, 6.814, 5098.797}},
           Row{"levels/dive_level.glb", 2245, {-60.007, -7.311, -36.186}, {47.376, 8.334, 52.497}},
           Row{"gltf/Box.glb", 12, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
           Row{"gltf/Box.gltf", 12, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
           Row{"gltf/BoxInterleaved.glb", 12, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
           Row{"gltf/OrientationTest.glb", 524, {-5.331, -5.331, -5.331}, {5.331, 5.331, 5.331}},
       }) {
    SCOPED_TRACE(file);
    DataFiles files;
    const LoadResult result = validate_scenario((shared_path("data") / file).string(), {}, &files);
    EXPECT_FALSE(has_errors(result.diagnostics)) << report(result);
    const LevelSummary level = files.level.value_or(LevelSummary{});
    EXPECT_EQ(level.triangles, count);
    constexpr double rounding = 0.051;
    expect_near(level.low, Vec3{low.x, low.z, low.y} * 100, rounding);
    expect_near(level.high, Vec3{high.x, high.z, high.y} * 100, rounding);
  }
}

/// A row of text for each row of cells: `.` for floor at 0, and `#` for a wall 3 m high.
std::string seen_from_above(const Level& level, int width, int height, double cell) {
  const auto collision = make_collision(level, CollisionBackend::Native);
  std::string picture;
  for (int row = 0; row < height; ++row, picture += '\n') {
    for (int column = 0; column < width; ++column) {
      const Vec2 middle = Vec2{column + 0.5, row + 0.5} * cell;
      const double drop =
          collision->trace(with_z(middle, 400), with_z(middle, -400)).value_or(SurfaceHit{}).distance;
      picture += std::abs(drop - 400) < 1e-6 ? '.' : std::abs(drop - 100) < 1e-6 ? '#' : '?';
    }
  }
  return picture;
}

TEST_F(Grid, RealMapsHaveTheirPublishedOpenCells) {
  SKIP_WITHOUT(shared_path("data/maps"));
  for (const auto& [name, width, height, open] :
       {std::tuple{"arena.map", 49, 49, 2054}, {"den312d.map", 65, 81, 2445}, {"lak104d.map", 41, 41, 851}}) {
    const auto model = model_of(load(name, read_file(shared_path("data/maps") / name)));
    DataFiles files;
    validate_scenario((folder.path() / name).string(), {}, &files);
    expect_near(files.level.value_or(LevelSummary{}).high, {width * 100.0, height * 100.0, 300});
    const std::string picture = seen_from_above(*model->level, width, height, 100);
    EXPECT_EQ(std::count(picture.begin(), picture.end(), '.'), open) << name;
    EXPECT_EQ(std::count(picture.begin(), picture.end(), '#'), width * height - open) << name;
    EXPECT_LT(std::ssize(model->level->boxes()), (width * height - open) / 4) << name;
  }
}

TEST_F(Grid, CellsBecomeAFloorAndFewWalls) {
  const auto model = model_of(load("a.map", grid_sample, ", cell: 1.5m"));
  EXPECT_EQ(seen_from_above(*model->level, 8, 6, 150),
            "########\n#......#\n#.##...#\n#.##...#\n#.......\n########\n");
  EXPECT_LE(model->level->boxes().size(),
            8U);  // the arena's own, the floor, four sides, the block and a gate
  const auto gate = make_collision(*model->level, CollisionBackend::Native)
                        ->trace({150 * 6.5, 150 * 4.5, 50}, {9000, 150 * 4.5, 50});
  EXPECT_NEAR(gate.value_or(SurfaceHit{}).distance, 150 * 1.5, 1e-6) << "an open edge is walled from outside";
}

TEST_F(Grid, TravelsInASnapshotAndCountsInTheFingerprint) {
  const auto model = model_of(load("a.map", grid_sample, ", offset: [10, 20, 30]"));
  std::string other{grid_sample};
  other[other.find('S')] = 'T';
  EXPECT_NE(model_of(load("a.map", other, ", offset: [10, 20, 30]"))->fingerprint, model->fingerprint);
  std::filesystem::remove(folder.path() / "a.map");
  const SnapshotResult stored = read_snapshot(write_snapshot(Match{Scenario{model}}.save()));
  if (!stored.snapshot) FAIL() << stored.error;
  EXPECT_EQ(stored.snapshot->scenario().model()->fingerprint, model->fingerprint);
  EXPECT_EQ(stored.snapshot->scenario().model()->level->boxes().size(), model->level->boxes().size());
}

TEST_F(Grid, TeamsWithoutAPlaceDoNotStartOnWalls) {
  folder.write("a.map", "type octile\nheight 9\nwidth 9\nmap\n" + repeated("@@@...@@@\n", 9));
  const auto model =
      model_of(load_scenario(folder.write("s.yaml", "arena: {level: {file: a.map}}\n" + two_teams).string()));
  for (const Member& member : model->members) EXPECT_EQ(member.start[0].at.value_or(Vec3{0, 0, -1}).z, 0);
}

TEST_F(Grid, FaultsAreLocated) {
  const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
  expect_fault("a.map", header + "...\n.x.\n", "unknown terrain 'x'", "6:2");
  expect_fault("a.map", header + "...\n..\n", "has 2 cells, but the map's width is 3", "6:1");
  expect_fault("a.map", header + "...\n", "ends after 1 of its 2 rows", "6:1");
  expect_fault("a.map", header + "...\n...\n...\n", "more rows", "7:1");
  expect_fault("a.map", "height 99999999999\n", "from 1 to 8192");
  expect_fault("a.map", "{\n\"classname\" \"worldspawn\"\n}\n", "a Moving AI grid begins with");
  expect_fault("a.map", "version https://git-lfs.github.com/spec/v1\n", "Git LFS");
  EXPECT_NE(report(load("a.map", grid_sample, ", scale: 50")).find("a grid map takes 'cell'"),
            std::string::npos);
}

TEST_F(Gltf, EveryWayToStoreTheBufferGivesTheSameTriangles) {
  const GltfSample file;
  folder.write("my 바닥+1.bin", file.buffer + "padding");
  const auto expected = model_of(load("a.gltf", file.embedded()));
  expect_near(expected->level->triangles()[1].b, {800, 400, 0});
  EXPECT_EQ(model_of(load("a.gltf", file.glb()))->fingerprint, expected->fingerprint);
  EXPECT_EQ(model_of(load("a.gltf", file.json("my%20바닥+1.bin")))->fingerprint, expected->fingerprint);
  EXPECT_NE(report(load("a.gltf", file.json("gone.bin"))).find("gone.bin"), std::string::npos);
}

TEST_F(Gltf, AChildIsScaledTurnedAndMovedAndThenItsParentActs) {
  // A quarter turn about Y takes x to -z and z to x.
  const auto moved =
      triangles({.nodes = R"({"children": [1], "matrix": [0,1,0,0, -1,0,0,0, 0,0,1,0, 100,0,0,1]},
      {"mesh": 0, "scale": [2, 1, 3], "rotation": [0, 0.7071068, 0, 0.7071068], "translation": [1, 2, 3]})"});
  // (8, 0, 4) -> (16, 0, 12) -> (12, 0, -16) -> (13, 2, -13) -> (98, 13, -13)
  expect_near(moved.at(1).c, {98, 13, -13});
}

TEST_F(Gltf, AMirroredNodeKeepsItsFloorFacingUp) {
  EXPECT_EQ(upward_area(triangles({.nodes = R"({"mesh": 0, "scale": [-1, 1, 1]})"})), 32);
}

TEST_F(Gltf, StripsAndFansBecomeTrianglesAndLinesDoNot) {
  EXPECT_EQ(
      upward_area(triangles(
          {.primitives =
               R"({"attributes": {"POSITION": 0}, "mode": 5}, {"attributes": {"POSITION": 0}, "mode": 1})"})),
      32);
  GltfSample fan{.primitives = R"({"attributes": {"POSITION": 0}, "indices": 2, "mode": 6})"};
  fan.add_view(packed<std::uint8_t>({0, 1, 3, 2}));
  fan.accessors += R"(, {"bufferView": 2, "componentType": 5121, "count": 4, "type": "SCALAR"})";
  EXPECT_EQ(upward_area(triangles(fan)), 32);
}

TEST_F(Gltf, ReadsSparseInterleavedAndQuantisedPositions) {
  expect_near(triangles(sparse_sample()).at(1).c, {8, 2, 4});
  GltfSample file{
      .positions =
          R"({"bufferView": 2, "byteOffset": 2, "componentType": 5122, "count": 4, "type": "VEC3"})"};
  file.add_view(packed<short>({9, 0, 0, 0, 9, 0, 0, 4, 9, -8, 0, 0, 9, -8, 1, 4}));
  file.views.insert(file.views.size() - 1, R"(, "byteStride": 8)");
  expect_near(triangles(file).at(1).c, {-8, 1, 4});
}

TEST_F(Gltf, EveryInstanceInTheDefaultSceneIsPlaced) {
  const auto instances = triangles(instanced_sample());
  ASSERT_EQ(instances.size(), 4U);
  expect_near(instances[3].c, {12, 0, -4});
  const std::string nodes = R"({"mesh": 0}, {"mesh": 0}, {"mesh": 0})";
  EXPECT_EQ(
      triangles({.nodes = nodes, .rest = R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1, 2]}])"})
          .size(),
      4U);
  EXPECT_EQ(triangles({.nodes = nodes, .rest = R"("scenes": [])"}).size(), 6U);
}

TEST_F(Gltf, TexturesAndExtrasAreNeverRead) {
  GltfSample file;
  file.rest +=
      R"(, "images": [{"uri": "gone.png"}, {"bufferView": 99}], "extensionsRequired": ["KHR_texture_basisu"], "extras": )" +
      repeated("[", 100'000) + repeated("]", 100'000);
  EXPECT_EQ(triangles(file).size(), 2U);
}

TEST_F(Gltf, AnUnknownRequiredExtensionIsRefusedByName) {
  expect_fault({.rest = R"("extensionsRequired": ["ACME_voxels"])"}, "'ACME_voxels' is not supported");
}

TEST_F(Gltf, EveryIndexAndOffsetIsChecked) {
  const auto positions = [](std::string_view keys) {
    return GltfSample{.positions = fmt::format(R"({{"componentType": 5126, "type": "VEC3", {}}})", keys)};
  };
  expect_fault(positions(R"("bufferView": 0, "count": 5)"),
               "accessors[0] reaches past the end of bufferViews[0]");
  expect_fault(positions(R"("bufferView": 0, "count": 4, "byteOffset": 4)"), "reaches past the end");
  expect_fault(positions(R"("bufferView": 0, "count": 4, "byteOffset": -4)"),
               "accessors[0].byteOffset must be a whole number");
  expect_fault(positions(R"("bufferView": 0, "count": 3)"), "names vertex 3, but accessors[0] has 3");
  expect_fault(positions(R"("bufferView": 7, "count": 4)"), "bufferViews[7] is used, but the file has 2");
  expect_fault(positions(R"("count": 4)"), "has no data");
  expect_fault(
      {.views = R"({"buffer": 0, "byteOffset": 16, "byteLength": 48}, {"buffer": 0, "byteLength": 12})"},
      "past the end of buffers[0]");
  expect_fault({.nodes = R"({"mesh": 1})"}, "meshes[1] is used");
  expect_fault({.nodes = R"({"mesh": "0"})"}, "nodes[0].mesh must be a whole number");
  expect_fault({.nodes = R"({"mesh": 0, "rotation": [0, 0, 1]})"}, "a list of 4 numbers");
  expect_fault({.nodes = R"({"mesh": 0, "scale": [1e300, 1, 1]})"}, "infinite or not a number");
  expect_fault({.nodes = R"({"children": [1]}, {"children": [0]})"}, "nodes[0] is its own ancestor");
  GltfSample sparse = sparse_sample();
  sparse.buffer[60] = 4;
  expect_fault(sparse, "the sparse indices of accessors[0] must rise and stay below");
}

TEST_F(Gltf, AFileCutShortAnywhereIsRefused) {
  const std::string whole = GltfSample{}.glb();
  for (std::size_t size = 4; size < whole.size(); size += 13)
    expect_fault("a.glb", whole.substr(0, size), "cut short");
  expect_fault("a.gltf", "{\"asset\": {\n  \"version\" 2}}", "must be JSON", "2:13");
  expect_fault("a.gltf", R"({"asset": {"version": "1.0"}, "nodes": {}})", "glTF version '1.0'");
}

TEST_F(Gltf, InstancesOverTheLimitAreRefusedBeforeTheyAreMade) {
  GltfSample file = instanced_sample();
  file.accessors += R"(, {"componentType": 5126, "count": 2000000000, "type": "VEC3",
      "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 2}}})";
  file.nodes =
      R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 4}}}})";
  expect_fault(file, "over the limit of 5 million triangles");
}

TEST_F(Hints, AnImplausibleLevelIsQuestioned) {
  const auto says = [&](std::string_view settings, std::string_view hint) {
    const std::string said = report(load("a.obj", obj_sample, settings));
    EXPECT_NE(said.find(hint), std::string::npos) << said;
  };
  EXPECT_EQ(report(load("a.obj", obj_sample)), "");
  says(", scale: 1", "only 20 cm across; is 'scale' (1 cm a unit) right?");
  says(", scale: 10000", "2 km across; is 'scale'");
  says(", up: z", "try 'up: y'");
}

TEST_F(LevelFiles, UnrealsObjKeepsItsCoordinatesWithAScaleOfOne) {
  // The exporter writes X, Z, Y in centimetres.
  const auto model = model_of(load("a.obj",
                                   "# UnrealEd OBJ exporter\r\n\r\ng Floor_2\r\nv 100.0000 30.0000 "
                                   "200.0000\r\nv 100.0000 30.0000 900.0000\r\n"
                                   "v 800.0000 30.0000 200.0000\r\nvt 0.0 1.0\r\nvn 0 1 0\r\ng "
                                   "UnrealEdObject\r\ns 1\r\nf 1/1/1 2/1/1 3/1/1 \r\ng\r\n",
                                   ", scale: 1"));
  expect_near(model->level->triangles()[0].a, {100, 200, 30});
}

}  // namespace
}  // namespace infinity::test
