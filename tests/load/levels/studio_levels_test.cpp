// Levels as engines and optimisers export them: named parts, compression, skins and morph targets.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "infinity/authoring.hpp"
#include "load/levels/level_parts.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/packed_samples.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

struct Checked {
  LevelSummary level;
  std::string said;
  std::string text;
};

/// `settings` are the keys of `level`.
Checked checked(std::string_view name, std::string_view bytes, std::string_view settings = "") {
  const ScratchFolder folder;
  const Validation result =
      validate(folder.write(name, bytes).string(), {{fmt::format("arena.level={{{}}}", settings)}});
  return {result.level.value_or(LevelSummary{}), report({.diagnostics = result.diagnostics}),
          to_text(result)};
}

Checked checked(const GltfSample& file, std::string_view settings = "") {
  return checked("a.glb", file.glb(), settings);
}

Checked checked_sample(std::string_view name, std::string_view settings = "") {
  return checked(name, read_file(source_dir() / "tests/load/levels/samples" / name), settings);
}

void expect_bounds(const Checked& result, Vec3 low, Vec3 high, double tolerance = 1e-9) {
  EXPECT_EQ(result.said, "");
  EXPECT_LE(length(result.level.low - low), tolerance) << result.text;
  EXPECT_LE(length(result.level.high - high), tolerance) << result.text;
}

TEST(Patterns, MatchWholeNamesInAnyCase) {
  for (const std::string_view pattern : {"*", "wall*", "*-COL", "W*l*l", "Wall_?-col", "Wall_벽-col**"})
    EXPECT_TRUE(matches_pattern("Wall_벽-col", pattern)) << pattern;
  for (const std::string_view pattern : {"Wall", "*-co", "Wall_???col", "*-colonly", "?Wall*"})
    EXPECT_FALSE(matches_pattern("Wall_벽-col", pattern)) << pattern;
}

TEST(Parts, GodotsSuffixIsSuggestedAndLeavesOnlyTheFloor) {
  EXPECT_THAT(checked_sample("noimp.gltf").said, HasSubstr(R"('exclude: ["*-noimp"]')"));
  const Checked floor = checked_sample("noimp.gltf", R"(exclude: ["*-noimp"])");
  expect_bounds(floor, {-1000, -1000, 0}, {1000, 1000, 0});
  EXPECT_THAT(floor.text, HasSubstr("    names: Floor\n    left out: Wall-noimp\n"));
  EXPECT_EQ(checked_sample("noimp.gltf", "exclude: []").said, "");
}

TEST(Parts, ANodeTakesItsChildrenWithItAndExcludeWins) {
  const GltfSample file{.nodes = R"({"name": "Room", "children": [1, 2], "translation": [0, 1, 0]},
      {"name": "UCX_Floor", "mesh": 0}, {"name": "Rug-colonly.001", "mesh": 0}, {"name": "Sky", "mesh": 0})",
                        .rest = R"("scenes": [{"nodes": [0, 3]}])"};
  EXPECT_THAT(checked(file).said, HasSubstr(R"('include: ["UCX_*"]')"));
  EXPECT_THAT(checked(file).said, HasSubstr(R"('include: ["*-colonly.*"]')"));
  EXPECT_EQ(checked(file, "include: Room").level.triangles, 4U);
  EXPECT_EQ(checked(file, "exclude: Room").level.triangles, 2U);
  EXPECT_EQ(checked(file, "include: [Room, Sky], exclude: Rug*").level.triangles, 4U);
  expect_bounds(checked(file, "include: UCX_*"), {0, 0, 100}, {800, 400, 100});
  EXPECT_THAT(checked(file, "exclude: Skye").said,
              HasSubstr("'Skye' matches no name in the level; did you mean 'Sky'?"));
  EXPECT_THAT(checked(file, "include: Sky, exclude: Sky").said,
              HasSubstr("no faces that 'include' and 'exclude' keep"));
}

TEST(Parts, AnObjFaceHasItsObjectAndItsGroups) {
  const std::string_view obj =
      "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\no Big Hall\nf 1 2 3\ng rug decor\nf 1 2 3\no Yard\nf 1 2 3\n";
  EXPECT_THAT(checked("a.obj", obj).text, HasSubstr("names: Big Hall, rug decor, Yard\n"));
  EXPECT_EQ(checked("a.obj", obj, "include: Big Hall").level.triangles, 2U);
  EXPECT_EQ(checked("a.obj", obj, "exclude: decor").level.triangles, 3U);
  EXPECT_EQ(checked("a.obj", obj, "include: rug decor").level.triangles, 1U);
}

