#pragma once

// The native back end's exact tests. Each query searches an index, the level's grid or its tree, and says
// whether that could serve it. Every answer is the lowest (distance, id) of tests that each see one primitive
// alone, so it is the same whichever index offers them, in any order and any number of times.

#include "engine/collision/convex_sweep.hpp"
#include "engine/collision/primitives.hpp"
#include "engine/core/prefetch.hpp"

namespace infinity::query {

/// How deep a capsule may graze a surface, in cm. It absorbs rounding, and the unevenness of meshes that were
/// saved as floats, so that seams stop nobody.
inline constexpr double graze = 0.005;

inline constexpr PrimitiveId no_primitive = ~PrimitiveId{0};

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

constexpr Axis axis_of(const Capsule& capsule) {
  return {capsule.feet + Vec3{0, 0, capsule.radius}, 2 * (capsule.half_height - capsule.radius)};
}

constexpr Bounds swept_bounds(const Capsule& capsule, Vec3 displacement) {
  const Bounds start = bounds_of(capsule);
  return {start.low + lowest_of(displacement, {}), start.high + highest_of(displacement, {})};
}

inline double fraction_to(const Primitives& level, PrimitiveId id, Vec3 from, Vec3 delta) {
  if (id < level.uprights.size() && level.uprights[id].heading != Vec2{})
    return ray_fraction(level.uprights[id], from, delta);
  return with_shape(level, id, [&](const auto& shape) { return ray_fraction(shape, from, delta); });
}

/// Visits exactly the primitives whose bounds overlap a region.
template <class Index, class Visit>
bool visit_overlapping(const Primitives& level, const Index& index, const Bounds& region, Visit visit) {
  return index.visit_region(region, [&](PrimitiveId id) {
    if (id < level.boxes.size()) prefetch_all(std::span(level.boxes).subspan(id, 1));
    return !overlaps(level.bounds[id], region) || visit(id);
  });
}

struct Trace {
  const Primitives& level;
  Vec3 from;
  Vec3 delta;
  double share = 1;
  PrimitiveId first = no_primitive;

  template <class Index>
  bool search(const Index& index) {
    const WayLanes lanes({from}, delta);
    return index.visit_segment(from, delta, 0, share, [&](PrimitiveId id) {
      if (const FacePlanes* planes = planes_of(level, index, id);
          planes != nullptr && lanes.misses(*planes, share))
        return true;
      const double fraction = fraction_to(level, id, from, delta);
      if (fraction == share) [[unlikely]]
        first = std::min(first, id);
      first = fraction < share ? id : first;
      share = std::min(share, fraction);
      return true;
    });
  }

  std::optional<SurfaceHit> answer() const {
    if (first == no_primitive) return std::nullopt;
    const Vec3 normal =
        with_shape(level, first, [&](const auto& shape) { return ray_normal(shape, from, delta); });
    // Adding zero turns -0, which would be printed, into 0.
    return SurfaceHit{share * length(delta), normal + Vec3{}};
  }
};

/// Any primitive in the way of a trace.
struct Blocker {
  const Primitives& level;
  Vec3 from;
  Vec3 delta;
  PrimitiveId found = no_primitive;

  template <class Index>
  bool search(const Index& index) {
    return index.visit_segment(from, delta, 0, 1, [&](PrimitiveId id) {
      if (fraction_to(level, id, from, delta) <= 1) found = id;
      return found == no_primitive;
    });
  }

  PrimitiveId answer() const { return found; }
};

struct SphereSweep {
  const Primitives& level;
  Vec3 from;
  Vec3 delta;
  double radius;
  First<SurfaceHit> first;

  template <class Shape>
  std::optional<SurfaceHit> hit_on(const Shape& shape) const {
    if (passes_by(shape, Axis{from}, radius, delta)) return std::nullopt;
    const Vec3 offset = nearest(shape, Axis{from}).offset;
    if (length_squared(offset) < radius * radius)
      return SurfaceHit{0, unit_or(offset, unit_or(-delta, Vec3{0, 0, 1}))};
    if (dot(offset, delta) >= 0) return std::nullopt;
    const double reach = length(delta);
    const auto hit = convex_sweep(shape, {Axis{from}, radius, 0, delta / reach, reach}, first.limit());
    if (!hit) return std::nullopt;
    return SurfaceHit{std::max(hit->distance, 0.0), hit->normal};
  }

  template <class Index>
  bool search(const Index& index) {
    const WayLanes lanes({from}, delta);
    double share = 1;
    return index.visit_segment(from, delta, radius, share, [&](PrimitiveId id) {
      const FacePlanes* planes = planes_of(level, index, id);
      if (planes != nullptr && lanes.stays_off(*planes, share, radius + graze)) return true;
      if (const auto hit = with_shape(level, id, [&](const auto& shape) { return hit_on(shape); })) {
        first.offer(*hit, id);
        share = first.limit() > 0 ? first.limit() / length(delta) : 0;
      }
      return true;
    });
  }

  std::optional<SurfaceHit> answer() const { return first.hit; }
};

struct CapsuleSweep {
  const Primitives& level;
  const Capsule& capsule;
  const Vec3& displacement;  ///< not zero
  First<CapsuleHit> first;

