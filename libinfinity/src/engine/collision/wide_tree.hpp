#pragma once

#include <bit>
#include <span>
#include <vector>

#include "engine/collision/bounds_lanes.hpp"

namespace infinity {

/// A bounding-volume tree, built by Bullet's btDbvt and flattened to nodes of four children. A visit reaches
/// every primitive that may matter and some that do not, in an order that callers must not depend on. It
/// returns true, because unlike the grid it serves any query.
class WideTree {
 public:
  struct alignas(64) Node {
    FourBounds bounds;
    std::array<std::uint32_t, 4> children{};  ///< a node's index, or `leaf` plus a PrimitiveId
  };
  static constexpr std::uint32_t leaf = 1U << 31;

  /// The most levels of nodes. It bounds what a search has pending.
  static constexpr std::size_t deepest = 64;

  explicit WideTree(std::span<const Bounds> primitives);

  /// Calls `visit(id)` for the primitives near a region, until it returns false.
  template <class Visit>
  bool visit_region(const Bounds& region, Visit visit) const {
    // It stays short of an unused child's planes, so that not even an endless region selects one.
    constexpr Vec3 corner{far_away / 2, far_away / 2, far_away / 2};
    const RegionLanes lanes({highest_of(region.low, -corner), lowest_of(region.high, corner)});
    descend([&](const Node& node) { return CrossedLanes{lanes.overlapping(node.bounds), Lanes{}}; }, visit);
    return true;
  }

  /// Calls `visit(id)` for the primitives within `radius` of a segment, until it returns false. It may lower
  /// `share` as it goes, to skip what lies beyond that share of the segment.
  template <class Visit>
  bool visit_segment(Vec3 from, Vec3 delta, double radius, const double& share, Visit visit) const {
    if (!SegmentLanes::is_in_range(from, delta, radius))
      return visit_region(padded(bounds_of(from, from + delta), radius), visit);
    const SegmentLanes lanes(from, delta, radius);
    descend([&](const Node& node) { return lanes.crossing(node.bounds, share); }, visit);
    return true;
  }

 private:
  /// The child that is entered soonest is searched first, because its hit may rule out the others.
  template <class Select, class Visit>
  void descend(const Select& select, Visit& visit) const {
    std::array<std::uint32_t, 3 * deepest + 1> pending;
    std::size_t count = 0;
    for (std::uint32_t index = 0;; index = pending[--count]) {
      const Node& node = nodes_[index];
      const CrossedLanes selection = select(node);
      float soonest = std::numeric_limits<float>::max();
      for (unsigned lanes = selection.lanes; lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const std::uint32_t child = node.children[lane];
        if (child >= leaf) {
          if (!visit(child - leaf)) return;
        } else {
          pending[count++] = child;
          if (selection.enter[lane] > soonest) std::swap(pending[count - 1], pending[count - 2]);
          soonest = std::min(soonest, selection.enter[lane]);
        }
      }
      if (count == 0) return;
    }
  }

  std::vector<Node> nodes_;  ///< the root is first, even in an empty level
};

}  // namespace infinity
