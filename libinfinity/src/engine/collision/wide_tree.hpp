#pragma once

#include <bit>
#include <span>
#include <vector>

#include "engine/collision/bounds_lanes.hpp"

namespace infinity {

/// A bounding-volume tree whose nodes have eight children. A visit reaches every leaf that may matter and
/// some that do not, in an order that callers must not depend on. It returns true, because unlike the grid it
/// serves any query.
struct WideTree {
  /// Its entries are the indices of nodes, or the ids of leaves.
  struct alignas(cache_line) Node : EightBounds {
    unsigned leaves = 0;  ///< a bit for each entry that is a leaf
  };

  /// The most levels of nodes. It bounds what a search has pending.
  static constexpr std::size_t deepest = 96;

  std::vector<Node> nodes;  ///< the root is first, even in an empty level

  /// Calls `visit(id)` for the leaves near a region, until it returns false.
  template <class Visit>
  bool visit_region(const Bounds& region, Visit visit) const {
    // It stays short of an unused child's planes, so that not even an endless region selects one.
    constexpr Vec3 corner{far_away / 2, far_away / 2, far_away / 2};
    const RegionLanes lanes({highest_of(region.low, -corner), lowest_of(region.high, corner)});
    descend(
        [&](std::size_t node, int half) {
          return CrossedLanes{lanes.overlapping(nodes[node].halves[half]), Lanes{}};
        },
        1, visit);
    return true;
  }

  /// Calls `visit(id)` for the leaves within `radius` of a segment, until it returns false. It may lower
  /// `share` as it goes, to skip what lies beyond that share of the segment.
  template <class Visit>
  bool visit_segment(Vec3 from, Vec3 delta, double radius, const double& share, Visit visit) const {
    if (!SegmentLanes::is_in_range(from, delta, radius))
      return visit_region(padded(bounds_of(from, from + delta), radius), visit);
    const SegmentLanes lanes(from, delta, radius);
    descend([&](std::size_t node, int half) { return lanes.crossing(nodes[node].halves[half], share); },
            share, visit);
    return true;
  }

  /// `select(node, half)` gives the children to search, and how soon each is entered. The soonest is searched
  /// first, because what it holds may lower `limit` and so rule out the others.
  template <class Select, class Visit>
  void descend(const Select& select, const double& limit, Visit& visit) const {
    // The bits of a float that is not negative sort as it does, so each is one number: when, then which.
    std::array<std::uint64_t, 7 * deepest + 1> pending;
    std::size_t count = 0;
    for (std::uint64_t next = 0;;) {
      const std::size_t index = static_cast<std::uint32_t>(next);
      const Node& node = nodes[index];
      const CrossedLanes low = select(index, 0);
      const CrossedLanes high = select(index, 1);
      const unsigned lanes = low.lanes | high.lanes << 4;
      for (unsigned leaves = lanes & node.leaves; leaves != 0; leaves &= leaves - 1) {
        if (!visit(node.entries[std::countr_zero(leaves)])) return;
      }
      if (const unsigned inner = lanes & ~node.leaves; inner != 0) {
        const auto enter = std::bit_cast<std::array<std::uint32_t, 8>>(std::array{low.enter, high.enter});
        const auto first_of = [&](unsigned children) {
          const int lane = std::countr_zero(children);
          return std::uint64_t{enter[lane]} << 32 | node.entries[lane];
        };
        next = first_of(inner);
        for (unsigned rest = inner & (inner - 1); rest != 0; rest &= rest - 1) {
          const std::uint64_t other = first_of(rest);
          pending[count++] = std::max(next, other);
          next = std::min(next, other);
        }
        continue;
      }
      do {
        if (count == 0) return;
        next = pending[--count];
      } while (std::bit_cast<float>(static_cast<std::uint32_t>(next >> 32)) > static_cast<float>(limit));
    }
  }
};

/// A btDbvt of Bullet's, flattened. Its leaves are PrimitiveIds.
WideTree tree_of(std::span<const Bounds> primitives);

}  // namespace infinity
