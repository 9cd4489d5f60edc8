#include "load/scenario/arena.hpp"

#include "load/levels/level_extent.hpp"
#include "load/scenario/level_reader.hpp"

namespace infinity {
namespace {

constexpr Vec2 default_floor{4000, 4000};
constexpr double fence_height = 1000;
constexpr double slab = 100;  ///< the thickness of the floor and the fence

constexpr Parameter floor_size{"floor", Unit::Length, 0, 1, 2 * world_extent};
constexpr Parameter box_size{"size", Unit::Length, 0, 0.01, 2 * world_extent};

std::optional<Vec2> read_floor(const Node* floor, bool has_level, Reader& reader) {
  if (floor != nullptr && floor->kind == NodeKind::Scalar && !parse_quantity(floor->text)) {
    return reader.flag(floor, "floor").value_or(true) ? std::optional{default_floor} : std::nullopt;
  }
  if (floor == nullptr && has_level) return std::nullopt;
  const std::vector<double> size = reader.numbers(floor, floor_size, 2, 2);
  return size.empty() ? default_floor : Vec2{size[0], size[1]};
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

void add_box(const Node& node, std::vector<Box>& boxes, Reader& reader) {
  if (!reader.map(&node, "box", {"center", "size", "yaw", "pitch"})) return;
  const std::optional<Vec3> center = reader.point(reader.required(node, "center", "a box"), "center");
  const std::vector<double> size = reader.numbers(reader.required(node, "size", "a box"), box_size, 3, 3);
  const double yaw = reader.number_in(&node, heading("yaw"));
  const double pitch = reader.number_in(&node, heading("pitch"));
  if (center && !size.empty()) boxes.push_back({*center, {size[0], size[1], size[2]}, yaw, pitch});
}

}  // namespace

Arena read_arena(const Node* node, std::optional<Geometry> ready, Reader& reader) {
  const std::size_t errors = reader.diagnostics().error_count();
  reader.map(node, "arena", {"floor", "fence", "boxes", "level"});
  const Node* level = find(node, "level");
  const Node* fence = find(node, "fence");
  Arena arena{.floor = read_floor(find(node, "floor"), level != nullptr, reader)};
  arena.fence = reader.flag(fence, "fence").value_or(arena.floor.has_value());
  if (arena.fence && !arena.floor)
    reader.error(*fence, "a 'fence' goes round the 'floor', and this arena has none");

  std::vector<Box> boxes;
  if (arena.floor) boxes.push_back({{0, 0, -slab / 2}, with_z(*arena.floor, slab)});
  if (arena.floor && arena.fence) add_fence(*arena.floor, boxes);
  const std::size_t bare = boxes.size();
  for (const Node* box : reader.list(find(node, "boxes"), "boxes")) add_box(*box, boxes, reader);
  arena.is_open = level == nullptr && boxes.size() == bare;

  Geometry geometry;
  const std::optional<LevelFile> file = level != nullptr ? read_level_file(*level, reader) : std::nullopt;
  if (file && ready) {
    geometry = std::move(*ready);
    geometry.boxes.erase(geometry.boxes.begin(),
                         geometry.boxes.begin() + std::min(std::ssize(boxes), std::ssize(geometry.boxes)));
  } else if (file) {
    geometry = load_geometry(*file, reader.diagnostics());
    check_extent(geometry, *file, Severity::Error, reader.diagnostics());
  }
  if (file) arena.file = summary_of(geometry, *file);
  boxes.insert(boxes.end(), geometry.boxes.begin(), geometry.boxes.end());
  if (reader.diagnostics().error_count() == errors) {
    arena.level = std::make_shared<const Level>(std::move(boxes), std::move(geometry.triangles));
  }
  return arena;
}

}  // namespace infinity
