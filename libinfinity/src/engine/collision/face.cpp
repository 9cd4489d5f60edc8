#include "engine/collision/face.hpp"

namespace infinity {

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

}  // namespace infinity
