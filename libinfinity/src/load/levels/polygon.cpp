#include "load/levels/polygon.hpp"

#include <algorithm>

#include "load/text/limits.hpp"

namespace infinity {
namespace {

/// Along the front's normal, even if the polygon is concave or not quite flat.
Vec3 area_vector(std::span<const Vec3> corners) {
  Vec3 sum;
  for (std::size_t i = 2; i < corners.size(); ++i)
    sum += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return sum;
}

/// Positive if a, b, c turn the way the polygon does.
double turn(Vec3 a, Vec3 b, Vec3 c, Vec3 normal) {
  return dot(cross(b - a, c - a), normal);
}

/// A fan covers the polygon exactly when none of its triangles is folded over.
bool fan_covers(std::span<const Vec3> corners, Vec3 normal) {
  for (std::size_t i = 2; i < corners.size(); ++i) {
    if (turn(corners[0], corners[i - 1], corners[i], normal) < 0) return false;
  }
  return true;
}

bool is_ear(const Triangle& ear, std::span<const Vec3> corners, Vec3 normal) {
  if (turn(ear.a, ear.b, ear.c, normal) < 0) return false;
  return std::none_of(corners.begin(), corners.end(), [&](Vec3 p) {
    return p != ear.a && p != ear.b && p != ear.c && turn(ear.a, ear.b, p, normal) >= 0 &&
           turn(ear.b, ear.c, p, normal) >= 0 && turn(ear.c, ear.a, p, normal) >= 0;
  });
}

/// Clips ears until a triangle is left. A polygon that crosses itself may run out of ears first.
void clip_ears(std::vector<Vec3>& corners, Vec3 normal, std::vector<Triangle>& triangles) {
  std::size_t tip = 0;
  for (std::size_t misses = 0; misses < corners.size() && corners.size() > 3;) {
    const std::size_t count = corners.size();
    tip %= count;
    const Triangle ear{corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count]};
    if (is_ear(ear, corners, normal)) {
      triangles.push_back(ear);
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
      misses = 0;
    } else {
      ++tip;
      ++misses;
    }
  }
}

void add_fan(std::span<const Vec3> corners, std::vector<Triangle>& triangles) {
  for (std::size_t i = 2; i < corners.size(); ++i)
    triangles.push_back({corners[0], corners[i - 1], corners[i]});
}

}  // namespace

bool triangulate(std::span<const Vec3> corners, std::vector<Triangle>& triangles) {
  const Vec3 normal = area_vector(corners);
  if (fan_covers(corners, normal)) {
    add_fan(corners, triangles);
    return true;
  }
  if (corners.size() > max_concave_corners) return false;
  std::vector<Vec3> rest(corners.begin(), corners.end());
  clip_ears(rest, normal, triangles);
  add_fan(rest, triangles);
  return true;
}

}  // namespace infinity
