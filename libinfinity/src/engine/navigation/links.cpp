#include "engine/navigation/links.hpp"

#include <algorithm>
#include <map>

#include "engine/navigation/drops.hpp"

namespace infinity {
namespace {

void add_once(std::vector<const Region*>& list, const Region* region) {
  if (std::find(list.begin(), list.end(), region) == list.end()) list.push_back(region);
}

Region& own_region(Tile& tile, const NavPolygon& polygon) {
  return tile.regions[polygon.region - tile.regions.data()];
}

/// The grid line on which a side of a square lies.
int line_of(Square square, int side) {
  return (side % 2 == 0 ? square.x : square.y) + (side == 1 || side == 2 ? square.side : 0);
}

/// Makes one portal of all the crossings that two polygons share.
void join_side(const VoxelGrid& grid, Tile& tile, int side, const Tile& other) {
  const int facing = (side + 2) % 4;
  const int line = line_of(tile.square, side);
  if (line != line_of(other.square, facing)) return;
  using End = std::pair<int, int>;  // a cell along the side, and a height
  std::map<std::pair<std::size_t, std::size_t>, std::pair<End, End>> seams;
  for (const Crossing& own : tile.crossings[side]) {
    for (const Crossing& theirs : other.crossings[facing]) {
      const int height = std::max(own.height, theirs.height);
      const End first{std::max(own.first, theirs.first), height};
      const End end{std::min(own.end, theirs.end), height};
      if (first >= end || own.height != theirs.height_beyond || own.height_beyond != theirs.height) continue;
      auto& seam = seams.try_emplace({own.polygon, theirs.polygon}, first, end).first->second;
      seam = {std::min(seam.first, first), std::max(seam.second, end)};
    }
  }
  const auto point_at = [&](End end) {
    return side % 2 == 0 ? grid.to_world(line, end.first, end.second)
                         : grid.to_world(end.first, line, end.second);
  };
  for (const auto& [pair, seam] : seams) {
    Portal portal{point_at(seam.first), point_at(seam.second), &other.polygons[pair.second]};
    if (side >= 2) std::swap(portal.left, portal.right);
    NavPolygon& polygon = tile.polygons[pair.first];
    polygon.portals.push_back(portal);
    add_once(own_region(tile, polygon).beside, portal.to->region);
  }
}

}  // namespace

void link_tile(const NavMesh& mesh, Collision& collision, Tile& tile) {
  if (tile.polygons.empty()) return;
  const VoxelGrid& grid = mesh.grid();
  mesh.visit_tiles(padded(grid.region_of(tile.square), grid.cell), [&](const Tile& other) {
    for (int side = 0; side < 4; ++side) join_side(grid, tile, side, other);
    for (const Drop& drop : find_drops(mesh, collision, tile, other)) {
      NavPolygon& polygon = tile.polygons[drop.from];
      polygon.portals.push_back(drop.portal);
      add_once(own_region(tile, polygon).below, drop.portal.to->region);
      if (&other == &tile) add_once(own_region(tile, *drop.portal.to).above, polygon.region);
    }
    if (&other == &tile) return;
    for (const Drop& drop : find_drops(mesh, collision, other, tile))
      add_once(own_region(tile, *drop.portal.to).above, other.polygons[drop.from].region);
  });
}

}  // namespace infinity
