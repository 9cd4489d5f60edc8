#include "engine/navigation/search.hpp"

#include <functional>
#include <utility>

namespace infinity {
namespace {

/// The point of a portal through which the way from one point to another is shortest.
Vec2 best_crossing(const NavMesh::Portal& portal, Vec2 from, Vec2 to) {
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
double cost_through(const NavMesh::Portal& portal, const Funnel& funnel, std::optional<Vec2> goal) {
  Vec2 crossing = best_crossing(portal, funnel.apex, goal.value_or(funnel.apex));
  const Vec2 bend = funnel.bent_toward(crossing).apex;
  if (bend != funnel.apex) crossing = best_crossing(portal, bend, goal.value_or(bend));
  return funnel.length_to(crossing) + (goal ? length(*goal - crossing) : 0);
}

}  // namespace

Funnel Funnel::through(const NavMesh::Portal& portal) const {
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

void CostQueue::push(double cost, std::uint32_t index) {
  heap_.emplace_back(cost, index);
  std::push_heap(heap_.begin(), heap_.end(), std::greater{});
}

std::uint32_t CostQueue::pop() {
  std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
  const std::uint32_t index = heap_.back().second;
  heap_.pop_back();
  return index;
}

void Search::reserve(const NavMesh& mesh) {
  if (nodes_.size() < mesh.polygons.size()) nodes_.resize(mesh.polygons.size());
  // A polygon is expanded once, so each portal adds at most one entry.
  open_.reserve(mesh.portals.size() + 1);
  places_.reserve(most_places);
  corridor_.reserve(mesh.polygons.size());
}

void Search::start(const NavMesh& mesh, const Footing& from, std::optional<Vec2> goal) {
  reserve(mesh);
  mesh_ = &mesh;
  goal_ = goal;
  const Vec2 apex = xy(from.at);
  nodes_[from.polygon] = {.funnel = {apex, 0, {apex, apex}, {apex, apex}}, .search = ++search_};
  places_.clear();
  open_.clear();
  open_.push(0, from.polygon);
}

PolygonIndex Search::next() {
  while (open_.size() > 0) {
    const auto polygon = static_cast<PolygonIndex>(open_.pop());
    if (!std::exchange(nodes_[polygon].closed, true)) return polygon;
  }
  return none;
}

[[gnu::flatten]] void Search::expand(PolygonIndex polygon) {
  for (const NavMesh::Portal& portal : slice_of(mesh_->portals, mesh_->polygons[polygon].portals)) {
    Node& node = nodes_[portal.to];
    const bool is_known = node.search == search_;
    if (is_known && node.closed) continue;
    const Funnel funnel = nodes_[polygon].funnel.through(portal);
    const double cost = cost_through(portal, funnel, goal_);
    if (is_known && cost >= node.cost) continue;
    node = {funnel, cost, polygon, &portal, search_};
    open_.push(cost, portal.to);
  }
}

std::span<const NavMesh::Portal* const> Search::corridor_to(PolygonIndex polygon) {
  corridor_.clear();
  for (; nodes_[polygon].parent != none; polygon = nodes_[polygon].parent)
    corridor_.push_back(nodes_[polygon].entry);
  std::reverse(corridor_.begin(), corridor_.end());
  return corridor_;
}

}  // namespace infinity
