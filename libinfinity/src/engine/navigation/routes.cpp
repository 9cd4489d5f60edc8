#include "engine/navigation/routes.hpp"

namespace infinity {
namespace {

using Corridor = std::span<const Portal* const>;

/// Searches for the goal, and returns it. If it is not found in time, the result is the nearest place that
/// was.
Footing search_toward(const NavMesh& mesh, Search& search, const Footing& from, const Footing& to) {
  // Those of about 3,000 cluttered tiles.
  constexpr int most_polygons = 60'000;
  search.start(mesh, from, xy(to.at));
  Footing nearest = from;
  for (int count = 0; count < most_polygons; ++count) {
    const NavPolygon* polygon = search.next();
    if (polygon == nullptr) break;
    if (polygon == to.polygon) return to;
    if (length_squared(polygon->corners[0] - to.at) < length_squared(nearest.at - to.at))
      nearest = {polygon, polygon->corners[0]};
    search.expand(*polygon);
  }
  return nearest;
}

/// The funnel algorithm: the bends of a string pulled taut through the portals.
std::size_t pull_taut(Corridor corridor, Vec3 from, Vec3 to, std::span<Vec3> bends) {
  // A hundredth of a millimetre, squared: a start that was moved onto a portal is on it but for rounding.
  constexpr double touching = 1e-6;
  struct Side {
    Vec3 corner;
    std::size_t portal;
  };
  const Portal end{to, to};
  Vec2 apex = xy(from);
  Side left{from, 0};
  Side right{from, 0};
  const auto turn = [&](Vec3 a, Vec3 b) { return cross(xy(a) - apex, xy(b) - apex); };
  std::size_t count = 0;
  for (std::size_t i = 0; i <= corridor.size() && count < bends.size(); ++i) {
    const Portal& portal = i < corridor.size() ? *corridor[i] : end;
    const bool is_open = xy(left.corner) == apex && xy(right.corner) == apex;
    if (is_open &&
        length_squared(nearest_on_segment(xy(portal.left), xy(portal.right), apex) - apex) < touching)
      continue;
    std::optional<Side> bend;
    if (turn(right.corner, portal.right) >= 0) {
      if (turn(left.corner, portal.right) > 0) bend = left;
      right = {portal.right, i};
    }
    if (!bend && turn(left.corner, portal.left) <= 0) {
      if (right.portal != i && turn(right.corner, portal.left) < 0) bend = right;
      left = {portal.left, i};
    }
    if (!bend) continue;
    bends[count++] = bend->corner;
    apex = xy(bend->corner);
    left = right = *bend;
    i = bend->portal;
  }
  return count;
}

/// The bends of the way that the search found: taut from drop to drop, with one at the edge of each and one
/// `overshoot` cm past where it lands.
std::size_t bends_along(Search& search, Vec3 from, const Footing& to, double overshoot,
                        std::span<Vec3> bends) {
  Corridor corridor = search.corridor_to(*to.polygon);
  std::size_t count = 0;
  const auto add = [&](Vec3 bend) {
    if (count < bends.size()) bends[count++] = bend;
  };
  while (count < bends.size()) {
    const auto drop =
        std::find_if(corridor.begin(), corridor.end(), [](const Portal* each) { return each->is_drop(); });
    if (drop == corridor.end()) return count + pull_taut(corridor, from, to.at, bends.subspan(count));
    const Portal& portal = **drop;
    const Vec2 landing = search.node(*portal.to).funnel.apex;
    const Vec3 edge = with_z(landing - xy(portal.drop), (portal.left.z + portal.right.z) / 2);
    count += pull_taut(corridor.first(drop - corridor.begin()), from, edge, bends.subspan(count));
    // A walker that is already at the edge, or past the mesh's rim, must not turn back for it.
    if (count > 0 || length(xy(edge - from)) >= overshoot) add(edge);
    from = edge + portal.drop;
    add(from + with_z(unit_or(xy(portal.drop), Vec2{}) * overshoot, 0));
    corridor = corridor.subspan(drop + 1 - corridor.begin());
  }
  return count;
}

/// Unlike a walker, an end of a path must be on the ground that it is taken for.
std::optional<Footing> stance_at(const NavMesh& mesh, Vec3 feet) {
  const auto footing = find_footing(mesh, {.feet = feet, .reach = mesh.margin()});
  if (!footing || std::abs(footing->at.z - feet.z) > mesh.build().height + mesh.grid().cell)
    return std::nullopt;
  return footing;
}

}  // namespace

std::size_t bends_toward(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to, bool any_height,
                         std::span<Vec3> bends) {
  // How far from a goal that it cannot reach a walker looks for ground that it can.
  constexpr double margins = 16;
  const std::optional<Footing> start = footing_near(mesh, from);
  if (!start) return 0;
  const std::optional<Footing> goal = find_footing(
      mesh, {to, margins * mesh.margin(), any_height, start->polygon->region, &search.connectivity()});
  if (!goal) return 0;
  // A walker counts a bend as passed a little early, when it could still be hanging on the edge.
  const double overshoot = mesh.build().radius;
  return bends_along(search, start->at, search_toward(mesh, search, *start, *goal), overshoot, bends);
}

bool comes_within(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to, bool any_height, double reach) {
  const auto is_level_with = [&](Vec3 feet) {
    return any_height || std::abs(feet.z - to.z) <= reach + mesh.build().height;
  };
  if (length(xy(to - from)) <= reach && is_level_with(from)) return true;
  const std::optional<Footing> start = footing_near(mesh, from);
  if (!start) return true;
  const auto has_ground = [&](Vec3 center, double radius) {
    // A body gets nearer to a wall than its mesh does.
    const double slack = mesh.margin() - mesh.build().radius;
    const auto end = find_footing(
        mesh, {center, radius + slack, any_height, start->polygon->region, &search.connectivity()});
    return end && is_level_with(end->at);
  };
  // Of a long reach it searches only the middle, and the part that is nearest to the walker.
  const double radius = std::min(reach, 32 * mesh.margin());
  const double shift = std::min(reach - radius, length(xy(from - to)));
  return has_ground(to, radius) ||
         (shift > 0 && has_ground(to + with_z(unit_or(xy(from - to), Vec2{}) * shift, 0), radius));
}

std::optional<Path> find_path(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to) {
  const std::optional<Footing> start = stance_at(mesh, from);
  const std::optional<Footing> goal = stance_at(mesh, to);
  if (!start || !goal ||
      !search.connectivity().leads(mesh, *start->polygon->region, *goal->polygon->region) ||
      search_toward(mesh, search, *start, *goal).polygon != goal->polygon) {
    return std::nullopt;
  }
  Path path{.points = std::vector<Vec3>(2 * search.corridor_to(*goal->polygon).size() + 1, from)};
  path.points.resize(1 + bends_along(search, start->at, *goal, 0, std::span(path.points).subspan(1)));
  path.points.push_back(to);
  for (std::size_t i = 1; i < path.points.size(); ++i)
    path.length += length(path.points[i] - path.points[i - 1]);
  return path;
}

}  // namespace infinity
