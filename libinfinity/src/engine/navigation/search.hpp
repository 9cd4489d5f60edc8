#pragma once

#include <vector>

#include "engine/navigation/footing.hpp"

namespace infinity {

/// The way to a polygon, pulled taut as far as two corners on each side describe it. It measures the way to
/// any point beyond far better than a chain of the portals' middles would.
struct Funnel {
  struct Side {
    Vec2 tightest;  ///< the corner that narrows the view from the apex most
    Vec2 end;       ///< of the last portal
  };
  Vec2 apex;          ///< the last point at which the way is sure to bend
  double walked = 0;  ///< cm, to the apex
  Side left;
  Side right;

  Funnel through(const NavMesh::Portal& portal) const;

  /// With its apex at the last bend of the way to a point in the polygon.
  Funnel bent_toward(Vec2 point) const;

  /// The length of the way to a point in the polygon.
  double length_to(Vec2 point) const;
};

/// Indices by cost, the lowest first; among equal costs the lowest index.
class CostQueue {
 public:
  void reserve(std::size_t count) { heap_.reserve(count); }
  void clear() { heap_.clear(); }
  std::size_t size() const { return heap_.size(); }
  void push(double cost, std::uint32_t index);
  std::uint32_t pop();

 private:
  std::vector<std::pair<double, std::uint32_t>> heap_;
};

/// A best-first walk over a mesh's polygons: A* with a goal, Dijkstra's search without. It keeps its buffers
/// from one search to the next, and nothing in them changes an answer.
class Search {
 public:
  struct Node {
    Funnel funnel;
    double cost = 0;
    PolygonIndex parent = none;
    const NavMesh::Portal* entry = nullptr;
    std::uint64_t search = 0;  ///< the last to reach it
    bool closed = false;
  };

  /// The most places that one search weighs.
  static constexpr std::size_t most_places = 8192;

  /// After this, searching that mesh allocates nothing.
  void reserve(const NavMesh& mesh);

  void start(const NavMesh& mesh, const Footing& from, std::optional<Vec2> goal);

  /// The best polygon not yet given, or `none`.
  PolygonIndex next();

  /// Offers the neighbours of a polygon that `next` gave.
  void expand(PolygonIndex polygon);

  const Node& node(PolygonIndex polygon) const { return nodes_[polygon]; }

  /// The portals from the start to a polygon that `next` gave.
  std::span<const NavMesh::Portal* const> corridor_to(PolygonIndex polygon);

  /// Empty at the start, with room for `most_places`.
  CostQueue& places() { return places_; }

 private:
  const NavMesh* mesh_ = nullptr;
  std::optional<Vec2> goal_;
  std::uint64_t search_ = 0;
  std::vector<Node> nodes_;
  CostQueue open_;
  CostQueue places_;
  std::vector<const NavMesh::Portal*> corridor_;
};

}  // namespace infinity
