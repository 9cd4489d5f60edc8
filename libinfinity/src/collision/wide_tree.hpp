#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "collision/lanes.hpp"
#include "core/bounds.hpp"

namespace infinity {

/// The index of a box or a face in a level: all boxes come first.
using PrimitiveId = std::uint32_t;

/// A bounding-volume tree, built by Bullet's btDbvt and flattened to nodes of four children. A visit reaches
/// every primitive that may matter and some that do not, in an order that callers must not depend on.
class WideTree {
 public:
  struct alignas(64) Node {
    std::array<Lanes, 6> planes;  ///< low X, Y, Z, then high X, Y, Z, of each child; inside out if unused
    std::array<std::uint32_t, 4> children;  ///< a node's index, or `leaf` plus a PrimitiveId
  };
  static constexpr std::uint32_t leaf = 1U << 31;

  explicit WideTree(std::span<const Bounds> primitives);

  /// Calls `visit(id)` for the primitives near a region, until it returns false.
  template <class Visit>
  void visit_region(const Bounds& region, Visit visit) const {
    const std::array<Lanes, 6> planes{narrowed(region.low.x),  narrowed(region.low.y),
                                      narrowed(region.low.z),  narrowed(region.high.x),
                                      narrowed(region.high.y), narrowed(region.high.z)};
    const auto select = [&](const Node& node) {
      const auto along = [&](int axis) {
        return lanes_at_most(node.planes[axis], planes[axis + 3]) &
               lanes_at_most(planes[axis], node.planes[axis + 3]);
      };
      return Selection{along(0) & along(1) & along(2), Lanes{}};
    };
    descend(0, select, visit);
  }

  /// Calls `visit(id)` for the primitives within `radius` of a segment, until it returns false. It may lower
  /// `share` as it goes, to skip what lies beyond that share of the segment.
  template <class Visit>
  void visit_segment(Vec3 from, Vec3 delta, double radius, const double& share, Visit visit) const {
    if (!(length_squared(from) + length_squared(delta) + radius * radius < float_range * float_range)) {
      return visit_region(padded(bounds_of(from, from + delta), radius), visit);
    }
    const std::array<Slab, 3> slabs{Slab(0, from.x, delta.x, radius), Slab(1, from.y, delta.y, radius),
                                    Slab(2, from.z, delta.z, radius)};
    const auto select = [&](const Node& node) {
      const Lanes enter = higher_lanes(higher_lanes(slabs[0].enter(node), slabs[1].enter(node)),
                                       higher_lanes(slabs[2].enter(node), Lanes{}));
      const Lanes leave =
          lower_lanes(lower_lanes(slabs[0].leave(node), slabs[1].leave(node)),
                      lower_lanes(slabs[2].leave(node), all_lanes(static_cast<float>(share))));
      return Selection{lanes_at_most(enter, leave), enter};
    };
    descend(0, select, visit);
  }

  /// Leaves are padded by this many cm, which covers the rounding of floats within `float_range`.
  static constexpr double padding = 0.5;
  static constexpr double float_range = 1e6;

  /// Beyond any level, and small enough that products of floats cannot overflow.
  static constexpr double far_away = 1e9;

 private:
  /// The children of a node that a query reaches.
  struct Selection {
    unsigned lanes;
    Lanes enter;  ///< how soon; the soonest is searched first, because its hit may rule out the others
  };

  /// A segment along one axis of the world.
  class Slab {
   public:
    Slab(int axis, double from, double delta, double radius)
        : near_(std::signbit(delta) ? axis + 3 : axis),
          far_(2 * axis + 3 - near_),
          near_from_(all_lanes(static_cast<float>(from + std::copysign(radius, delta)))),
          far_from_(all_lanes(static_cast<float>(from - std::copysign(radius, delta)))),
          inverse_(all_lanes(1 / static_cast<float>(delta + std::copysign(never_zero, delta)))) {}

    Lanes enter(const Node& node) const { return (node.planes[near_] - near_from_) * inverse_; }
    Lanes leave(const Node& node) const { return (node.planes[far_] - far_from_) * inverse_; }

   private:
    static constexpr double never_zero = 1e-20;
    int near_;
    int far_;
    Lanes near_from_;
    Lanes far_from_;
    Lanes inverse_;
  };

  /// Stays short of an unused child's planes, so that not even an endless region selects one.
  static Lanes narrowed(double value) {
    return all_lanes(static_cast<float>(std::clamp(value, -far_away / 2, far_away / 2)));
  }

  /// False if `visit` ended the search.
  template <class Select, class Visit>
  bool descend(std::uint32_t index, const Select& select, Visit& visit) const {
    std::array<std::uint32_t, 64> pending;
    std::size_t count = 0;
    while (true) {
      const Node& node = nodes_[index];
      const Selection selection = select(node);
      float soonest = std::numeric_limits<float>::max();
      for (unsigned lanes = selection.lanes; lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const std::uint32_t child = node.children[lane];
        if (child >= leaf) {
          if (!visit(child - leaf)) return false;
        } else if (count < pending.size()) {
          pending[count++] = child;
          if (selection.enter[lane] > soonest) std::swap(pending[count - 1], pending[count - 2]);
          soonest = std::min(soonest, selection.enter[lane]);
        } else if (!descend(child, select, visit)) {
          return false;
        }
      }
      if (count == 0) return true;
      index = pending[--count];
    }
  }

  std::vector<Node> nodes_;  ///< the root is first, even in an empty level
};

}  // namespace infinity
