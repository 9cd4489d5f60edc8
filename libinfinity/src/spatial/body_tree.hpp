#pragma once

#include <array>
#include <span>
#include <vector>

#include "collision/shapes.hpp"
#include "state/life_id.hpp"

namespace infinity {

struct Model;
struct State;

/// A tree of bounds over the living, so that no step looks at every pair. Its shape, and so the order in
/// which queries visit bodies, depends on when it was built: a caller's result must not depend on that order.
class BodyTree {
 public:
  struct Entry {
    Capsule capsule;
    Slot slot = none;
    TeamIndex team = 0;
    std::int32_t rank = 0;  ///< by name
    bool alive = false;
  };

  struct Node {
    Bounds bounds;           ///< of its living entries
    TeamIndex team = none;   ///< theirs, if they all share one
    std::int32_t begin = 0;  ///< its range of entries
    std::int32_t end = 0;
    std::int32_t right = 0;  ///< its second child, or 0 in a leaf; the first is the next node
  };

  /// Starts afresh for this roster. Only this allocates.
  void reset(const Model& model, const State& state);

  /// Catches up with moves, deaths and respawns. Queries answer for the last update.
  void update(const State& state);

  /// Visits the living entries of every leaf that `enter(node)` accepts with all its ancestors. Of two
  /// children, the one nearer to `origin` comes first.
  template <class Enter, class Visit>
  void search(Vec3 origin, Enter enter, Visit visit) const {
    if (nodes_.size() == 1) return visit_leaf(nodes_[0], visit);
    std::array<std::int32_t, deepest> pending;
    std::size_t count = 0;
    pending[count++] = 0;
    while (count > 0) {
      const std::int32_t index = pending[--count];
      const Node& node = nodes_[index];
      if (node.bounds.low.x > node.bounds.high.x || !enter(node)) continue;
      if (node.right == 0) {
        visit_leaf(node, visit);
        continue;
      }
      const bool left_first = distance_squared(nodes_[index + 1].bounds, origin) <=
                              distance_squared(nodes_[node.right].bounds, origin);
      pending[count++] = left_first ? node.right : index + 1;
      pending[count++] = left_first ? index + 1 : node.right;
    }
  }

  /// Visits every living body whose bounds overlap `bounds`.
  template <class Visit>
  void for_each_in(const Bounds& bounds, Visit visit) const {
    search(
        bounds.low, [&](const Node& node) { return overlaps(node.bounds, bounds); },
        [&](const Entry& entry) {
          if (overlaps(bounds_of(entry.capsule), bounds)) visit(entry);
        });
  }

  /// Visits once, in either order, every pair of living bodies whose circles overlap when seen from above.
  template <class Visit>
  void for_each_touching_pair(Visit visit) const {
    visit_pairs(0, 0, visit);
  }

  std::size_t bytes() const { return entries_.capacity() * sizeof(Entry) + nodes_.capacity() * sizeof(Node); }

  /// The squared distance from a point to the nearest point of some bounds.
  static double distance_squared(const Bounds& bounds, Vec3 point) {
    return length_squared(highest_of(highest_of(bounds.low - point, point - bounds.high), {}));
  }

 private:
  static constexpr std::size_t deepest = 32;  ///< each level halves the entries

  template <class Visit>
  void visit_leaf(const Node& leaf, Visit& visit) const {
    for (std::int32_t i = leaf.begin; i < leaf.end; ++i) {
      if (entries_[i].alive) visit(entries_[i]);
    }
  }

  template <class Visit>
  void visit_pairs(std::int32_t first, std::int32_t second, Visit& visit) const {
    const Node& a = nodes_[first];
    const Node& b = nodes_[second];
    if (first != second && !overlaps(a.bounds, b.bounds)) return;
    if (a.right == 0 && b.right == 0) return visit_leaf_pairs(a, b, visit);
    if (first == second) {
      visit_pairs(first + 1, first + 1, visit);
      visit_pairs(first + 1, a.right, visit);
      visit_pairs(a.right, a.right, visit);
    } else if (a.end - a.begin >= b.end - b.begin) {
      visit_pairs(first + 1, second, visit);
      visit_pairs(a.right, second, visit);
    } else {
      visit_pairs(first, second + 1, visit);
      visit_pairs(first, b.right, visit);
    }
  }

  template <class Visit>
  void visit_leaf_pairs(const Node& a, const Node& b, Visit& visit) const {
    for (std::int32_t i = a.begin; i < a.end; ++i) {
      const Entry& one = entries_[i];
      if (!one.alive) continue;
      for (std::int32_t j = &a == &b ? i + 1 : b.begin; j < b.end; ++j) {
        const Entry& other = entries_[j];
        const double reach = one.capsule.radius + other.capsule.radius;
        if (length_squared(xy(one.capsule.feet - other.capsule.feet)) < reach * reach && other.alive) {
          visit(one, other);
        }
      }
    }
  }

  void split(std::int32_t begin, std::int32_t end);
  void refit();

  std::vector<Entry> entries_;
  std::vector<Node> nodes_{1};
  int updates_since_split_ = 0;
};

}  // namespace infinity
