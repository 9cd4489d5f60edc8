#include "navigation/search.hpp"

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

}  // namespace

Funnel Funnel::through(const NavMesh::Portal& portal) const {
  Funnel next{apex, walked, xy(portal.left), xy(portal.right)};
  const bool has_left = cross(left - apex, next.left - apex) > 0;
  const bool has_right = cross(right - apex, next.right - apex) < 0;
  if (has_left && cross(left - apex, next.right - apex) > 0) {
    next.apex = left;
  } else if (has_right && cross(right - apex, next.left - apex) < 0) {
    next.apex = right;
  } else {
    if (has_left) next.left = left;
    if (has_right) next.right = right;
    return next;
  }
  next.walked += length(next.apex - apex);
  return next;
}

double Funnel::length_to(Vec2 point) const {
  if (cross(left - apex, point - apex) > 0) return walked + length(left - apex) + length(point - left);
  if (cross(right - apex, point - apex) < 0) return walked + length(right - apex) + length(point - right);
  return walked + length(point - apex);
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
  nodes_[from.polygon] = {.funnel = {xy(from.at), 0, xy(from.at), xy(from.at)}, .search = ++search_};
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

void Search::expand(PolygonIndex polygon) {
  for (const NavMesh::Portal& portal : slice_of(mesh_->portals, mesh_->polygons[polygon].portals)) {
    Node& node = nodes_[portal.to];
    const bool is_known = node.search == search_;
    if (is_known && node.closed) continue;
    const Funnel funnel = nodes_[polygon].funnel.through(portal);
    const Vec2 crossing = best_crossing(portal, funnel.apex, goal_.value_or(funnel.apex));
    const double cost = funnel.length_to(crossing) + (goal_ ? length(*goal_ - crossing) : 0);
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
