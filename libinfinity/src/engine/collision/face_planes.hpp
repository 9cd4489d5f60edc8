#pragma once

// Tests in floats that rule out most faces before an exact one. They never rule out a face that it would
// find.

#include <array>

#include "engine/collision/nearest.hpp"
#include "engine/core/lanes.hpp"

namespace infinity {

/// A face's own plane in lane 0, and in the others those that stand on its edges and face outward.
struct alignas(cache_line) FacePlanes {
  Lanes x;
  Lanes y;
  Lanes z;
  Lanes offset;
};

FacePlanes planes_of(const Face& face);

/// An axis on a straight way.
class WayLanes {
 public:
  WayLanes(const Axis& axis, Vec3 way)
      : from_{all_lanes(axis.bottom.x), all_lanes(axis.bottom.y), all_lanes(axis.bottom.z)},
        way_{all_lanes(way.x), all_lanes(way.y), all_lanes(way.z)},
        length_(all_lanes(axis.length)),
        rounding_(1e-6 * (size_of(axis.bottom) + size_of(way) + axis.length) + 1e-3) {}

  /// Whether it surely stays further than `apart` from a face, over the first `share` of its way.
  bool stays_off(const FacePlanes& planes, double share, double apart) const {
    const Lanes start = along(planes, from_) + planes.offset;
    const Lanes travel = along(planes, way_) * all_lanes(share);
    const Lanes rise = planes.z * length_;
    const Lanes least = start + lower_lanes(travel, Lanes{}) + lower_lanes(rise, Lanes{});
    const Lanes most = start + higher_lanes(travel, Lanes{}) + higher_lanes(rise, Lanes{});
    // An edge's plane is at a right angle to the face's, so their distances add as squares.
    const Lanes outside = higher_lanes(beyond(least, most), Lanes{});
    const Lanes squares = outside * outside;
    const Lanes reach = all_lanes(apart * (1 + 1e-6) + rounding_);
    return (bits_of(reach * reach <= squares + all_lanes(squares[0])) & 0b1110U) != 0;
  }

  /// Whether the lower end surely misses a face, over the first `share` of its way.
  bool misses(const FacePlanes& planes, double share) const {
    const Lanes start = along(planes, from_) + planes.offset;
    const Lanes travel = along(planes, way_);
    const Lanes rounding = all_lanes(rounding_);
    const Lanes inverse = all_lanes(1 / travel[0]);
    // Where it enters and leaves the slab that rounding makes of the face's plane.
    const auto at_height = [&](Lanes height) {
      const Lanes when = (height - all_lanes(start[0])) * inverse;
      return start + travel * lower_lanes(higher_lanes(when, Lanes{}), all_lanes(share));
    };
    const Lanes a = at_height(rounding);
    const Lanes b = at_height(Lanes{} - rounding);
    return bits_of(rounding + rounding <= beyond(lower_lanes(a, b), higher_lanes(a, b))) != 0;
  }

 private:
  static double size_of(Vec3 v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); }

  /// How far a range of heights stays off each plane. The face's own has two sides.
  static Lanes beyond(Lanes least, Lanes most) { return higher_lanes(least, most * Lanes{-1, 0, 0, 0}); }

  static Lanes along(const FacePlanes& planes, const std::array<Lanes, 3>& v) {
    return planes.x * v[0] + planes.y * v[1] + planes.z * v[2];
  }

  std::array<Lanes, 3> from_;
  std::array<Lanes, 3> way_;
  Lanes length_;
  double rounding_;  ///< cm: some 16 units in the last place of the largest float
};

}  // namespace infinity
