#include "engine/navigation/spots.hpp"

namespace infinity {
namespace {

void gather_places(const NavMesh& mesh, Search& search, const Footing& from, double range) {
  search.start(mesh, from, std::nullopt);
  for (PolygonIndex index = search.next(); index != none; index = search.next()) {
    const Search::Node& node = search.node(index);
    if (node.cost > range) return;
    const Slice places = mesh.polygons[index].places;
    for (std::uint32_t place = places.first; place < places.first + places.count; ++place) {
      const double walk = node.funnel.length_to(xy(mesh.places[place]));
      if (walk > range) continue;
      if (search.places().size() == Search::most_places) return;
      search.places().push(walk, place);
    }
    search.expand(index);
  }
}

}  // namespace

std::optional<Vec3> nearest_hidden_place(const NavMesh& mesh, Search& search, const Footing& from,
                                         Collision& collision, const HidingQuery& query) {
  gather_places(mesh, search, from, query.range);
  std::optional<Vec3> barely_hidden;
  while (search.places().size() > 0) {
    const Vec3 center = mesh.places[search.places().pop()] + Vec3{0, 0, query.walker.half_height};
    if (!collision.blocked(query.threat, center)) continue;
    const Vec2 away = unit_or(xy(center - query.threat), Vec2{}) * query.stop;
    const auto hides = [&](Vec2 offset) {
      return collision.blocked(query.threat, center + with_z(offset, 0));
    };
    if (hides({away.y, -away.x}) && hides({-away.y, away.x}) && hides(away)) return center;
    if (!barely_hidden) barely_hidden = center;
  }
  return barely_hidden;
}

Vec3 furthest_place(const NavMesh& mesh, Search& search, const Footing& from, Vec3 threat) {
  constexpr double range_in_radii = 30;
  constexpr double nearest_share = 0.7;
  const double nearest = nearest_share * length(xy(from.at - threat));
  Vec3 best = from.at;
  search.start(mesh, from, std::nullopt);
  for (PolygonIndex index = search.next(); index != none; index = search.next()) {
    const Search::Node& node = search.node(index);
    if (node.cost > range_in_radii * mesh.build.radius) break;
    if (node.entry != nullptr) {
      const Vec2 entry = nearest_on_segment(xy(node.entry->left), xy(node.entry->right), node.funnel.apex);
      if (length(entry - xy(threat)) < nearest) continue;
    }
    for (const Vec3& corner : slice_of(mesh.corners, mesh.polygons[index].corners)) {
      // A corner beyond the threat is far from it too, but the way there is not.
      const Vec2 passing = nearest_on_segment(node.funnel.apex, xy(corner), xy(threat));
      if (length(passing - xy(threat)) >= nearest &&
          length_squared(xy(corner - threat)) > length_squared(xy(best - threat))) {
        best = corner;
      }
    }
    search.expand(index);
  }
  return best;
}

}  // namespace infinity
