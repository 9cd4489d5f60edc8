#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/spatial/body_entry.hpp"

namespace infinity {

/// A tree of bounds over the living, for searches that reach far. It is brought up to date only when one is
/// made.
class BodyTree {
 public:
  struct Node {
    Bounds bounds;           ///< of its living entries
    TeamIndex team = none;   ///< theirs, if they all share one
    std::int32_t begin = 0;  ///< its range of `ranks_`
    std::int32_t end = 0;
    std::int32_t right = 0;  ///< its second child, or 0 in a leaf; the first is the next node
  };

  /// Starts afresh for this many entries. Only this allocates.
  void reset(std::size_t count);

  /// Some entry has changed.
  void outdate() { fitted_ = false; }

  /// Visits the living entries of every leaf that `enter(node)` accepts with all its ancestors. Of two
  /// children, the one nearer to `origin` comes first.
  template <class Enter, class Visit>
  void search(std::span<const BodyEntry> entries, Vec3 origin, Enter enter, Visit visit) {
    if (entries.size() <= largest_flat_tree) {
      for (const BodyEntry& entry : entries) {
        if (entry.alive) visit(entry);
      }
      return;
    }
    refresh(entries);
    std::array<std::int32_t, deepest> pending;
    std::size_t count = 0;
    pending[count++] = 0;
    while (count > 0) {
      const std::int32_t index = pending[--count];
      const Node& node = nodes_[index];
      if (node.bounds.low.x > node.bounds.high.x || !enter(node)) continue;
      if (node.right == 0) {
        ++leaves_read_;
        visit_leaf(entries, node, visit);
        continue;
      }
      const bool left_first = distance_squared(nodes_[index + 1].bounds, origin) <=
                              distance_squared(nodes_[node.right].bounds, origin);
      pending[count++] = left_first ? node.right : index + 1;
      pending[count++] = left_first ? index + 1 : node.right;
    }
  }

  std::size_t bytes() const {
    return ranks_.capacity() * sizeof(std::int32_t) + nodes_.capacity() * sizeof(Node);
  }

 private:
  /// Up to this many bodies, looking at each is cheaper than keeping bounds.
  static constexpr std::size_t largest_flat_tree = 32;
  static constexpr std::size_t deepest = 32;  ///< each level halves the entries

  template <class Visit>
  void visit_leaf(std::span<const BodyEntry> entries, const Node& leaf, const Visit& visit) const {
    for (std::int32_t i = leaf.begin; i < leaf.end; ++i) {
      if (entries[ranks_[i]].alive) visit(entries[ranks_[i]]);
    }
  }

  void refresh(std::span<const BodyEntry> entries);
  void split(std::span<const BodyEntry> entries, std::int32_t begin, std::int32_t end);
  void refit(std::span<const BodyEntry> entries);

  std::vector<std::int32_t> ranks_;
  std::vector<Node> nodes_;
  std::size_t leaves_read_ = 0;  ///< since the last split
  bool fitted_ = false;
  bool moved_since_split_ = false;
};

}  // namespace infinity
