#pragma once

// From a point of the level to a point of a mesh.

#include <optional>

#include "engine/model/nav_mesh.hpp"

namespace infinity {

struct Footing {
  PolygonIndex polygon = none;
  Vec3 at;
};

struct FootingQuery {
  Vec3 feet;
  double reach = 0;            ///< cm, in XY
  std::int32_t island = none;  ///< `none` for any
  bool any_height = false;     ///< height only decides between floors that lie over each other
};

/// How far the mesh can stay from a wall or a drop.
inline double margin_of(const NavMesh& mesh) {
  return mesh.build.radius + 3 * mesh.cell;
}

inline Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point) {
  const double along = dot(point - a, b - a);
  if (along <= 0) return a;
  const double whole = length_squared(b - a);
  return along >= whole ? b : a + (b - a) * (along / whole);
}

NavMesh::Lookup make_lookup(const NavMesh& mesh);

/// The nearest point of the mesh. Ground above the feet counts as further than ground below them. A tie goes
/// to the lower polygon index.
std::optional<Footing> find_footing(const NavMesh& mesh, const FootingQuery& query);

/// Where on the mesh a body is that stands or jumps at `feet`.
std::optional<Footing> footing_near(const NavMesh& mesh, Vec3 feet);

}  // namespace infinity
