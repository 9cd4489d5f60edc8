#include "engine/navigation/footing.hpp"

#include "engine/core/bounds.hpp"

namespace infinity {
namespace {

constexpr double cells_in_a_square = 16;

Bounds bounds_of(std::span<const Vec3> points) {
  Bounds bounds;
  for (const Vec3 point : points) bounds = merged(bounds, {point, point});
  return bounds;
}

template <class Visit>
void visit_squares(const NavMesh::Lookup& lookup, const Bounds& region, Visit visit) {
  const auto index = [&](double offset, int count) {
    return static_cast<int>(std::clamp(offset / lookup.side, 0.0, count - 1.0));
  };
  const Vec2 low = xy(region.low) - lookup.origin;
  const Vec2 high = xy(region.high) - lookup.origin;
  for (int row = index(low.y, lookup.rows); row <= index(high.y, lookup.rows); ++row) {
    for (int column = index(low.x, lookup.columns); column <= index(high.x, lookup.columns); ++column)
      visit(static_cast<std::size_t>(row) * lookup.columns + column);
  }
}

bool contains(std::span<const Vec3> corners, Vec2 point) {
  Vec2 a = xy(corners.back());
  bool has_area = false;
  for (const Vec3& corner : corners) {
    const double side = cross(xy(corner) - a, point - a);
    if (side > 0) return false;
    has_area = has_area || side < 0;
    a = xy(corner);
  }
  return has_area;
}

Vec2 nearest_on_rim(std::span<const Vec3> corners, Vec2 point) {
  Vec2 a = xy(corners.back());
  Vec2 best = a;
  for (const Vec3& corner : corners) {
    const Vec2 near = nearest_on_segment(a, xy(corner), point);
    if (length_squared(near - point) < length_squared(best - point)) best = near;
    a = xy(corner);
  }
  return best;
}

/// The height of the nearest of a polygon's corners and places.
double height_at(const NavMesh& mesh, const NavMesh::Polygon& polygon, Vec2 point) {
  // Over less than a step, the bounds say enough.
  if (polygon.high - polygon.low <= mesh.build.step_height) return (polygon.low + polygon.high) / 2;
  Vec3 best = mesh.corners[polygon.corners.first];
  for (const auto samples :
       {slice_of(mesh.corners, polygon.corners), slice_of(mesh.places, polygon.places)}) {
    for (const Vec3& sample : samples) {
      if (length_squared(xy(sample) - point) < length_squared(xy(best) - point)) best = sample;
    }
  }
  return best.z;
}

class FootingSearch {
 public:
  FootingSearch(const NavMesh& mesh, const FootingQuery& query) : mesh_(mesh), query_(query) {}

  /// Looks at the polygons within `reach` in XY; with `under_only`, just at those over or under the feet.
  void look(double reach, bool under_only) {
    visit_squares(mesh_.lookup, padded({query_.feet, query_.feet}, reach), [&](std::size_t square) {
      for (const PolygonIndex index : slice_of(mesh_.lookup.polygons, mesh_.lookup.squares[square]))
        offer(index, under_only);
    });
  }

  /// Whether no polygon further than `reach` in XY can be better.
  bool is_settled(double reach) const { return cost_ <= reach * reach; }

  const std::optional<Footing>& best() const { return best_; }

 private:
  /// A step up or down is free, as the mesh's heights are no more exact.
  double cost_of_rise(double rise) const {
    const double beyond = std::max(std::abs(rise) - mesh_.build.step_height - mesh_.cell, 0.0);
    const double weighted = beyond * (query_.any_height ? 0.01 : (rise > 0 ? 3 : 1));
    return weighted * weighted;
  }

  void offer(PolygonIndex index, bool under_only) {
    const NavMesh::Polygon& polygon = mesh_.polygons[index];
    const Vec3 feet = query_.feet;
    if (query_.island != none && polygon.island != query_.island) return;
    if (cost_of_rise(std::clamp(feet.z, polygon.low, polygon.high) - feet.z) > cost_) return;
    const auto corners = slice_of(mesh_.corners, polygon.corners);
    const bool inside = contains(corners, xy(feet));
    if (under_only && !inside) return;
    const Vec2 point = inside ? xy(feet) : nearest_on_rim(corners, xy(feet));
    const double aside = length_squared(point - xy(feet));
    if (aside > cost_ || aside > query_.reach * query_.reach) return;
    const double height = height_at(mesh_, polygon, point);
    const double cost = aside + cost_of_rise(height - feet.z);
    if (best_ && (cost > cost_ || (cost == cost_ && index >= best_->polygon))) return;
    best_ = {index, with_z(point, height)};
    cost_ = cost;
  }

  const NavMesh& mesh_;
  const FootingQuery& query_;
  std::optional<Footing> best_;
  double cost_ = unlimited;  ///< a squared distance
};

}  // namespace

NavMesh::Lookup make_lookup(const NavMesh& mesh) {
  if (mesh.polygons.empty()) return {};
  const Bounds all = bounds_of(mesh.corners);
  NavMesh::Lookup lookup{.origin = xy(all.low), .side = cells_in_a_square * mesh.cell};
  lookup.columns = static_cast<int>((all.high.x - all.low.x) / lookup.side) + 1;
  lookup.rows = static_cast<int>((all.high.y - all.low.y) / lookup.side) + 1;
  std::vector<std::vector<PolygonIndex>> squares(static_cast<std::size_t>(lookup.columns) * lookup.rows);
  for (PolygonIndex index = 0; index < static_cast<PolygonIndex>(mesh.polygons.size()); ++index) {
    visit_squares(lookup, bounds_of(slice_of(mesh.corners, mesh.polygons[index].corners)),
                  [&](std::size_t square) { squares[square].push_back(index); });
  }
  for (const std::vector<PolygonIndex>& square : squares) {
    lookup.squares.push_back(
        {static_cast<std::uint32_t>(lookup.polygons.size()), static_cast<std::uint32_t>(square.size())});
    lookup.polygons.insert(lookup.polygons.end(), square.begin(), square.end());
  }
  return lookup;
}

[[gnu::flatten]] std::optional<Footing> find_footing(const NavMesh& mesh, const FootingQuery& query) {
  if (mesh.polygons.empty() || !is_finite(query.feet)) return std::nullopt;
  FootingSearch search(mesh, query);
  search.look(0, true);
  for (double reach = 0; reach < query.reach && !search.is_settled(reach);) {
    reach = std::min(std::max(3 * reach, margin_of(mesh)), query.reach);
    search.look(reach, false);
  }
  return search.best();
}

std::optional<Footing> footing_near(const NavMesh& mesh, Vec3 feet) {
  // A body can be further than one margin from the mesh: in a nook, or hanging over an edge.
  return find_footing(mesh, {.feet = feet, .reach = 3 * margin_of(mesh)});
}

}  // namespace infinity
