#include "load/scenario/arena.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/model/objectives.hpp"
#include "engine/navigation/level_layouts.hpp"
#include "load/levels/level_extent.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"

namespace infinity {
namespace {

constexpr Vec2 default_floor{4000, 4000};
constexpr double fence_height = 1000;
constexpr double slab = 100;  ///< the thickness of the floor and the fence

std::optional<Vec2> read_floor(const MapReader& arena) {
  const Node* floor = arena["floor"];
  if (floor == nullptr) return arena["level"] == nullptr ? std::optional{default_floor} : std::nullopt;
  if (floor->kind == NodeKind::Scalar && !parse_quantity(floor->text))
    return arena.number("floor") != 0 ? std::optional{default_floor} : std::nullopt;
  return arena.spot("floor").value_or(Spot{default_floor}).ground;
}

/// The walls stand outside the floor's edges, overlap at the corners and reach down to its underside.
void add_fence(Vec2 floor, std::vector<Box>& boxes) {
  const double z = (fence_height - slab) / 2;
  const double height = fence_height + slab;
  for (const double side : {-0.5, 0.5}) {
    boxes.push_back({{side * (floor.x + slab), 0, z}, {slab, floor.y + 2 * slab, height}});
    boxes.push_back({{0, side * (floor.y + slab), z}, {floor.x + 2 * slab, slab, height}});
  }
}

/// Returns each one's node.
std::vector<const Node*> add_boxes(const MapReader& map, std::vector<Box>& boxes, Arena& arena,
                                   Reader& reader) {
  std::vector<const Node*> nodes(boxes.size());
  std::size_t position = 0;
  for (const Node* node : map.list("boxes")) {
    const MapReader box{node, "box", reader.format().box, reader};
    boxes.push_back({box.point("center").value_or(Vec3{}), box.point("size").value_or(Vec3{}),
                     box.number("yaw"), box.number("pitch")});
    nodes.push_back(node);
    box.name("name");
    std::string name = box_name(*node, ++position);
    if (name.empty()) continue;
    if (arena.named.size() == most_named_boxes)
      reader.diagnostics().stop(node->at, fmt::format("over the limit of {} named boxes", most_named_boxes));
    arena.named.push_back({std::move(name), node, boxes.back(), static_cast<std::int32_t>(boxes.size() - 1),
                           box.given("health")});
  }
  std::stable_sort(arena.named.begin(), arena.named.end(),
                   [](const WrittenBox& a, const WrittenBox& b) { return a.name < b.name; });
  return nodes;
}

/// The level without the boxes whose nodes `leaves_out` chooses.
template <class LeavesOut>
std::shared_ptr<const Level> level_without(const std::shared_ptr<const Level>& level,
                                           const std::vector<const Node*>& nodes, LeavesOut leaves_out) {
  std::vector<Box> boxes;
  for (std::size_t i = 0; i < level->boxes().size(); ++i) {
    if (i >= nodes.size() || nodes[i] == nullptr || !leaves_out(*nodes[i]))
      boxes.push_back(level->boxes()[i]);
  }
  if (boxes.size() == level->boxes().size()) return level;
  return std::make_shared<const Level>(
      std::move(boxes), std::vector<Triangle>(level->triangles().begin(), level->triangles().end()));
}

void set_named_boxes_apart(const std::vector<const Node*>& nodes, Arena& arena) {
  arena.fixed_level =
      level_without(arena.level, nodes, [](const Node& box) { return !box_name(box, 1).empty(); });
  arena.opening_level = level_without(arena.level, nodes, [](const Node& box) {
    const Node* solid = find(&box, "solid");
    return solid != nullptr && solid->text != "true";
  });
  std::vector<Box> named;
  named.reserve(arena.named.size());
  for (const WrittenBox& each : arena.named) named.push_back(each.box);
  if (!named.empty())
    arena.layouts = std::make_shared<const LevelLayouts>(arena.fixed_level, std::move(named));
}

NamePatterns read_patterns(const MapReader& level, std::string_view key, Reader& reader) {
  if (level[key] == nullptr) return std::nullopt;
  if (level[key]->items.size() > max_name_patterns)
    reader.error(*level[key], fmt::format("over the limit of {} patterns", max_name_patterns));
  std::vector<NamePattern> patterns;
  for (const Node* item : level.list(key)) {
    if (std::optional<std::string> text = reader.name(item, key))
      patterns.push_back({std::move(*text), item->at});
  }
  return patterns;
}

}  // namespace

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader) {
  const std::size_t errors = reader.diagnostics().error_count();
  const MapReader level{&node, "level", reader.format().level, reader};
  LevelFile file{.path = level.path("file").value_or(""),
                 .scale = level.number("scale"),
                 .cell = level.number("cell"),
                 .y_up = level.number("up") == 0,
                 .offset = level.point("offset").value_or(Vec3{}),
                 .has_scale = level["scale"] != nullptr,
                 .include = read_patterns(level, "include", reader),
                 .exclude = read_patterns(level, "exclude", reader)};
  if (file.path.empty()) return std::nullopt;
  file.named_at = level["file"]->at;
  if (const std::optional<LevelFormat> format = level_format_of(file.path)) {
    file.format = *format;
  } else {
    reader.error(*level["file"], "a level must be an .obj, .gltf, .glb or .map file, not " +
                                     in_quotes(path_text(file.path.filename())));
  }
  return reader.diagnostics().error_count() == errors ? std::optional{file} : std::nullopt;
}

