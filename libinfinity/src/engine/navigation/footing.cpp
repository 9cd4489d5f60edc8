#include "engine/navigation/footing.hpp"

#include <span>

#include "engine/navigation/connectivity.hpp"

namespace infinity {
namespace {

Vec2 nearest_on_rim(std::span<const Vec3> corners, Vec2 point) {
  Vec2 a = xy(corners.back());
  Vec2 best = a;
  for (const Vec3& corner : corners) {
    const Vec2 on_edge = nearest_on_segment(a, xy(corner), point);
    if (length_squared(on_edge - point) < length_squared(best - point)) best = on_edge;
    a = xy(corner);
  }
  return best;
}

class FootingSearch {
 public:
  FootingSearch(const NavMesh& mesh, const FootingQuery& query) : mesh_(mesh), query_(query) {}

  /// Looks at the polygons within `reach` in XY; with `under_only`, just at those over or under the feet.
  void look(double reach, bool under_only) {
    const Bounds region = padded({query_.feet, query_.feet}, reach);
    mesh_.visit_tiles(region, [&](const Tile& tile) {
      visit_polygons(mesh_.grid(), tile, region,
                     [&](const NavPolygon& polygon) { offer(polygon, under_only); });
    });
  }

  /// Whether no polygon further than `reach` in XY can be better.
  bool is_settled(double reach) const { return cost_ <= reach * reach; }

  const std::optional<Footing>& best() const { return best_; }

 private:
  /// A step up or down is free, as the mesh's heights are no more exact.
  double cost_of_rise(double rise) const {
    const double beyond = std::max(std::abs(rise) - mesh_.build().step_height - mesh_.grid().cell, 0.0);
    const double weighted = beyond * (query_.any_height ? 0.01 : (rise > 0 ? 3 : 1));
    return weighted * weighted;
  }

  void offer(const NavPolygon& polygon, bool under_only) {
    const Vec3 feet = query_.feet;
    if (cost_of_rise(std::clamp(feet.z, polygon.low, polygon.high) - feet.z) > cost_) return;
    const bool inside = contains(polygon, xy(feet));
    if (under_only && !inside) return;
    const Vec2 point = inside ? xy(feet) : nearest_on_rim(polygon.corners, xy(feet));
    const double aside = length_squared(point - xy(feet));
    if (aside > cost_ || aside > query_.reach * query_.reach) return;
    const double height = height_at(mesh_, polygon, point);
    const double cost = aside + cost_of_rise(height - feet.z);
    if (cost >= cost_) return;
    if (query_.start != nullptr && !query_.connectivity->leads(mesh_, *query_.start, *polygon.region)) return;
    best_ = {&polygon, with_z(point, height)};
    cost_ = cost;
  }

  const NavMesh& mesh_;
  const FootingQuery& query_;
  std::optional<Footing> best_;
  double cost_ = unlimited;  ///< a squared distance
};

}  // namespace

void make_lookup(const VoxelGrid& grid, Tile& tile) {
  std::array<std::vector<std::uint16_t>, std::size_t{Tile::lookup_side} * Tile::lookup_side> squares;
  for (std::size_t index = 0; index < tile.polygons.size(); ++index) {
    Bounds bounds;
    for (const Vec3 corner : tile.polygons[index].corners) bounds = merged(bounds, {corner, corner});
    visit_lookup(grid, tile, bounds,
                 [&](int square) { squares[square].push_back(static_cast<std::uint16_t>(index)); });
  }
  tile.lookup_starts = {0};
  for (const std::vector<std::uint16_t>& square : squares) {
    tile.lookup.insert(tile.lookup.end(), square.begin(), square.end());
    tile.lookup_starts.push_back(static_cast<std::uint32_t>(tile.lookup.size()));
  }
}

bool contains(const NavPolygon& polygon, Vec2 point) {
  Vec2 a = xy(polygon.corners.back());
  bool has_area = false;
  for (const Vec3& corner : polygon.corners) {
    const double side = cross(xy(corner) - a, point - a);
    if (side > 0) return false;
    has_area = has_area || side < 0;
    a = xy(corner);
  }
  return has_area;
}

double height_at(const NavMesh& mesh, const NavPolygon& polygon, Vec2 point) {
  // Over less than a step, the bounds say enough.
  if (polygon.high - polygon.low <= mesh.build().step_height) return (polygon.low + polygon.high) / 2;
  Vec3 best = polygon.corners.front();
  for (const auto* samples : {&polygon.corners, &polygon.places}) {
    for (const Vec3& sample : *samples) {
      if (length_squared(xy(sample) - point) < length_squared(xy(best) - point)) best = sample;
    }
  }
  return best.z;
}

[[gnu::flatten]] std::optional<Footing> find_footing(const NavMesh& mesh, const FootingQuery& query) {
  if (!is_finite(query.feet)) return std::nullopt;
  FootingSearch search(mesh, query);
  search.look(0, true);
  for (double reach = 0; reach < query.reach && !search.is_settled(reach);) {
    reach = std::min(std::max(3 * reach, mesh.margin()), query.reach);
    search.look(reach, false);
  }
  return search.best();
}

std::optional<Footing> footing_near(const NavMesh& mesh, Vec3 feet) {
  // A body can be further than one margin from the mesh: in a nook, or hanging over an edge.
  return find_footing(mesh, {.feet = feet, .reach = 3 * mesh.margin()});
}

}  // namespace infinity
