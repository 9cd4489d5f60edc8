#include "engine/navigation/spots.hpp"

#include "engine/navigation/places.hpp"

namespace infinity {
namespace {

void gather_places(const NavMesh& mesh, Search& search, const Footing& from, double range) {
  search.start(mesh, from, std::nullopt);
  while (const NavPolygon* polygon = search.next()) {
    const Search::Node& node = search.node(*polygon);
    if (node.cost > range) return;
    const auto offer = [&](Vec3 place) {
      const double walk = node.funnel.length_to(xy(place));
      if (walk <= range) search.places().push(walk, place);
      return search.places().size() < Search::most_places;
    };
    // A plain tile can hold millions of places. This square of them fits in the queue.
    const double first_range = std::min(range, 40 * Tile::cells_between_places * mesh.grid().cell);
    if (!visit_places(*polygon, xy(from.at), first_range, offer)) return;
    search.expand(*polygon);
  }
}

}  // namespace

std::optional<Vec3> nearest_hidden_place(const NavMesh& mesh, Search& search, const Footing& from,
                                         Collision& collision, const HidingQuery& query) {
  gather_places(mesh, search, from, query.range);
  std::optional<Vec3> barely_hidden;
  while (search.places().size() > 0) {
    const Vec3 center = search.places().pop() + Vec3{0, 0, query.walker.half_height};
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

Vec3 best_refuge(const NavMesh& mesh, Search& search, const Footing& from, const RefugeQuery& query) {
  const Vec2 start = xy(query.walker.feet);
  Vec3 best = query.walker.feet;
  double best_value = refuge_value(query, start, start);
  search.start(mesh, from, std::nullopt);
  while (const NavPolygon* polygon = search.next()) {
    const Search::Node& node = search.node(*polygon);
    if (node.cost > query.range()) break;
    for (const Vec3& corner : polygon->corners) {
      const Funnel way = node.funnel.bent_toward(xy(corner));
      if (way.walked >= query.range()) continue;
      const Vec2 leg = xy(corner) - way.apex;
      const Vec2 end = way.apex + unit_or(leg, Vec2{}) * std::min(length(leg), query.range() - way.walked);
      const double value = refuge_value(query, way.walked > 0 ? way.apex : start, end);
      if (value <= best_value) continue;
      best = with_z(end, corner.z);
      best_value = value;
    }
    search.expand(*polygon);
  }
  return best;
}

}  // namespace infinity