TEST(Scale, CentimetresAreQuestionedWithOrWithoutTheExportersComment) {
  EXPECT_THAT(checked_sample("centimetres.obj").said, HasSubstr("it would be 6 m; give it 'scale: 1'"));
  expect_bounds(checked_sample("centimetres.obj", "scale: 1"), {-300, -300, 0}, {300, 300, 0});
  const std::string_view bare = "v 0 0 0\nv 600 0 0\nv 0 0 600\nf 1 2 3\n";
  EXPECT_THAT(checked("a.obj", bare).said, HasSubstr("'scale: 1'"));
  EXPECT_EQ(checked("a.obj", bare, "scale: 100").said, "");
}

TEST(Extensions, OneThatCannotChangeGeometryIsNotRefused) {
  for (const std::string_view name : {"hidden_node.gltf", "draco_with_fallback.gltf"})
    expect_bounds(checked_sample(name), {-1000, -1000, 0}, {1000, 1000, 300});
  GltfSample file;
  file.rest += R"(, "extensionsRequired": ["ACME_toon"], "materials": [{"extensions": {"ACME_toon": {}}}])";
  EXPECT_EQ(checked(file).said, "");
  file.nodes = R"({"mesh": 0, "extensions": {"ACME_toon": {}}})";
  EXPECT_THAT(checked(file).said, HasSubstr("'ACME_toon' is not supported"));
}

TEST(Compression, DracoAndMeshoptGiveThePlainFloor) {
  expect_bounds(checked(meshopt_sample()), {}, {800, 400, 0});
  expect_bounds(checked(draco_sample()), {}, {800, 400, 0}, 800.0 / (1 << 14));
  for (const GltfSample& file : {meshopt_sample(), draco_sample()})
    EXPECT_EQ(checked(file).level.triangles, 2U);
}

TEST(Compression, DamageAndExcessAreRefused) {
  GltfSample draco = draco_sample();
  draco.buffer[60] = 'X';
  EXPECT_THAT(checked(draco).said, HasSubstr("bufferViews[2] is no sound Draco mesh"));
  const auto with = [](std::string_view from, std::string_view to) {
    GltfSample file = meshopt_sample();
    file.views.replace(file.views.find(from), from.size(), to);
    return checked(file).said;
  };
  EXPECT_THAT(with(R"("count": 4)", R"("count": 400)"), HasSubstr("damaged"));
  EXPECT_THAT(with(R"("count": 4)", R"("count": 2000000000)"), HasSubstr("limit of 1024 MB"));
  EXPECT_THAT(with(R"("count": 6)", R"("count": 7)"), HasSubstr("do not go together"));
}

TEST(Skins, TheJointsPlaceAMeshAndItsOwnNodeDoesNot) {
  expect_bounds(checked_sample("skinned_node.gltf", "include: Wall"), {0, -1000, 0}, {0, 1000, 300});
  GltfSample file{
      .primitives = R"({"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3}, "indices": 1})",
      .nodes = R"({"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                              {"children": [2], "translation": [0, 1, 0]}, {"translation": [0, 8, 0]})",
      .rest = R"("scenes": [{"nodes": [0, 1]}], "skins": [{"joints": [1, 2], "inverseBindMatrices": 4}])"};
  file.add_view(repeated(packed<std::uint8_t>({0, 1, 0, 0}), 4));
  file.add_view(repeated(packed<float>({0.75, 0.25, 0, 0}), 4));
  file.add_view(repeated(packed<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 0, 0, 1}), 2));
  file.accessors += R"(, {"bufferView": 2, "componentType": 5121, "count": 4, "type": "VEC4"},
      {"bufferView": 3, "componentType": 5126, "count": 4, "type": "VEC4"},
      {"bufferView": 4, "componentType": 5126, "count": 2, "type": "MAT4"})";
  // 0.75 * 1 m + 0.25 * 9 m up, and 2 m back.
  expect_bounds(checked(file), {-200, 0, 300}, {600, 400, 300});
  file.buffer[61] = 2;
  EXPECT_THAT(checked(file).said, HasSubstr("names joint 2, but the skin has 2"));
}

TEST(MorphTargets, HaveTheNodesWeightsOrElseTheMeshs) {
  expect_bounds(checked_sample("morph_default_weight.gltf", "include: Wall"), {0, -1000, 500},
                {0, 1000, 800});
  // The target is the positions themselves, so half of it makes the floor half as large again.
  const GltfSample file{
      .primitives = R"({"attributes": {"POSITION": 0}, "indices": 1, "targets": [{}, {"POSITION": 0}]})",
      .nodes = R"({"mesh": 0, "weights": [1, 0.5]})"};
  expect_bounds(checked(file), {}, {1200, 600, 0});
}

}  // namespace
}  // namespace infinity::test
