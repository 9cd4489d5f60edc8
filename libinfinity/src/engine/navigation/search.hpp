#pragma once

#include <span>
#include <vector>

#include "engine/navigation/connectivity.hpp"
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

  static Funnel at(Vec2 apex, double walked) { return {apex, walked, {apex, apex}, {apex, apex}}; }

  Funnel through(const Portal& portal) const;

  /// With its apex at the last bend of the way to a point in the polygon.
  Funnel bent_toward(Vec2 point) const;

  /// The length of the way to a point in the polygon.
  double length_to(Vec2 point) const;
};

/// A best-first walk over a mesh's polygons: A* with a goal, Dijkstra's search without. Only the first takes
/// drops. It keeps its buffers from one search to the next, and nothing in them changes an answer.
class Search {
 public:
  struct Node {
    Funnel funnel;
    double cost = 0;
    const NavPolygon* parent = nullptr;
    const Portal* entry = nullptr;
    std::uint64_t search = 0;  ///< the last to reach it
    bool closed = false;
  };

  /// The most places that one search weighs.
  static constexpr std::size_t most_places = 8192;

  /// After this, searching what is baked of that mesh allocates nothing.
  void reserve(const NavMesh& mesh);

  void start(const NavMesh& mesh, const Footing& from, std::optional<Vec2> goal);

  /// The best polygon not yet given, or null.
  const NavPolygon* next();

  /// Offers the neighbours of a polygon that `next` gave.
  void expand(const NavPolygon& polygon);

  const Node& node(const NavPolygon& polygon) const { return nodes_[polygon.slot]; }

  /// The portals from the start to a polygon that `next` gave.
  std::span<const Portal* const> corridor_to(const NavPolygon& polygon);

  /// Empty at the start, with room for `most_places`.
  CostQueue<Vec3>& places() { return places_; }

  Connectivity& connectivity() { return connectivity_; }

 private:
  void make_room(const NavMesh& mesh);

  const NavMesh* mesh_ = nullptr;
  std::optional<Vec2> goal_;
  std::uint64_t search_ = 0;
  std::vector<Node> nodes_;
  CostQueue<const NavPolygon*> open_;
  CostQueue<Vec3> places_;
  Connectivity connectivity_;
  std::vector<const Portal*> corridor_;
};

}  // namespace infinity
