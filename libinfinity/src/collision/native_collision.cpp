// Exact tests at the leaves of the level's tree. Every answer is the lowest (distance, id) of tests that each
// see one primitive alone, so neither the tree's shape nor a cache can change it.

#include <vector>

#include "collision/back_ends.hpp"
#include "collision/convex_sweep.hpp"
#include "collision/level.hpp"
#include "collision/neighbourhood.hpp"

namespace infinity {
namespace {

/// How deep a capsule may graze a surface, in cm. It absorbs rounding, and the unevenness of meshes that were
/// saved as floats, so that seams stop nobody.
constexpr double graze = 0.005;

/// The first of the hits offered to it.
template <class Hit>
struct First {
  std::optional<Hit> hit;
  PrimitiveId id = 0;

  void offer(const Hit& other, PrimitiveId other_id) {
    if (hit && (other.distance > hit->distance || (other.distance == hit->distance && other_id > id))) return;
    hit = other;
    id = other_id;
  }
};

Axis axis_of(const Capsule& capsule) {
  return {capsule.feet + Vec3{0, 0, capsule.radius}, 2 * (capsule.half_height - capsule.radius)};
}

Bounds swept_bounds(const Capsule& capsule, Vec3 displacement) {
  const Bounds start = bounds_of(capsule);
  return {start.low + lowest_of(displacement, {}), start.high + highest_of(displacement, {})};
}

template <class Shape>
std::optional<SurfaceHit> sphere_hit(const Shape& shape, Vec3 from, double radius, Vec3 direction,
                                     double reach) {
  const Vec3 offset = nearest(shape, Axis{from}).offset;
  if (length_squared(offset) < radius * radius) return SurfaceHit{0, unit_or(offset, -direction)};
  // The nearest point's tangent plane shields the shape; this spares most misses a second search.
  if (dot(offset, direction) >= 0) return std::nullopt;
  const auto hit = convex_sweep(shape, Axis{from}, radius, direction, reach);
  if (!hit) return std::nullopt;
  return SurfaceHit{hit->distance, hit->normal};
}

class NativeCollision final : public Collision {
 public:
  explicit NativeCollision(const Primitives& primitives) : primitives_(primitives) {}

  std::optional<SurfaceHit> trace(Vec3 from, Vec3 to) override {
    constexpr PrimitiveId none = WideTree::leaf;
    const Vec3 delta = to - from;
    double share = 1;
    PrimitiveId first = none;
    primitives_.tree.visit_segment(from, delta, 0, share, [&](PrimitiveId id) {
      const double fraction = fraction_to(id, from, delta);
      if (fraction < share || (fraction == share && id < first)) {
        share = fraction;
        first = id;
      }
      return true;
    });
    if (first == none) return std::nullopt;
    const Vec3 normal =
        with_shape(primitives_, first, [&](const auto& shape) { return ray_normal(shape, from, delta); });
    // Adding zero turns -0, which would be printed, into 0.
    return SurfaceHit{share * length(delta), normal + Vec3{}};
  }

  bool blocked(Vec3 from, Vec3 to) override {
    const Vec3 delta = to - from;
    bool found = false;
    primitives_.tree.visit_segment(from, delta, 0, 1, [&](PrimitiveId id) {
      found = fraction_to(id, from, delta) <= 1;
      return !found;
    });
    return found;
  }

  std::optional<SurfaceHit> sweep_sphere(Vec3 from, Vec3 to, double radius) override {
    if (radius < smallest_sphere) return trace(from, to);
    const Vec3 delta = to - from;
    First<SurfaceHit> first;
    double share = 1;
    primitives_.tree.visit_segment(from, delta, radius, share, [&](PrimitiveId id) {
      const double reach = length(delta);
      const Vec3 direction = reach > 0 ? delta / reach : Vec3{0, 0, -1};
      const auto hit = with_shape(primitives_, id, [&](const auto& shape) {
        return sphere_hit(shape, from, radius, direction, reach);
      });
      if (hit) {
        first.offer(*hit, id);
        if (reach > 0) share = first.hit->distance / reach;
      }
      return true;
    });
    return first.hit;
  }

  std::optional<CapsuleHit> sweep_capsule(std::size_t slot, const Capsule& capsule,
                                          Vec3 displacement) override {
    First<CapsuleHit> first;
    visit_near(slot, padded(swept_bounds(capsule, displacement), -graze), [&](PrimitiveId id) {
      const double reach = length(displacement);
      if (reach == 0) return false;
      const Vec3 direction = displacement / reach;
      // A thinner capsule decides whether the surface stops it; the real one touches a little earlier.
      auto hit = with_shape(primitives_, id, [&](const auto& shape) {
        return convex_sweep(shape, axis_of(capsule), capsule.radius - graze, direction, reach);
      });
      if (hit) {
        hit->distance += graze / dot(hit->normal, direction);
        first.offer(*hit, id);
      }
      return true;
    });
    if (first.hit) first.hit->distance = std::max(first.hit->distance, 0.0);
    return first.hit;
  }

  bool cuts(const Capsule& capsule) override {
    // `open_floor` can lower by one graze a capsule that was grazing already.
    const double core = capsule.radius - 3 * graze;
    bool found = false;
    visit_overlapping(primitives_, bounds_of(capsule), [&](PrimitiveId id) {
      const Nearest near =
          with_shape(primitives_, id, [&](const auto& shape) { return nearest(shape, axis_of(capsule)); });
      found = length_squared(near.offset) < core * core;
      return !found;
    });
    return found;
  }

  std::optional<double> open_floor(std::size_t slot, const Capsule& capsule, Vec2 to) override {
    Bounds region = swept_bounds(capsule, with_z(to - xy(capsule.feet), 0));
    region.low.z -= graze;
    double highest = -unlimited;
    visit_near(slot, region, [&](PrimitiveId id) {
      const Bounds& bounds = primitives_.bounds[id];
      if (bounds.high.z > capsule.feet.z + graze) {
        highest = -unlimited;
        return false;
      }
      // The top of a steep face is no floor.
      if (id >= primitives_.boxes.size() && bounds.low.z < region.low.z) return true;
      const auto height =
          with_shape(primitives_, id, [&](const auto& shape) { return floor_height(shape, to); });
      if (height) highest = std::max(highest, *height);
      return true;
    });
    if (highest == -unlimited) return std::nullopt;
    return highest;
  }

  void reserve_movers(std::size_t count) override {
    if (count > neighbourhoods_.size()) neighbourhoods_.resize(count);
  }

 private:
  double fraction_to(PrimitiveId id, Vec3 from, Vec3 delta) const {
    return with_shape(primitives_, id, [&](const auto& shape) { return ray_fraction(shape, from, delta); });
  }

  template <class Visit>
  void visit_near(std::size_t slot, const Bounds& region, Visit visit) {
    if (slot < neighbourhoods_.size()) return neighbourhoods_[slot].visit(primitives_, region, visit);
    visit_overlapping(primitives_, region, visit);
  }

  const Primitives& primitives_;
  std::vector<Neighbourhood> neighbourhoods_;  ///< by slot
};

}  // namespace

std::unique_ptr<Collision> make_native_collision(const Level& level) {
  return std::make_unique<NativeCollision>(level.primitives());
}

}  // namespace infinity
