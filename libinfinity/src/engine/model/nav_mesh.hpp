#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/index.hpp"

namespace infinity {

/// All of a character that decides where it can walk. Characters of one build share a mesh.
struct Build {
  double radius = 0;
  double height = 0;
  double step_height = 0;
  double walkable_normal_z = 0;

  auto operator<=>(const Build&) const = default;
};

using PolygonIndex = std::int32_t;

/// A run of entries in one of a mesh's lists.
struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

template <class T>
std::span<const T> slice_of(const std::vector<T>& list, Slice slice) {
  return std::span(list).subspan(slice.first, slice.count);
}

/// The ground on which the feet of one build can be, as convex polygons. "Left" and "clockwise" are as on
/// paper, where Y is to the left of X.
struct NavMesh {
  struct Polygon {
    Slice corners;  ///< clockwise
    Slice portals;
    Slice places;
    double low = 0;  ///< the ground inside need not be flat, and lies between these heights
    double high = 0;
    std::int32_t island = none;  ///< shared by all polygons that can be walked between, in both directions
  };

  /// An opening from one polygon into another, as seen on the way out.
  struct Portal {
    Vec3 left;
    Vec3 right;
    PolygonIndex to = none;
  };

  /// Squares over the mesh, each with the polygons that may reach into it.
  struct Lookup {
    Vec2 origin;
    double side = 1;
    int columns = 0;
    int rows = 0;
    std::vector<Slice> squares;  ///< row by row
    std::vector<PolygonIndex> polygons;
  };

  Build build;
  double cell = 0;  ///< cm; the resolution at which it was baked
  std::vector<Polygon> polygons;
  std::vector<Vec3> corners;
  std::vector<Portal> portals;
  std::vector<Vec3> places;  ///< points of the ground on an even lattice, a little more than a radius apart
  std::vector<std::uint32_t> main_places;  ///< those on the island that is the level's main ground
  Lookup lookup;
};

/// A mesh that the first thread to need it bakes, through `mesh_of`. After that it never changes.
struct LazyNavMesh {
  Build build;
  mutable std::mutex baking;
  mutable std::atomic<bool> baked = false;
  mutable NavMesh mesh;
};

}  // namespace infinity
