#include "collision/face.hpp"

namespace infinity {
namespace {

/// Twice the signed areas that a point's foot on the face's plane makes with the edges ab, bc and ca. None is
/// negative if it is inside.
Vec3 edge_areas(const Face& face, Vec3 point) {
  const Vec3 a = face.a - point;
  const Vec3 b = face.b - point;
  const Vec3 c = face.c - point;
  return {dot(face.normal, cross(a, b)), dot(face.normal, cross(b, c)), dot(face.normal, cross(c, a))};
}

/// The share of the way from `a` to `b` that is nearest to `point`.
template <class Vector>
double nearest_share(Vector a, Vector b, Vector point) {
  const double along = dot(point - a, b - a);
  const double whole = length_squared(b - a);
  if (along <= 0) return 0;
  return along < whole ? along / whole : 1;
}

/// The height of the face's point that is nearest to a vertical line.
double height_nearest_to(const Face& face, Vec2 line) {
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

Nearest nearest_to_point(const Face& face, Vec3 point) {
  const Vec3 areas = edge_areas(face, point);
  const Vec3 above = face.normal * dot(face.normal, point - face.a);
  Nearest best{point - above, above};
  double least = unlimited;
  const auto try_edge = [&](Vec3 from, Vec3 to) {
    const Vec3 on_edge = from + (to - from) * nearest_share(from, to, point);
    const double apart = length_squared(point - on_edge);
    if (apart < least) {
      least = apart;
      best = {on_edge, point - on_edge};
    }
  };
  if (areas.x < 0) try_edge(face.a, face.b);
  if (areas.y < 0) try_edge(face.b, face.c);
  if (areas.z < 0) try_edge(face.c, face.a);
  return best;
}

}  // namespace

std::optional<Face> face_of(const Triangle& triangle) {
  // In cm. A thinner triangle's normal would be mostly rounding.
  constexpr double thinnest = 1e-6;
  const auto [a, b, c] = triangle;
  const Vec3 normal = cross(b - a, c - a);
  const double longest = std::max({length_squared(b - a), length_squared(c - b), length_squared(a - c)});
  if (!(length_squared(normal) > thinnest * thinnest * longest)) return std::nullopt;
  return Face{a, b, c, normal / length(normal)};
}

double ray_fraction(const Face& face, Vec3 from, Vec3 delta) {
  const double to_plane = dot(face.normal, face.a - from);
  const double rate = dot(face.normal, delta);
  if (to_plane * rate < 0 || std::abs(to_plane) > std::abs(rate) || rate == 0) return unlimited;
  const double fraction = std::abs(to_plane / rate);
  // Faces overlap by this share of their size, so that rounding lets no ray through a shared edge or corner.
  constexpr double overlap = 1e-9;
  const Vec3 areas = edge_areas(face, from + delta * fraction);
  const double least = std::min(std::min(areas.x, areas.y), areas.z);
  return least >= -overlap * (areas.x + areas.y + areas.z) ? fraction : unlimited;
}

Nearest nearest(const Face& face, const Axis& axis) {
  const bool below = std::max(std::max(face.a.z, face.b.z), face.c.z) <= axis.bottom.z;
  if (below || axis.length == 0) return nearest_to_point(face, axis.bottom);
  // Distance is convex in height, so the axis comes nearest at its height closest to an endless line's best.
  return nearest_to_point(face, point_at_height(axis, height_nearest_to(face, xy(axis.bottom))));
}

}  // namespace infinity
