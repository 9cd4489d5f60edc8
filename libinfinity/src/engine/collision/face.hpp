#pragma once

#include <optional>

#include "engine/collision/shapes.hpp"

namespace infinity {

/// A Triangle that has an area, with its normal.
struct Face {
  Vec3 a;
  Vec3 b;
  Vec3 c;
  Vec3 normal;  ///< unit, along (b - a) x (c - a)
};

/// Nothing for a triangle that is a line or a point: it blocks nothing.
std::optional<Face> face_of(const Triangle& triangle);

constexpr Bounds bounds_of(const Triangle& triangle) {
  return merged(bounds_of(triangle.a, triangle.b), {triangle.c, triangle.c});
}

/// Twice the signed areas that a point's foot on the face's plane makes with the edges ab, bc and ca. None is
/// negative if it is inside.
constexpr Vec3 edge_areas(const Face& face, Vec3 point) {
  const Vec3 a = face.a - point;
  const Vec3 b = face.b - point;
  const Vec3 c = face.c - point;
  return {dot(face.normal, cross(a, b)), dot(face.normal, cross(b, c)), dot(face.normal, cross(c, a))};
}

/// The share of `delta` after which a ray meets the face, from either side; above 1 for a miss.
inline double ray_fraction(const Face& face, Vec3 from, Vec3 delta) {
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

/// The face's normal on the side that a ray comes from.
constexpr Vec3 ray_normal(const Face& face, Vec3 /*from*/, Vec3 delta) {
  return dot(face.normal, delta) < 0 ? face.normal : -face.normal;
}

/// The face's height over or under `place`, if it has one there.
inline std::optional<double> floor_height(const Face& face, Vec2 place) {
  const Vec2 a = xy(face.a) - place;
  const Vec2 b = xy(face.b) - place;
  const Vec2 c = xy(face.c) - place;
  const Vec3 weight{cross(b, c), cross(c, a), cross(a, b)};
  const double least = std::min(std::min(weight.x, weight.y), weight.z);
  const double most = std::max(std::max(weight.x, weight.y), weight.z);
  const double sum = weight.x + weight.y + weight.z;
  if ((least < 0 && most > 0) || sum == 0) return std::nullopt;
  return face.a.z + (weight.y * (face.b.z - face.a.z) + weight.z * (face.c.z - face.a.z)) / sum;
}

}  // namespace infinity
