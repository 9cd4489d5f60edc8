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

}  // namespace infinity
