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

  double limit() const { return hit ? hit->distance : unlimited; }

  void offer(const Hit& other, PrimitiveId other_id) {
    if (hit && (other.distance > hit->distance || (other.distance == hit->distance && other_id > id))) return;
    hit = other;
    id = other_id;
  }
};

Axis axis_of(const Capsule& capsule) {
  return {capsule.feet + Vec3{0, 0, capsule.radius}, 2 * (capsule.half_height - capsule.radius)};
}

constexpr Bounds swept_bounds(const Capsule& capsule, Vec3 displacement) {
  const Bounds start = bounds_of(capsule);
  return {start.low + lowest_of(displacement, {}), start.high + highest_of(displacement, {})};
}

template <class Shape>
std::optional<SurfaceHit> sphere_hit(const Shape& shape, Vec3 from, Vec3 delta, double radius, double limit) {
  if (passes_by(shape, Axis{from}, radius, delta)) return std::nullopt;
  const Vec3 offset = nearest(shape, Axis{from}).offset;
  if (length_squared(offset) < radius * radius)
    return SurfaceHit{0, unit_or(offset, unit_or(-delta, Vec3{0, 0, 1}))};
  if (dot(offset, delta) >= 0) return std::nullopt;
  const double reach = length(delta);
  const auto hit = convex_sweep(shape, {Axis{from}, radius, 0, delta / reach, reach}, limit);
  if (!hit) return std::nullopt;
  return SurfaceHit{std::max(hit->distance, 0.0), hit->normal};
}

class NativeCollision final : public Collision {
 public:
  explicit NativeCollision(const Primitives& primitives) : primitives_(primitives) {}

  std::optional<SurfaceHit> trace(Vec3 from, Vec3 to) override {
    count_trace();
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
    count_trace();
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
    count_sweep();
    const Vec3 delta = to - from;
    First<SurfaceHit> first;
    double share = 1;
    primitives_.tree.visit_segment(from, delta, radius, share, [&](PrimitiveId id) {
      const auto hit = with_shape(primitives_, id, [&](const auto& shape) {
        return sphere_hit(shape, from, delta, radius, first.limit());
      });
      if (hit) {
        first.offer(*hit, id);
        share = first.limit() > 0 ? first.limit() / length(delta) : 0;
      }
      return true;
    });
    return first.hit;
  }

  std::optional<CapsuleHit> sweep_capsule(std::size_t slot, const Capsule& capsule,
                                          Vec3 displacement) override {
    count_sweep();
    const double reach = length(displacement);
    if (!(reach > 0)) return std::nullopt;
    const Passage passage{axis_of(capsule), capsule.radius, graze, displacement / reach, reach};
    First<CapsuleHit> first;
    visit_near(slot, padded(swept_bounds(capsule, displacement), -graze), [&](PrimitiveId id) {
      with_shape(primitives_, id, [&](const auto& shape) {
        if (passes_by(shape, passage.axis, capsule.radius - graze, displacement)) return;
        if (const auto hit = convex_sweep(shape, passage, first.limit())) first.offer(*hit, id);
      });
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
    count_sweep();
    const Vec3 way = with_z(to - xy(capsule.feet), 0);
    Bounds region = swept_bounds(capsule, way);
    region.low.z -= graze;
    double highest = -unlimited;
    visit_near(slot, region, [&](PrimitiveId id) {
      const Bounds& bounds = primitives_.bounds[id];
      if (bounds.high.z > capsule.feet.z + graze) {
        const auto is_clear = [&](const auto& shape) {
          return passes_by(shape, axis_of(capsule), capsule.radius, way);
        };
        if (with_shape(primitives_, id, is_clear)) return true;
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
