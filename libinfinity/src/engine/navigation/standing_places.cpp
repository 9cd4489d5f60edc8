#include "engine/navigation/standing_places.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/navigation/clearance.hpp"
#include "engine/navigation/navigator.hpp"
#include "engine/navigation/places.hpp"
#include "engine/navigation/search.hpp"

namespace infinity {
namespace {

/// Squares that cover the disc of a query.
struct SampleGrid {
  SampleGrid(const PlacesQuery& query, int in_range)
      : side(std::max(query.range / in_range, 1.0)),
        corner{(std::floor(query.center.x / side) - in_range) * side,
               (std::floor(query.center.y / side) - in_range) * side} {}

  Vec2 middle_of(double column, double row) const { return corner + Vec2{column + 0.5, row + 0.5} * side; }

  double side;
  Vec2 corner;
};

std::optional<double> walk_by_traces(Collision& collision, Navigator* navigator, const PlacesQuery& query,
                                     Vec3 feet) {
  Vec3 from = query.walker.feet;
  if (navigator == nullptr) {
    const Vec2 way = xy(feet - from);
    if (clear_distance(collision, query.walker, query.step_height, way) != unlimited) return std::nullopt;
    return length(way);
  }
  const RouteQuery route{query.type, from, feet};
  if (!navigator->reaches(route, 0)) return std::nullopt;
  std::array<Vec3, 16> bends{};
  double walk = 0;
  for (const Vec3 bend : std::span(bends).first(navigator->route(route, bends)))
    walk += length(xy(bend - std::exchange(from, bend)));
  return walk + length(xy(feet - from));
}

}  // namespace

std::span<const StandingPlace> places_on_mesh(const NavMesh& mesh, Search& search, const Footing& from,
                                              const PlacesQuery& query, StandingPlaces& buffer) {
  const SampleGrid grid(query, squares_in_range);
  const double longest = 2 * (length(query.center - query.walker.feet) + query.range);
  buffer.fill({.walk = unlimited});
  search.start(mesh, from, std::nullopt);
  while (const NavPolygon* polygon = search.next()) {
    const Search::Node& node = search.node(*polygon);
    if (node.cost > longest) break;
    visit_places(*polygon, xy(query.center), query.range, [&](Vec3 place) {
      if (length_squared(place - query.center) > query.range * query.range) return true;
      const auto square = [&](double offset) {
        return std::clamp(std::floor(offset / grid.side), 0.0, squares_across - 1.0);
      };
      const double column = square(place.x - grid.corner.x);
      const double row = square(place.y - grid.corner.y);
      const bool is_level = std::abs(place.z - query.center.z) <= 2 * query.walker.half_height;
      StandingPlace& kept =
          buffer[2 * static_cast<std::size_t>(row * squares_across + column) + (is_level ? 0 : 1)];
      const Vec2 middle = grid.middle_of(column, row);
      if (kept.walk == unlimited ||
          length_squared(xy(place) - middle) < length_squared(xy(kept.feet) - middle))
        kept = {place, node.funnel.length_to(xy(place))};
      return true;
    });
    search.expand(*polygon);
  }
  const auto end = std::remove_if(buffer.begin(), buffer.end(),
                                  [&](const StandingPlace& place) { return place.walk > longest; });
  return {buffer.begin(), end};
}

std::span<const StandingPlace> places_by_traces(Collision& collision, Navigator* navigator,
                                                const PlacesQuery& query, StandingPlaces& buffer) {
  constexpr int in_range = 6;
  const SampleGrid grid(query, in_range);
  const Vec3 height{0, 0, 2 * query.walker.half_height};
  std::size_t count = 0;
  for (int row = 0; row <= 2 * in_range; ++row) {
    for (int column = 0; column <= 2 * in_range; ++column) {
      const Vec3 level = with_z(grid.middle_of(column, row), query.center.z);
      if (length_squared(level - query.center) > query.range * query.range) continue;
      const auto ground = collision.trace(level + height, level - height);
      if (!ground || ground->distance == 0) continue;
      const Vec3 feet = level + Vec3{0, 0, height.z - ground->distance};
      if (const auto walk = walk_by_traces(collision, navigator, query, feet))
        buffer[count++] = {feet, *walk};
    }
  }
  return std::span(buffer).first(count);
}

}  // namespace infinity
