#include "engine/navigation/surface_samples.hpp"

#include <algorithm>

#include "engine/collision/primitives.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// A parallelogram, or the half of it at its corner.
struct Surface {
  Vec3 corner;
  Vec3 u;
  Vec3 v;
  bool is_half = false;

  double area() const { return std::abs(cross(xy(u), xy(v))) * (is_half ? 0.5 : 1); }
};

template <class Visit>
void visit_surfaces(const Primitives& primitives, const VoxelGrid& grid, Visit visit) {
  for (const OrientedBox& box : primitives.boxes) {
    const std::array arms{box.axes[0] * box.half.x, box.axes[1] * box.half.y, box.axes[2] * box.half.z};
    for (int axis = 0; axis < 3; ++axis) {
      if (!grid.is_walkable(std::abs(box.axes[axis].z))) continue;
      const Vec3 u = arms[(axis + 1) % 3];
      const Vec3 v = arms[(axis + 2) % 3];
      visit(Surface{box.center + (arms[axis].z < 0 ? -arms[axis] : arms[axis]) - u - v, u * 2, v * 2});
    }
  }
  for (const Face& face : primitives.faces) {
    if (grid.is_walkable(std::abs(face.normal.z)))
      visit(Surface{face.a, face.b - face.a, face.c - face.a, true});
  }
}

struct Sides {
  bool front = false;
  bool back = false;
};

/// The sides that a ray meets first. Faces that lie on each other can show both, and a box has only fronts.
Sides sides_seen(const Level& level, Collision& collision, Vec3 from, Vec3 direction) {
  // In cm: faces this near to each other count as met together.
  constexpr double depth = 0.5;
  const auto hit = collision.trace(from, from + direction * length(level.bounds().high - level.bounds().low));
  if (!hit) return {};
  const Vec3 start = from + direction * (hit->distance - depth);
  const Vec3 delta = direction * (2 * depth);
  const Primitives& primitives = level.primitives();
  Sides sides;
  primitives.tree.visit_region(bounds_of(start, start + delta), [&](PrimitiveId id) {
    if (with_shape(primitives, id, [&](const auto& shape) { return ray_fraction(shape, start, delta); }) > 1)
      return true;
    const bool is_back = id >= primitives.boxes.size() &&
                         dot(primitives.faces[id - primitives.boxes.size()].normal, direction) > 0;
    (is_back ? sides.back : sides.front) = true;
    return true;
  });
  return sides;
}

bool sees_only_backs(const Level& level, Collision& collision, Vec3 eye) {
  constexpr int rays = 8;
  const Sides above = sides_seen(level, collision, eye, {0, 0, 1});
  if (!above.back) return false;
  bool has_back = !above.front;
  for (int i = 0; i < rays; ++i) {
    const Sides sides = sides_seen(level, collision, eye, with_z(direction_of(360.0 * i / rays), 0));
    if (sides.front && !sides.back) return false;
    has_back = has_back || (sides.back && !sides.front);
  }
  return has_back;
}

}  // namespace

std::vector<SurfaceSample> sample_surfaces(const Level& level, const VoxelGrid& grid, double height,
                                           Collision& collision) {
  constexpr double count = 1024;
  // Multiples of these, the plastic number's first two inverse powers, fill a square evenly.
  constexpr Vec2 stride{0.7548776662466927, 0.5698402909980532};
  double total = 0;
  visit_surfaces(level.primitives(), grid, [&](const Surface& surface) { total += surface.area(); });
  std::vector<SurfaceSample> samples;
  double covered = 0;
  const auto taken = [&] { return static_cast<double>(samples.size()) + 0.5; };
  visit_surfaces(level.primitives(), grid, [&](const Surface& surface) {
    covered += surface.area();
    while (taken() * total < covered * count) {
      Vec2 share = stride * taken();
      share = share - Vec2{std::floor(share.x), std::floor(share.y)};
      if (surface.is_half && share.x + share.y > 1) share = Vec2{1, 1} - share;
      const Vec3 at = surface.corner + surface.u * share.x + surface.v * share.y;
      samples.push_back({at, sees_only_backs(level, collision, at + Vec3{0, 0, height / 2})});
    }
  });
  std::stable_sort(samples.begin(), samples.end(), [](const SurfaceSample& a, const SurfaceSample& b) {
    return std::pair{a.is_buried, a.at.z} < std::pair{b.is_buried, b.at.z};
  });
  return samples;
}

}  // namespace infinity
