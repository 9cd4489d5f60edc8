#include "engine/navigation/search.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/prefetch.hpp"

namespace infinity {
namespace {

/// The point of a portal through which the way from one point to another is shortest.
Vec2 best_crossing(const Portal& portal, Vec2 from, Vec2 to) {
  const Vec2 left = xy(portal.left);
  const Vec2 along = xy(portal.right) - left;
  // Without their signs, these mirror a goal that lies on the near side.
  const double before = std::abs(cross(along, from - left));
  const double after = std::abs(cross(along, to - left));
  const double share = before > 0 ? before / (before + after) : 0;
  return nearest_on_segment(left, xy(portal.right), from + (to - from) * share);
}

constexpr double leftward = 1;
constexpr double rightward = -1;

bool is_hidden(Vec2 apex, const Funnel::Side& side, double outward, Vec2 point) {
  return outward * cross(side.tightest - apex, point - apex) > 0;
}

/// Moves the apex round the corners of one side that hide a point. Returns whether any did.
bool round_corners(Funnel& funnel, Funnel::Side& side, double outward, Vec2 point) {
  bool rounded = false;
  for (; is_hidden(funnel.apex, side, outward, point); rounded = true) {
    funnel.walked += length(side.tightest - funnel.apex);
    funnel.apex = std::exchange(side.tightest, side.end);
  }
  return rounded;
}

/// The least that a way through a portal can cost: to the goal, or without one to the portal.
double cost_through(const Portal& portal, const Funnel& funnel, std::optional<Vec2> goal) {
  Vec2 crossing = best_crossing(portal, funnel.apex, goal.value_or(funnel.apex));
  const Vec2 bend = funnel.bent_toward(crossing).apex;
  if (bend != funnel.apex) crossing = best_crossing(portal, bend, goal.value_or(bend));
  return funnel.length_to(crossing) + (goal ? length(*goal - crossing) : 0);
}

/// The way starts afresh where a drop lands, which may be under the ground that it came over.
Funnel after_drop(const Portal& portal, const Funnel& funnel, Vec2 goal) {
  const Vec2 edge = best_crossing(portal, funnel.apex, goal - xy(portal.drop));
  return Funnel::at(edge + xy(portal.drop), funnel.length_to(edge) + length(portal.drop));
}

/// An extra cost for being far from the goal, beyond 200 m for the default capsule. Without it, a way of
/// kilometres would bake a wide swathe of the level to save a hundredth of its length.
double far_cost(const NavMesh& mesh, Vec2 from, Vec2 goal) {
  const double exact_within = 2400 * mesh.grid().cell;
  const double squared = length_squared(goal - from);
  return squared <= exact_within * exact_within ? 0 : 0.1 * (std::sqrt(squared) - exact_within);
}

}  // namespace

Funnel Funnel::through(const Portal& portal) const {
  Funnel next = *this;
  if (round_corners(next, next.left, leftward, xy(portal.right))) {
    next.right.tightest = next.apex;
  } else if (round_corners(next, next.right, rightward, xy(portal.left))) {
    next.left.tightest = next.apex;
  }
  next.left.end = xy(portal.left);
  next.right.end = xy(portal.right);
  if (!is_hidden(next.apex, next.left, leftward, next.left.end)) next.left.tightest = next.left.end;
  if (!is_hidden(next.apex, next.right, rightward, next.right.end)) next.right.tightest = next.right.end;
  return next;
}

Funnel Funnel::bent_toward(Vec2 point) const {
  Funnel bent = *this;
  if (!round_corners(bent, bent.left, leftward, point)) round_corners(bent, bent.right, rightward, point);
  return bent;
}

double Funnel::length_to(Vec2 point) const {
  const Funnel bent = bent_toward(point);
  return bent.walked + length(point - bent.apex);
}

void Search::reserve(const NavMesh& mesh) {
  if (mesh.counts().polygons == 0) return;
  make_room(mesh);
  // A polygon is expanded once, so each portal adds at most one entry.
  open_.reserve(mesh.counts().portals + 1);
  places_.reserve(most_places);
  connectivity_.reserve(mesh);
}

void Search::make_room(const NavMesh& mesh) {
  const std::size_t polygons = mesh.counts().polygons;
  if (nodes_.size() >= polygons) return;
  nodes_.resize(polygons);
  corridor_.reserve(nodes_.capacity());
}

void Search::start(const NavMesh& mesh, const Footing& from, std::optional<Vec2> goal) {
  make_room(mesh);
  mesh_ = &mesh;
  goal_ = goal;
  nodes_[from.polygon->slot] = {.funnel = Funnel::at(xy(from.at), 0), .search = ++search_};
  places_.clear();
  open_.clear();
  open_.push(0, from.polygon);
}

const NavPolygon* Search::next() {
  while (open_.size() > 0) {
    const NavPolygon* polygon = open_.pop();
    if (!std::exchange(nodes_[polygon->slot].closed, true)) return polygon;
  }
  return nullptr;
}

[[gnu::flatten]] void Search::expand(const NavPolygon& polygon) {
  mesh_->link(*polygon.region->tile);
  make_room(*mesh_);
  // Little of a large mesh is in the cache, so the neighbours are fetched together. Their portals are left
  // alone, as another thread may be linking their tile.
  prefetch_all(polygon.portals);
  for (const Portal& portal : polygon.portals) {
    prefetch(&nodes_[portal.to->slot].funnel);
    prefetch(&nodes_[portal.to->slot].search);
    prefetch(portal.to->corners.data());
  }
  const Funnel& before = nodes_[polygon.slot].funnel;
  for (const Portal& portal : polygon.portals) {
    Node& node = nodes_[portal.to->slot];
    const bool is_known = node.search == search_;
    if ((is_known && node.closed) || (portal.is_drop() && !goal_)) continue;
    const Funnel funnel = portal.is_drop() ? after_drop(portal, before, *goal_) : before.through(portal);
    const double cost =
        portal.is_drop() ? funnel.walked + length(*goal_ - funnel.apex) : cost_through(portal, funnel, goal_);
    if (is_known && cost >= node.cost) continue;
    node = {funnel, cost, &polygon, &portal, search_};
    open_.push(goal_ ? cost + far_cost(*mesh_, xy(portal.left), *goal_) : cost, portal.to);
  }
}

std::span<const Portal* const> Search::corridor_to(const NavPolygon& polygon) {
  corridor_.clear();
  for (const Node* step = &node(polygon); step->parent != nullptr; step = &node(*step->parent))
    corridor_.push_back(step->entry);
  std::reverse(corridor_.begin(), corridor_.end());
  return corridor_;
}

}  // namespace infinity
