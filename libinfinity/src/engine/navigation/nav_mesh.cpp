#include "engine/navigation/nav_mesh.hpp"

#include <utility>

#include "engine/navigation/bake_tile.hpp"
#include "engine/navigation/footing.hpp"
#include "engine/navigation/links.hpp"
#include "engine/navigation/main_ground.hpp"
#include "engine/navigation/plain.hpp"

namespace infinity {
namespace {

void split(Tile& tile) {
  const int half = tile.square.side / 2;
  tile.quarters = std::make_unique<std::array<Tile, 4>>();
  for (int i = 0; i < 4; ++i)
    (*tile.quarters)[i].square = {tile.square.x + i % 2 * half, tile.square.y + i / 2 * half, half};
}

void find_regions(Tile& tile) {
  // Polygons point into this list, so it must never move.
  tile.regions.reserve(tile.polygons.size());
  std::vector<const NavPolygon*> pending;
  for (const NavPolygon& first : tile.polygons) {
    if (first.region != nullptr) continue;
    Region& region = tile.regions.emplace_back();
    region.tile = &tile;
    for (pending = {&first}; !pending.empty();) {
      NavPolygon& polygon = tile.polygons[pending.back() - tile.polygons.data()];
      pending.pop_back();
      if (std::exchange(polygon.region, &region) != nullptr) continue;
      for (const Portal& portal : polygon.portals) pending.push_back(portal.to);
    }
  }
}

}  // namespace

NavMesh::NavMesh(std::shared_ptr<const Level> level, const Build& build)
    : level_(std::move(level)), build_(build), grid_(voxel_grid(*level_, build)) {
  root_.square = {0, 0, grid_.side};
}

void NavMesh::bake(Tile& tile) const {
  tile.is_plain = is_plain(*level_, grid_, tile.square);
  if (!tile.is_plain && tile.square.side > VoxelGrid::tile) return split(tile);
  bake_tile(*level_, grid_, tile);
  find_regions(tile);
  if (!tile.is_plain) {
    make_lookup(grid_, tile);
    ++counts_.voxel_tiles;
  }
  for (NavPolygon& polygon : tile.polygons) polygon.slot = counts_.polygons++;
  for (Region& region : tile.regions) region.slot = counts_.regions++;
}

// Or g++ would copy all of baking into each flattened search, and take minutes over it.
[[gnu::noinline]] void NavMesh::advance(const Tile& shared, Tile::Stage stage) const {
  const std::lock_guard lock(baking_);
  if (shared.stage >= stage) return;
  // Every tile is the mutable root or lies under it.
  Tile& tile = const_cast<Tile&>(shared);  // NOLINT(cppcoreguidelines-pro-type-const-cast)
  if (stage == Tile::Stage::Baked) {
    bake(tile);
  } else {
    if (!collision_) collision_ = make_collision(*level_, CollisionBackend::Native);
    link_tile(*this, *collision_, tile);
    for (const NavPolygon& polygon : tile.polygons)
      counts_.portals += static_cast<std::uint32_t>(polygon.portals.size());
  }
  tile.stage.store(stage, std::memory_order_release);
}

void NavMesh::link_all(int most) const {
  for (std::vector<const Tile*> pending{&root_}; !pending.empty() && most > 0;) {
    const Tile& tile = *pending.back();
    pending.pop_back();
    advance(tile, Tile::Stage::Baked);
    if (tile.quarters) {
      for (const Tile& quarter : *tile.quarters) pending.push_back(&quarter);
    } else {
      link(tile);
      most -= tile.is_plain ? 0 : 1;
    }
  }
}

const MainGround& NavMesh::main_ground() const {
  if (!is_surveyed_.load(std::memory_order_acquire)) {
    const std::lock_guard lock(baking_);
    if (!is_surveyed_) main_ground_ = find_main_ground(*this);
    is_surveyed_ = true;
  }
  return main_ground_;
}

}  // namespace infinity
