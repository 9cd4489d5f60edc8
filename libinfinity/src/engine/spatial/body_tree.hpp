#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/collision/wide_tree.hpp"
#include "engine/spatial/body_entry.hpp"

namespace infinity {

/// A tree of bounds over the living, for searches that reach far. It is brought up to date only when one is
/// made. Each search visits once every living body that it is for, and some others.
class BodyTree {
 public:
  /// Up to this many bodies, looking at each is cheaper than keeping bounds.
  static constexpr std::size_t largest_flat_tree = 32;

  /// Starts afresh for this many entries. Only this allocates.
  void reset(std::size_t count);

  /// Some entry has changed.
  void outdate() { searches_since_change_ = 0; }

  /// For those whose bounds are within the root of `limit` of a place, roughly the nearest first. `visit` may
  /// lower the limit.
  template <class Visit>
  void visit_nearest(std::span<const BodyEntry> entries, Vec3 place, const double& limit, Sought sought,
                     Visit visit) {
    search(entries, visit, [&](auto visit_rank) {
      const std::array<Lanes, 3> from{all_lanes(place.x), all_lanes(place.y), all_lanes(place.z)};
      // It covers the rounding of floats, and stays short of an unused child's planes.
      const auto padded_limit = [&] { return std::min(limit * 1.0001, far_away * far_away / 2); };
      double reach = padded_limit();
      const auto select = [&](std::size_t node, int half) {
        const Lanes squares = distances_squared(tree_.nodes[node].halves[half], from);
        return CrossedLanes{bits_of((squares <= all_lanes(reach)) & teams_[node][half].may_hold(sought)),
                            squares};
      };
      auto visit_and_narrow = [&](std::uint32_t rank) {
        visit_rank(rank);
        reach = padded_limit();
        return true;
      };
      tree_.descend(select, reach, visit_and_narrow);
    });
  }

  template <class Visit>
  void visit_region(std::span<const BodyEntry> entries, const Bounds& region, Visit visit) {
    search(entries, visit, [&](auto visit_rank) { tree_.visit_region(region, visit_rank); });
  }

  /// For those whose bounds are within `radius` of a segment.
  template <class Visit>
  void visit_segment(std::span<const BodyEntry> entries, Vec3 from, Vec3 to, double radius, Visit visit) {
    search(entries, visit,
           [&](auto visit_rank) { tree_.visit_segment(from, to - from, radius, 1, visit_rank); });
  }

  std::size_t bytes() const {
    return ranks_.capacity() * sizeof(std::int32_t) + tree_.nodes.capacity() * sizeof(WideTree::Node) +
           teams_.capacity() * sizeof(teams_[0]);
  }

 private:
  /// The lowest and the highest team among the living of four children.
  struct FourTeams {
    Lanes low = all_lanes(far_away);
    Lanes high = all_lanes(-far_away);

    LaneFlags may_hold(Sought sought) const {
      const auto team = static_cast<float>(sought.team);
      return sought.allies ? (low <= all_lanes(team)) & (all_lanes(team) <= high)
                           : (low <= all_lanes(team - 1)) | (all_lanes(team + 1) <= high);
    }
  };

  static Lanes distances_squared(const FourBounds& four, const std::array<Lanes, 3>& from) {
    const auto square = [&](std::size_t axis) {
      const Lanes gap = higher_lanes(
          higher_lanes(four.planes[axis] - from[axis], from[axis] - four.planes[axis + 3]), Lanes{});
      return gap * gap;
    };
    return square(0) + square(1) + square(2);
  }

  template <class Visit, class Descend>
  void search(std::span<const BodyEntry> entries, Visit& visit, const Descend& descend) {
    // One search alone, such as that of somebody who respawns, costs less than refitting.
    if (entries.size() <= largest_flat_tree || ++searches_since_change_ == 1) {
      for (const BodyEntry& entry : entries) {
        if (entry.alive) visit(entry);
      }
      return;
    }
    if (searches_since_change_ == 2) refresh(entries);
    ++searches_;
    descend([&](std::uint32_t rank) {
      visit(entries[rank]);
      return true;
    });
  }

  void refresh(std::span<const BodyEntry> entries);
  std::uint32_t add_node(std::span<const BodyEntry> entries, std::span<std::int32_t> ranks);
  void add_children(std::span<const BodyEntry> entries, std::span<std::int32_t> ranks, std::uint32_t node,
                    std::size_t first_lane, std::size_t lanes);
  void refit(std::span<const BodyEntry> entries);

  std::vector<std::int32_t> ranks_;
  WideTree tree_;                                ///< its leaves are ranks
  std::vector<std::array<FourTeams, 2>> teams_;  ///< by node
  std::size_t searches_ = 0;                     ///< since it was built
  std::size_t searches_since_change_ = 0;
};

}  // namespace infinity
