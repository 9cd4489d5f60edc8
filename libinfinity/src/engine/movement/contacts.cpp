#include "engine/movement/contacts.hpp"

#include <algorithm>
#include <span>

namespace infinity {

Vec3 Contacts::deflected(Vec3 wish) const {
  // A share of the wish: what rounding leaves of a motion into a surface after that has been taken out.
  constexpr double rounding = 1e-12;
  const double noise = rounding * length(wish);
  const std::span normals = std::span(normals_).first(count_);
  const auto enters_none = [&](Vec3 motion) {
    return std::all_of(normals.begin(), normals.end(),
                       [&](Vec3 normal) { return dot(motion, normal) >= -noise; });
  };
  if (enters_none(wish)) return wish;

  // Every candidate is a projection of the wish, so the longest is also the nearest.
  Vec3 best;
  const auto consider = [&](Vec3 motion) {
    if (length_squared(motion) > std::max(length_squared(best), noise * noise) && enters_none(motion))
      best = motion;
  };
  for (std::size_t i = 0; i < normals.size(); ++i) {
    consider(wish - normals[i] * dot(wish, normals[i]));
    for (std::size_t j = 0; j < i; ++j) {
      const Vec3 crease = unit_or(cross(normals[i], normals[j]), Vec3{});
      consider(crease * dot(wish, crease));
    }
  }
  return best;
}

}  // namespace infinity