  template <class Index>
  bool search(const Index& index) {
    const Bounds region = padded(swept_bounds(capsule, displacement), -graze);
    const WayLanes lanes(axis_of(capsule), displacement);
    double share = 1;
    return index.visit_region(region, [&](PrimitiveId id) {
      // A hit is reported at most a tenth of a graze before the contact.
      const FacePlanes* planes = planes_of(level, index, id);
      if (planes != nullptr && lanes.stays_off(*planes, share, capsule.radius + graze)) return true;
      if (!overlaps(level.bounds[id], region)) return true;
      with_shape(level, id, [&](const auto& shape) {
        if (passes_by(shape, axis_of(capsule), capsule.radius - graze, displacement)) return;
        const double reach = length(displacement);
        const Passage passage{axis_of(capsule), capsule.radius, graze, displacement / reach, reach};
        if (const auto hit = convex_sweep(shape, passage, first.limit())) {
          first.offer(*hit, id);
          share = std::max(first.limit(), 0.0) / reach;
        }
      });
      return true;
    });
  }

  std::optional<CapsuleHit> answer() const {
    if (!first.hit) return std::nullopt;
    return CapsuleHit{std::max(first.hit->distance, 0.0), first.hit->normal, first.hit->point};
  }
};

struct Cut {
  const Primitives& level;
  const Capsule& capsule;
  bool found = false;

  template <class Index>
  bool search(const Index& index) {
    // `cross_open_floor` can lower by one graze a capsule that was grazing already.
    const double core = capsule.radius - 3 * graze;
    return visit_overlapping(level, index, bounds_of(capsule), [&](PrimitiveId id) {
      const Nearest closest =
          with_shape(level, id, [&](const auto& shape) { return nearest(shape, axis_of(capsule)); });
      found = length_squared(closest.offset) < core * core;
      return !found;
    });
  }

  bool answer() const { return found; }
};

struct OpenFloor {
  const Primitives& level;
  const Capsule& capsule;
  Vec2 to;
  double highest = -unlimited;

  template <class Index>
  bool search(const Index& index) {
    const Vec3 way = with_z(to - xy(capsule.feet), 0);
    Bounds region = swept_bounds(capsule, way);
    region.low.z -= graze;
    return visit_overlapping(level, index, region, [&](PrimitiveId id) {
      const Bounds& bounds = level.bounds[id];
      if (bounds.high.z > capsule.feet.z + graze) {
        const auto is_clear = [&](const auto& shape) {
          return passes_by(shape, axis_of(capsule), capsule.radius, way);
        };
        if (with_shape(level, id, is_clear)) return true;
        highest = -unlimited;
        return false;
      }
      // The top of a steep face is no floor.
      if (id >= level.boxes.size() && bounds.low.z < region.low.z) return true;
      const auto height = with_shape(level, id, [&](const auto& shape) { return floor_height(shape, to); });
      if (height) highest = std::max(highest, *height);
      return true;
    });
  }

  std::optional<double> answer() const {
    return highest == -unlimited ? std::nullopt : std::optional(highest);
  }
};

/// The height at which a capsule rests on the inside of one walkable face, a short step away.
struct Support {
  const Primitives& level;
  const Capsule& capsule;
  Vec2 to;
  double walkable_normal_z;
  double highest = -unlimited;

  /// How far the feet may rise or sink.
  static double step_to(const Capsule& capsule, Vec2 to) {
    return std::abs(to.x - capsule.feet.x) + std::abs(to.y - capsule.feet.y) + graze;
  }

  /// It holds the contact, and the capsule's way there.
  static Bounds surroundings(const Capsule& capsule, Vec2 to) {
    const Bounds way = swept_bounds(capsule, with_z(to - xy(capsule.feet), 0));
    const Vec3 step{0, 0, step_to(capsule, to)};
    return {way.low - step, way.high + step};
  }

  template <class Index>
  bool search(const Index& index) {
    // No steeper than 45 degrees, which bounds how far the contact is from the feet.
    const double lowest_normal_z = std::max(walkable_normal_z, 0.7);
    const double step = step_to(capsule, to);
    const Vec3 aside{0.75 * capsule.radius, 0.75 * capsule.radius, step};
    const Vec3 feet = with_z(to, capsule.feet.z);
    const Bounds region{feet - aside, feet + aside + Vec3{0, 0, capsule.radius / 3}};
    return index.visit_region(region, [&](PrimitiveId id) {
      if (id < level.boxes.size()) return true;
      const Face& face = level.faces[id - level.boxes.size()];
      if (std::abs(face.normal.z) < lowest_normal_z) return true;
      const Vec3 to_center = face.normal * std::copysign(capsule.radius, face.normal.z);
      if (const auto contact = floor_height(face, to - xy(to_center))) {
        const double height = *contact + (to_center.z - capsule.radius);
        if (std::abs(height - capsule.feet.z) <= step) highest = std::max(highest, height);
      }
      return true;
    });
  }

  std::optional<double> answer() const {
    return highest == -unlimited ? std::nullopt : std::optional(highest);
  }
};

}  // namespace infinity::query
