#include "engine/navigation/rasterize.hpp"

#include <algorithm>
#include <span>

#include "engine/collision/primitives.hpp"

namespace infinity {
namespace {

/// A convex polygon in voxels. A quad gains at most one corner from each of the cuts that bound a cell.
struct Patch {
  std::array<Vec3, 12> corners;
  std::size_t count = 0;

  void add(Vec3 corner) {
    if (count < corners.size()) corners[count++] = corner;
  }

  Bounds bounds() const {
    Bounds all;
    for (std::size_t i = 0; i < count; ++i) all = merged(all, {corners[i], corners[i]});
    return all;
  }
};

/// The part of a patch on one side of a line: where `axis` is above it for a `sign` of 1, below for -1.
Patch cut(const Patch& patch, double Vec3::*axis, double line, double sign) {
  Patch kept;
  for (std::size_t i = 0; i < patch.count; ++i) {
    const Vec3 a = patch.corners[i];
    const Vec3 b = patch.corners[i + 1 < patch.count ? i + 1 : 0];
    const double from = sign * (a.*axis - line);
    const double to = sign * (b.*axis - line);
    if (from >= 0) kept.add(a);
    if ((from < 0 && to > 0) || (from > 0 && to < 0)) kept.add(a + (b - a) * (from / (from - to)));
  }
  return kept;
}

Patch between(const Patch& patch, double Vec3::*axis, double low, double high) {
  return cut(cut(patch, axis, low, 1), axis, high, -1);
}

/// A face of a box that looks down.
struct Underside {
  Vec3 point;
  Vec2 gradient;
};

class Rasterizer {
 public:
  Rasterizer(const VoxelGrid& grid, Square square, Columns& columns)
      : grid_(grid), origin_(grid.to_world(square.x, square.y, 0)), columns_(columns) {}

  /// Either side of a triangle may be its upper one.
  void add(const Face& face, bool walkable) {
    if (grid_.is_walkable(std::abs(face.normal.z)) != walkable) return;
    fill({{to_voxels(face.a), to_voxels(face.b), to_voxels(face.c)}, 3}, {}, walkable);
  }

  /// A box is solid from each face that looks up down to those that look down.
  void add(const OrientedBox& box, bool walkable) {
    // A face this near to upright covers no ground, and its gradient would overflow.
    constexpr double upright = 1e-9;
    const std::array arms{box.axes[0] * box.half.x, box.axes[1] * box.half.y, box.axes[2] * box.half.z};
    const auto upward = [&](int axis) { return box.axes[axis].z < 0 ? -arms[axis] : arms[axis]; };
    std::array<Underside, 3> undersides;
    std::size_t count = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 normal = box.axes[axis];
      if (std::abs(normal.z) < upright) continue;
      undersides[count++] = {to_voxels(box.center - upward(axis)),
                             xy(normal) * (-grid_.cell / grid_.layer / normal.z)};
    }
    for (int axis = 0; axis < 3; ++axis) {
      const double normal_z = std::abs(box.axes[axis].z);
      if (normal_z < upright || grid_.is_walkable(normal_z) != walkable) continue;
      const Vec3 middle = box.center + upward(axis);
      const Vec3 u = arms[(axis + 1) % 3];
      const Vec3 v = arms[(axis + 2) % 3];
      fill({{to_voxels(middle - u - v), to_voxels(middle + u - v), to_voxels(middle + u + v),
             to_voxels(middle - u + v)},
            4},
           std::span(undersides).first(count), walkable);
    }
  }

 private:
  Vec3 to_voxels(Vec3 point) const {
    return with_z(xy(point - origin_) / grid_.cell, (point.z - origin_.z) / grid_.layer);
  }

  static int index_of(double coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate, 0.0, count - 1.0));
  }

  static int layer_of(double height) { return index_of(height, Columns::sky / 2); }

  void fill(const Patch& whole, std::span<const Underside> undersides, bool walkable) {
    const Patch patch = between(between(whole, &Vec3::x, 0, columns_.side()), &Vec3::y, 0, columns_.side());
    if (patch.count == 0) return;
    const Bounds all = patch.bounds();
    for (int y = index_of(all.low.y, columns_.side()); y <= index_of(all.high.y, columns_.side()); ++y) {
      const Patch row = between(patch, &Vec3::y, y, y + 1);
      if (row.count == 0) continue;
      const Bounds bounds = row.bounds();
      const int first = index_of(bounds.low.x, columns_.side());
      const int last = index_of(bounds.high.x, columns_.side());
      if (first == last || layer_of(bounds.low.z) == layer_of(bounds.high.z)) {
        add_spans(row, undersides, walkable, first, last, y);
        continue;
      }
      for (int x = first; x <= last; ++x)
        add_spans(between(row, &Vec3::x, x, x + 1), undersides, walkable, x, x, y);
    }
  }

  void add_spans(const Patch& piece, std::span<const Underside> undersides, bool walkable, int first,
                 int last, int y) {
    if (piece.count == 0) return;
    const Bounds bounds = piece.bounds();
    double bottom = -unlimited;
    for (const Underside& underside : undersides) {
      double lowest = unlimited;
      for (std::size_t i = 0; i < piece.count; ++i) {
        const Vec2 offset = xy(piece.corners[i] - underside.point);
        lowest = std::min(lowest, underside.point.z + dot(underside.gradient, offset));
      }
      bottom = std::max(bottom, lowest);
    }
    const int low = layer_of(undersides.empty() ? bounds.low.z : std::min(bottom, bounds.low.z));
    const Columns::Span span{.low = low, .high = layer_of(bounds.high.z) + 1, .walkable = walkable};
    for (int x = first; x <= last; ++x) columns_.add(x, y, span, grid_.climb);
  }

  const VoxelGrid& grid_;
  Vec3 origin_;
  Columns& columns_;
};

}  // namespace

Columns rasterize(const Level& level, const VoxelGrid& grid, Square square) {
  Columns columns(square.side);
  Rasterizer rasterizer(grid, square, columns);
  const Primitives& primitives = level.primitives();
  std::vector<PrimitiveId> nearby;
  primitives.tree.visit_region(grid.region_of(square), [&](PrimitiveId id) {
    nearby.push_back(id);
    return true;
  });
  // How spans merge depends on their order.
  std::sort(nearby.begin(), nearby.end());
  for (const bool walkable : {true, false}) {
    for (const PrimitiveId id : nearby)
      with_shape(primitives, id, [&](const auto& shape) { rasterizer.add(shape, walkable); });
  }
  columns.admit_steps(grid.climb);
  return columns;
}

}  // namespace infinity