Arena read_arena(const Node* node, std::optional<Geometry> ready, Reader& reader, const Arena* earlier) {
  if (earlier != nullptr && earlier->node == node) return *earlier;
  const std::size_t errors = reader.diagnostics().error_count();
  const MapReader map{node, "arena", reader.format().arena, reader};
  const Node* level = map["level"];
  Arena arena{.floor = read_floor(map), .node = node};
  arena.fence = map.given("fence").value_or(arena.floor ? 1 : 0) != 0;
  if (arena.fence && !arena.floor)
    reader.error(*map["fence"], "a 'fence' goes round the 'floor', and this arena has none");

  std::vector<Box> boxes;
  if (arena.floor) boxes.push_back({{0, 0, -slab / 2}, with_z(*arena.floor, slab)});
  if (arena.floor && arena.fence) add_fence(*arena.floor, boxes);
  const std::size_t bare = boxes.size();
  const std::vector<const Node*> nodes = add_boxes(map, boxes, arena, reader);
  arena.is_open = level == nullptr && boxes.size() == bare;

  LoadedLevel loaded;
  Geometry& geometry = loaded.geometry;
  const std::optional<LevelFile> file = level != nullptr ? read_level_file(*level, reader) : std::nullopt;
  if (file && earlier != nullptr && earlier->file && find(earlier->node, "level") == level) {
    arena.file = earlier->file;
    const std::span<const Box> own = earlier->level->boxes().last(earlier->file->boxes);
    const std::span<const Triangle> triangles = earlier->level->triangles();
    geometry = {{own.begin(), own.end()}, {triangles.begin(), triangles.end()}};
  } else if (file && ready) {
    geometry = std::move(*ready);
    geometry.boxes.erase(geometry.boxes.begin(),
                         geometry.boxes.begin() + std::min(std::ssize(boxes), std::ssize(geometry.boxes)));
  } else if (file) {
    loaded = load_level(*file, reader.diagnostics());
    check_extent(loaded, *file, Severity::Error, reader.diagnostics());
  }
  if (file && !arena.file) arena.file = summary_of(loaded, *file);
  boxes.insert(boxes.end(), geometry.boxes.begin(), geometry.boxes.end());
  if (reader.diagnostics().error_count() == errors) {
    arena.level = std::make_shared<const Level>(std::move(boxes), std::move(geometry.triangles));
    set_named_boxes_apart(nodes, arena);
    arena.ground = std::make_shared<Ground>(*arena.opening_level);
    arena.meshes = std::make_shared<NavMeshes>();
  }
  return arena;
}

}  // namespace infinity
