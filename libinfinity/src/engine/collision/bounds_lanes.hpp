#pragma once

// Regions and segments against the bounds of four things at once.

#include <array>
#include <cstdint>

#include "engine/core/bounds.hpp"
#include "engine/core/lanes.hpp"

namespace infinity {

/// The index of a box or a face in a level: all boxes come first.
using PrimitiveId = std::uint32_t;

/// Beyond any level, and small enough that products of floats cannot overflow.
inline constexpr double far_away = 1e9;

struct FourBounds {
  /// Low X, Y, Z, then high X, Y, Z. An unused lane is inside out.
  std::array<Lanes, 6> planes{all_lanes(far_away),  all_lanes(far_away),  all_lanes(far_away),
                              all_lanes(-far_away), all_lanes(-far_away), all_lanes(-far_away)};

  void set(std::size_t lane, const Bounds& bounds) {
    const std::array values{bounds.low.x,  bounds.low.y,  bounds.low.z,
                            bounds.high.x, bounds.high.y, bounds.high.z};
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
      planes[plane][lane] = static_cast<float>(values[plane]);
  }
};

/// The bounds of eight things, and a number for each.
struct EightBounds {
  std::array<FourBounds, 2> halves;
  std::array<std::uint32_t, 8> entries{};

  void set(std::size_t lane, const Bounds& bounds) { halves[lane / 4].set(lane % 4, bounds); }
};

class RegionLanes {
 public:
  explicit RegionLanes(const Bounds& region)
      : planes_{all_lanes(region.low.x),  all_lanes(region.low.y),  all_lanes(region.low.z),
                all_lanes(region.high.x), all_lanes(region.high.y), all_lanes(region.high.z)} {}

  /// A bit for each lane that it overlaps.
  unsigned overlapping(const FourBounds& four) const {
    const auto along = [&](int axis) {
      return (four.planes[axis] <= planes_[axis + 3]) & (planes_[axis] <= four.planes[axis + 3]);
    };
    return bits_of(along(0) & along(1) & along(2));
  }

 private:
  std::array<Lanes, 6> planes_;
};

/// The lanes that a segment crosses.
struct CrossedLanes {
  unsigned lanes;
  Lanes enter;  ///< after what share of it
};

class SegmentLanes {
 public:
  /// Floats can describe it well enough.
  static bool is_in_range(Vec3 from, Vec3 delta, double radius) {
    return length_squared(from) + length_squared(delta) + radius * radius < float_range * float_range;
  }

  SegmentLanes(Vec3 from, Vec3 delta)
      : slabs_{Slab(0, from.x, delta.x), Slab(1, from.y, delta.y), Slab(2, from.z, delta.z)} {}

  /// A sphere's way.
  SegmentLanes(Vec3 from, Vec3 delta, double radius) : SegmentLanes(from, delta) {
    for (Slab& slab : slabs_) slab.widen(radius);
  }

  /// Within the first `share` of the segment.
  CrossedLanes crossing(const FourBounds& four, double share) const {
    const Lanes enter = higher_lanes(higher_lanes(slabs_[0].enter(four), slabs_[1].enter(four)),
                                     higher_lanes(slabs_[2].enter(four), Lanes{}));
    const Lanes leave = lower_lanes(lower_lanes(slabs_[0].leave(four), slabs_[1].leave(four)),
                                    lower_lanes(slabs_[2].leave(four), all_lanes(share)));
    return {bits_of(enter <= leave), enter};
  }

  /// One over its length along an axis, with the sign even of a length of zero.
  float inverse(int axis) const { return slabs_[axis].inverse[0]; }

 private:
  /// The segment along one axis of the world.
  struct Slab {
    Slab(std::size_t axis, double from, double delta)
        : near_plane(axis + 3 * static_cast<std::size_t>(std::signbit(delta))),
          far_plane(2 * axis + 3 - near_plane),
          near_from(all_lanes(from)),
          far_from(near_from),
          inverse(all_lanes(1 / static_cast<float>(delta + std::copysign(never_zero, delta)))) {}

    void widen(double radius) {
      const Lanes ahead = all_lanes(near_plane < far_plane ? radius : -radius);
      near_from += ahead;
      far_from -= ahead;
    }

    Lanes enter(const FourBounds& four) const { return (four.planes[near_plane] - near_from) * inverse; }
    Lanes leave(const FourBounds& four) const { return (four.planes[far_plane] - far_from) * inverse; }

    static constexpr double never_zero = 1e-20;
    std::size_t near_plane;
    std::size_t far_plane;
    Lanes near_from;
    Lanes far_from;
    Lanes inverse;
  };

  std::array<Slab, 3> slabs_;
};

}  // namespace infinity
