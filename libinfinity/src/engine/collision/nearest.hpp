#pragma once

// The point of a primitive that is nearest to a capsule's axis. This is the inner loop of every sweep, so it
// is inlined there: through memory its vectors cost more than its arithmetic.

#include "engine/collision/face.hpp"
#include "engine/collision/oriented_box.hpp"

namespace infinity {

/// The vertical segment at the core of a capsule. A sphere's has no length.
struct Axis {
  Vec3 bottom;
  double length = 0;
};

/// How a primitive lies relative to an axis.
struct Nearest {
  Vec3 point;   ///< the primitive's point nearest to the axis
  Vec3 offset;  ///< from there to the axis; zero if the axis meets the primitive
};

/// The axis's point at the height nearest to `z`.
constexpr Vec3 point_at_height(const Axis& axis, double z) {
  return with_z(xy(axis.bottom), std::clamp(z, axis.bottom.z, axis.bottom.z + axis.length));
}

inline Nearest nearest(const OrientedBox& box, const Axis& axis) {
  // Seen from the side the box is a rectangle. An endless vertical line comes nearest to it on the diagonal
  // from tip to tip, and distance is convex in height, so the axis comes nearest at the height closest to
  // that.
  double height = box.center.z;
  if (!box.upright) {
    height += box.tip.y * std::clamp(dot(box.heading, xy(axis.bottom - box.center)) / box.tip.x, -1.0, 1.0);
  }
  const Vec3 local = to_local(box, point_at_height(axis, height) - box.center);
  const Vec3 inside = highest_of(-box.half, lowest_of(local, box.half));
  return {box.center + to_world(box, inside), to_world(box, local - inside)};
}

/// The share of the way from `a` to `b` that is nearest to `point`.
template <class Vector>
constexpr double nearest_share(Vector a, Vector b, Vector point) {
  const double along = dot(point - a, b - a);
  const double whole = length_squared(b - a);
  if (along <= 0) return 0;
  return along < whole ? along / whole : 1;
}

/// The height of the face's point that is nearest to a vertical line.
inline double height_nearest_to(const Face& face, Vec2 line) {
  // Seen from above, a wall's area is rounding noise; its edges then cover all of it.
  constexpr double vertical = 1e-9;
  if (std::abs(face.normal.z) > vertical) {
    if (const auto height = floor_height(face, line)) return *height;
  }
  double height = 0;
  double least = unlimited;
  const auto try_edge = [&](Vec3 from, Vec3 to) {
    const Vec3 point = from + (to - from) * nearest_share(xy(from), xy(to), line);
    const double apart = length_squared(xy(point) - line);
    if (apart < least) {
      least = apart;
      height = point.z;
    }
  };
  try_edge(face.a, face.b);
  try_edge(face.b, face.c);
  try_edge(face.c, face.a);
  return height;
}

inline Nearest nearest(const Face& face, const Axis& axis) {
  // Distance is convex in height, so the axis comes nearest at its height closest to an endless line's best.
  const bool at_bottom =
      axis.length == 0 || std::max(std::max(face.a.z, face.b.z), face.c.z) <= axis.bottom.z;
  const Vec3 point =
      point_at_height(axis, at_bottom ? axis.bottom.z : height_nearest_to(face, xy(axis.bottom)));

  const Vec3 areas = edge_areas(face, point);
  if (std::min(std::min(areas.x, areas.y), areas.z) >= 0) {
    const Vec3 above = face.normal * dot(face.normal, point - face.a);
    return {point - above, above};
  }
  Vec3 best;
  double least = unlimited;
  const auto try_edge = [&](Vec3 from, Vec3 to) {
    const Vec3 on_edge = from + (to - from) * nearest_share(from, to, point);
    const double apart = length_squared(point - on_edge);
    if (apart < least) {
      least = apart;
      best = on_edge;
    }
  };
  if (areas.x < 0) try_edge(face.a, face.b);
  if (areas.y < 0) try_edge(face.b, face.c);
  if (areas.z < 0) try_edge(face.c, face.a);
  return {best, point - best};
}

}  // namespace infinity
