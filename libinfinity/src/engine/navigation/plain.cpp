#include "engine/navigation/plain.hpp"

#include <algorithm>

#include "engine/collision/primitives.hpp"

namespace infinity {
namespace {

using SquareCorners = std::array<Vec2, 4>;

bool is_level(const OrientedBox& box) {
  return box.upright;
}

bool is_level(const Face& face) {
  return face.a.z == face.b.z && face.a.z == face.c.z;
}

/// Whether a line along one of the box's sides separates it from the square.
bool misses(const OrientedBox& box, const SquareCorners& corners) {
  const double half_length = std::abs(box.half.x * dot(xy(box.axes[0]), box.heading)) +
                             std::abs(box.half.z * dot(xy(box.axes[2]), box.heading));
  const auto is_beyond = [&](Vec2 axis, double half) {
    return std::all_of(corners.begin(), corners.end(),
                       [&](Vec2 corner) { return dot(axis, corner - xy(box.center)) > half; });
  };
  const Vec2 across{-box.heading.y, box.heading.x};
  return is_beyond(box.heading, half_length) || is_beyond(-box.heading, half_length) ||
         is_beyond(across, box.half.y) || is_beyond(-across, box.half.y);
}

bool misses(const Face& face, const SquareCorners& corners) {
  const auto separates = [&](Vec3 a, Vec3 b, Vec3 opposite) {
    const auto side = [&](Vec2 point) { return cross(xy(b - a), point - xy(a)); };
    const double far_side = side(xy(opposite));
    return std::all_of(corners.begin(), corners.end(),
                       [&](Vec2 corner) { return side(corner) < std::min(far_side, 0.0); }) ||
           std::all_of(corners.begin(), corners.end(),
                       [&](Vec2 corner) { return side(corner) > std::max(far_side, 0.0); });
  };
  return separates(face.a, face.b, face.c) || separates(face.b, face.c, face.a) ||
         separates(face.c, face.a, face.b);
}

}  // namespace

bool is_plain(const Level& level, const VoxelGrid& grid, Square square) {
  const Bounds region = grid.region_of(grid.with_border(square));
  const SquareCorners corners{xy(region.low), Vec2{region.low.x, region.high.y}, xy(region.high),
                              Vec2{region.high.x, region.low.y}};
  const auto is_harmless = [&](const auto& shape) {
    const auto is_under = [&](Vec2 corner) { return floor_height(shape, corner).has_value(); };
    return misses(shape, corners) ||
           (is_level(shape) && std::all_of(corners.begin(), corners.end(), is_under));
  };
  const Primitives& primitives = level.primitives();
  bool plain = true;
  primitives.tree.visit_region(region, [&](PrimitiveId id) {
    if (overlaps(primitives.bounds[id], region) && !with_shape(primitives, id, is_harmless)) plain = false;
    return plain;
  });
  return plain;
}

}  // namespace infinity
