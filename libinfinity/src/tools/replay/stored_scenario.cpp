#include "tools/replay/stored_scenario.hpp"

#include "engine/collision/level.hpp"
#include "engine/model/model.hpp"
#include "load/scenario/resolved.hpp"
#include "tools/replay/named_values.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {

INFINITY_FIELDS(StoredZone, name, x, y, radius)
INFINITY_FIELDS(StoredBox, name, position, solid, health)

/// The triangles and the boxes have chunks of their own, without names.
void for_each_field(Of<StoredScenario> auto& stored, auto&& visit) {
  visit("yaml", stored.yaml);
  visit("characters", stored.characters);
  visit("fingerprint", stored.fingerprint);
  visit("zones", stored.zones);
  visit("named_boxes", stored.named_boxes);
}

namespace {

void for_each_coordinate(Of<Triangle> auto& triangle, auto&& visit) {
  for (auto* corner : {&triangle.a, &triangle.b, &triangle.c}) {
    for (auto* coordinate : {&corner->x, &corner->y, &corner->z}) visit(*coordinate);
  }
}

void for_each_number(Of<Box> auto& box, auto&& visit) {
  for (auto* number : {&box.center.x, &box.center.y, &box.center.z, &box.size.x, &box.size.y, &box.size.z,
                       &box.yaw, &box.pitch})
    visit(*number);
}

std::vector<Box> read_boxes(const std::vector<Chunk>& chunks) {
  std::vector<Box> boxes;
  if (std::none_of(chunks.begin(), chunks.end(), [](const Chunk& chunk) { return chunk.name == "BOXS"; }))
    return boxes;
  for (ByteReader bytes(chunk_named(chunks, "BOXS")); !bytes.at_end();) {
    for_each_number(boxes.emplace_back(), [&](double& x) {
      x = std::bit_cast<double>(bytes.fixed(sizeof x));
      require(std::abs(x) <= longest_length, "a box lies outside the world");
    });
    const Vec3 size = boxes.back().size;
    require(std::min({size.x, size.y, size.z}) > 0, "a box has no size");
  }
  return boxes;
}

}  // namespace

StoredScenario store_scenario(const Model& model) {
  StoredScenario stored{.yaml = model.portable_yaml, .fingerprint = model.fingerprint};
  for (const CharacterType& type : std::span(model.types).first(model.named_types))
    stored.characters.push_back(type.name);
  stored.triangles.assign(model.level->triangles().begin(), model.level->triangles().end());
  stored.boxes.assign(model.level->boxes().begin(), model.level->boxes().end());
  for (const Zone& zone : model.objectives.zones)
    stored.zones.push_back({zone.name, zone.center.x, zone.center.y, zone.radius});
  for (const NamedBox& box : model.objectives.boxes)
    stored.named_boxes.push_back({box.name, box.position, box.starts_solid(), box.health.value_or(0)});
  return stored;
}

Scenario load_stored(const StoredScenario& stored, const Registry* registry) {
  LoadResult loaded =
      load_resolved(stored.yaml, {stored.boxes, stored.triangles}, registry, stored.fingerprint);
  if (loaded.scenario) return *loaded.scenario;
  const auto error = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                                  [](const Diagnostic& d) { return d.severity == Severity::Error; });
  throw BadBytes("this release cannot load its scenario" +
                 (error == loaded.diagnostics.end() ? "" : ": " + to_string(*error)));
}

TypeIndex renumbered(TypeIndex stored_type, std::span<const std::string> stored_characters,
                     const Model& model) {
  if (stored_type < 0) return none;
  const auto stored = static_cast<std::size_t>(stored_type);
  if (stored >= stored_characters.size()) {
    const std::size_t variant = stored - stored_characters.size() + model.named_types;
    return variant < model.types.size() ? static_cast<TypeIndex>(variant) : none;
  }
  for (std::size_t type = 0; type < model.named_types; ++type) {
    if (model.types[type].name == stored_characters[stored]) return static_cast<TypeIndex>(type);
  }
  return none;
}

void add_scenario_chunks(const StoredScenario& stored, std::vector<Chunk>& chunks) {
  chunks.push_back({"SCEN", encode(stored)});
  std::string mesh;
  for (const Triangle& triangle : stored.triangles) {
    for_each_coordinate(triangle,
                        [&](double x) { put_fixed(mesh, std::bit_cast<std::uint64_t>(x), sizeof x); });
  }
  chunks.push_back({"MESH", std::move(mesh)});
  std::string boxes;
  for (const Box& box : stored.boxes) {
    for_each_number(box, [&](double x) { put_fixed(boxes, std::bit_cast<std::uint64_t>(x), sizeof x); });
  }
  chunks.push_back({"BOXS", std::move(boxes)});
}

StoredScenario read_scenario_chunks(const std::vector<Chunk>& chunks) {
  StoredScenario stored;
  decode(chunk_named(chunks, "SCEN"), "scenario", stored);
  for (ByteReader mesh(chunk_named(chunks, "MESH")); !mesh.at_end();) {
    for_each_coordinate(stored.triangles.emplace_back(), [&](double& x) {
      x = std::bit_cast<double>(mesh.fixed(sizeof x));
      require(std::abs(x) <= world_extent, "a triangle lies outside the world");
    });
  }
  stored.boxes = read_boxes(chunks);
  ValueCheck{}("zones", stored.zones);
  ValueCheck{}("named_boxes", stored.named_boxes);
  require_field(stored.named_boxes.size() <= most_named_boxes, "named_boxes");
  for (const StoredZone& zone : stored.zones) require_field(zone.radius >= 0, "radius");
  for (const StoredBox& box : stored.named_boxes)
    require_field(is_index(box.position, stored.boxes), "position");
  return stored;
}

}  // namespace infinity
