#include "engine/navigation/bake.hpp"

#include <tuple>
#include <utility>

#include "engine/collision/collision.hpp"
#include "engine/navigation/footing.hpp"
#include "engine/navigation/tile.hpp"

namespace infinity {
namespace {

/// A crossing that the tiles on both sides have.
struct Seam {
  PolygonIndex near = none;
  PolygonIndex far = none;
  Crossing::Key key;

  auto operator<=>(const Seam&) const = default;
};

std::vector<Seam> match(std::vector<Crossing>& crossings) {
  std::sort(crossings.begin(), crossings.end(), [](const Crossing& a, const Crossing& b) {
    return std::tie(a.key, a.is_far, a.polygon) < std::tie(b.key, b.is_far, b.polygon);
  });
  std::vector<Seam> seams;
  for (std::size_t i = 1; i < crossings.size(); ++i) {
    const Crossing& near = crossings[i - 1];
    const Crossing& far = crossings[i];
    if (near.key == far.key && !near.is_far && far.is_far)
      seams.push_back({near.polygon, far.polygon, near.key});
  }
  std::sort(seams.begin(), seams.end());
  return seams;
}

/// Makes one portal each way of all the seams between two polygons.
void join_tiles(const VoxelGrid& grid, Draft& draft) {
  const auto end_of = [&](const Crossing::Key& key, int cell) {
    const int height = std::max(key.near_height, key.far_height);
    return key.axis == 0 ? grid.to_world(key.line, cell, height) : grid.to_world(cell, key.line, height);
  };
  const std::vector<Seam> seams = match(draft.crossings);
  for (std::size_t i = 0; i < seams.size();) {
    const Seam& first = seams[i];
    while (i < seams.size() && seams[i].near == first.near && seams[i].far == first.far) ++i;
    Vec3 left = end_of(first.key, first.key.cell);
    Vec3 right = end_of(seams[i - 1].key, seams[i - 1].key.cell + 1);
    if (first.key.axis == 0) std::swap(left, right);
    draft.links.push_back({first.near, {left, right, first.far}});
    draft.links.push_back({first.far, {right, left, first.near}});
  }
}

void add_portals(const std::vector<Link>& links, NavMesh& mesh) {
  for (const Link& link : links) ++mesh.polygons[link.from].portals.count;
  std::uint32_t first = 0;
  for (NavMesh::Polygon& polygon : mesh.polygons) {
    polygon.portals.first = first;
    first += std::exchange(polygon.portals.count, 0);
  }
  mesh.portals.resize(links.size());
  for (const Link& link : links) {
    Slice& portals = mesh.polygons[link.from].portals;
    mesh.portals[portals.first + portals.count++] = link.portal;
  }
}

/// Returns how many there are.
std::int32_t number_islands(NavMesh& mesh) {
  std::int32_t islands = 0;
  std::vector<NavMesh::Polygon*> pending;
  for (NavMesh::Polygon& first : mesh.polygons) {
    if (first.island != none) continue;
    for (pending = {&first}; !pending.empty();) {
      NavMesh::Polygon& polygon = *pending.back();
      pending.pop_back();
      if (std::exchange(polygon.island, islands) != none) continue;
      for (const NavMesh::Portal& portal : slice_of(mesh.portals, polygon.portals)) {
        if (mesh.polygons[portal.to].island == none) pending.push_back(&mesh.polygons[portal.to]);
      }
    }
    ++islands;
  }
  return islands;
}

/// A roof or the tops of walls can be larger than the floor, but they end in drops where a floor ends at
/// walls. So an island counts by its area times the share of its rim that is walled.
std::int32_t main_island(const Level& level, const Draft& draft, std::int32_t count) {
  // Among islands without walls, the largest wins.
  constexpr double unwalled_weight = 0.02;
  struct Island {
    double places = 0;
    double rim = 0;
    double walled = 0;
  };
  const NavMesh& mesh = draft.mesh;
  std::vector<Island> islands(count);
  for (const NavMesh::Polygon& polygon : mesh.polygons)
    islands[polygon.island].places += polygon.places.count;
  const auto collision = make_collision(level, CollisionBackend::Native);
  for (const auto& [polygon, edge] : draft.rim) {
    const Vec2 along = xy(edge.right - edge.left);
    const Vec2 outward = unit_or(Vec2{-along.y, along.x}, Vec2{});
    const Vec3 middle = (edge.left + edge.right) / 2 + Vec3{0, 0, mesh.build.height / 2};
    Island& island = islands[mesh.polygons[polygon].island];
    island.rim += length(along);
    if (collision->blocked(middle, middle + with_z(outward * (2 * margin_of(mesh)), 0)))
      island.walled += length(along);
  }
  const auto score = [](const Island& island) {
    return island.places * (unwalled_weight + (island.rim > 0 ? island.walled / island.rim : 0));
  };
  const auto best = std::max_element(islands.begin(), islands.end(),
                                     [&](const Island& a, const Island& b) { return score(a) < score(b); });
  return static_cast<std::int32_t>(best - islands.begin());
}

}  // namespace

NavMesh bake(const Level& level, const Build& build) {
  if (level.bounds().low.x > level.bounds().high.x) return {.build = build};
  const VoxelGrid grid = voxel_grid(level, build);
  Draft draft{.mesh = {.build = build, .cell = grid.cell}};
  for (int row = 0; row < grid.tile_rows; ++row) {
    for (int column = 0; column < grid.tile_columns; ++column) bake_tile(level, grid, column, row, draft);
  }
  join_tiles(grid, draft);
  NavMesh& mesh = draft.mesh;
  add_portals(draft.links, mesh);
  const std::int32_t main = main_island(level, draft, number_islands(mesh));
  for (const NavMesh::Polygon& polygon : mesh.polygons) {
    for (std::uint32_t i = 0; polygon.island == main && i < polygon.places.count; ++i)
      mesh.main_places.push_back(polygon.places.first + i);
  }
  mesh.lookup = make_lookup(mesh);
  return std::move(mesh);
}

const NavMesh& mesh_of(const LazyNavMesh& lazy, const Level& level) {
  if (!lazy.baked.load(std::memory_order_acquire)) {
    const std::lock_guard lock(lazy.baking);
    if (!lazy.baked) lazy.mesh = bake(level, lazy.build);
    lazy.baked = true;
  }
  return lazy.mesh;
}

}  // namespace infinity
