#include "engine/navigation/routes.hpp"

namespace infinity {
namespace {

using Corridor = std::span<const NavMesh::Portal* const>;

/// Both ends are on one island.
Corridor find_corridor(const NavMesh& mesh, Search& search, const Footing& from, const Footing& to) {
  search.start(mesh, from, xy(to.at));
  for (PolygonIndex polygon = search.next(); polygon != none; polygon = search.next()) {
    if (polygon == to.polygon) return search.corridor_to(polygon);
    search.expand(polygon);
  }
  return {};
}

/// The funnel algorithm: the bends of a string pulled taut through the portals.
std::size_t pull_taut(Corridor corridor, Vec3 from, Vec3 to, std::span<Vec3> bends) {
  // A hundredth of a millimetre, squared: a start that was moved onto a portal is on it but for rounding.
  constexpr double touching = 1e-6;
  struct Side {
    Vec3 corner;
    std::size_t portal;
  };
  const NavMesh::Portal end{to, to};
  Vec2 apex = xy(from);
  Side left{from, 0};
  Side right{from, 0};
  const auto turn = [&](Vec3 a, Vec3 b) { return cross(xy(a) - apex, xy(b) - apex); };
  std::size_t count = 0;
  for (std::size_t i = 0; i <= corridor.size() && count < bends.size(); ++i) {
    const NavMesh::Portal& portal = i < corridor.size() ? *corridor[i] : end;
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

/// Unlike a walker, an end of a path must be on the ground that it is taken for.
std::optional<Footing> stance_at(const NavMesh& mesh, Vec3 feet) {
  const auto footing = find_footing(mesh, {.feet = feet, .reach = margin_of(mesh)});
  if (!footing || std::abs(footing->at.z - feet.z) > mesh.build.height + mesh.cell) return std::nullopt;
  return footing;
}

}  // namespace

std::size_t bends_toward(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to, bool any_height,
                         std::span<Vec3> bends) {
  // How far from a goal that it cannot reach a walker looks for ground that it can.
  constexpr double margins = 16;
  const std::optional<Footing> start = footing_near(mesh, from);
  if (!start) return 0;
  const std::optional<Footing> goal =
      find_footing(mesh, {to, margins * margin_of(mesh), mesh.polygons[start->polygon].island, any_height});
  if (!goal) return 0;
  return pull_taut(find_corridor(mesh, search, *start, *goal), start->at, goal->at, bends);
}

std::optional<Path> find_path(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to) {
  const std::optional<Footing> start = stance_at(mesh, from);
  const std::optional<Footing> goal = stance_at(mesh, to);
  if (!start || !goal || mesh.polygons[start->polygon].island != mesh.polygons[goal->polygon].island)
    return std::nullopt;
  const Corridor corridor = find_corridor(mesh, search, *start, *goal);
  Path path{.points = std::vector<Vec3>(corridor.size() + 1, from)};
  path.points.resize(1 + pull_taut(corridor, start->at, goal->at, std::span(path.points).subspan(1)));
  path.points.push_back(to);
  for (std::size_t i = 1; i < path.points.size(); ++i)
    path.length += length(path.points[i] - path.points[i - 1]);
  return path;
}

}  // namespace infinity
