#include "engine/collision/binary_tree.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace infinity {
namespace {

btVector3 narrowed(Vec3 v) {
  const auto narrow = [](double x) { return static_cast<btScalar>(std::clamp(x, -far_away, far_away)); };
  return {narrow(v.x), narrow(v.y), narrow(v.z)};
}

btDbvtNode* new_node() {
  return new (btAlignedAlloc(sizeof(btDbvtNode), 16)) btDbvtNode();
}

btDbvtNode* joined(btDbvtNode* first, btDbvtNode* second) {
  btDbvtNode* node = new_node();
  node->childs[0] = first;
  node->childs[1] = second;
  Merge(first->volume, second->volume, node->volume);
  return node;
}

/// Some primitives, and how much work they are to a ray that comes their way.
struct Cluster {
  Bounds bounds;
  double count = 0;

  void add(const Cluster& other) { *this = {merged(bounds, other.bounds), count + other.count}; }

  double cost() const {
    const Vec3 size = highest_of(bounds.high - bounds.low, {});
    return count * (size.x * size.y + size.y * size.z + size.z * size.x);
  }
};

/// Cuts a level into small groups by the surface area heuristic, and lets Bullet pair the primitives of each.
/// Bullet's own cuts go through the mean, and make a trace in a mesh take 1.6 times as long.
class TreeBuilder {
 public:
  explicit TreeBuilder(std::span<const Bounds> primitives)
      : primitives_(primitives), largest_group_(primitives.size() < 100'000 ? 32 : 8) {}

  btDbvtNode* build(std::span<PrimitiveId> ids, std::size_t depth = 0) const {
    if (ids.size() <= largest_group_) return paired(ids);
    // Sizes that grow geometrically would make a chain of the tree, so the lower cuts only halve.
    const std::size_t first = depth < deepest_binary_tree / 3 ? cut(ids) : ids.size() / 2;
    return joined(build(ids.first(first), depth + 1), build(ids.subspan(first), depth + 1));
  }

 private:
  static constexpr std::size_t bins = 16;

  btDbvtNode* leaf_of(PrimitiveId id) const {
    const Bounds bounds = padded(primitives_[id], lane_padding);
    btDbvtNode* node = new_node();
    node->volume = btDbvtVolume::FromMM(narrowed(bounds.low), narrowed(bounds.high));
    node->dataAsInt = static_cast<int>(id);
    return node;
  }

  /// It takes cubic time.
  btDbvtNode* paired(std::span<const PrimitiveId> ids) const {
    btDbvt group;
    group.m_root = leaf_of(ids[0]);
    for (const PrimitiveId id : ids.subspan(1)) group.m_root = joined(group.m_root, leaf_of(id));
    group.m_leaves = static_cast<int>(ids.size());
    group.optimizeBottomUp();
    return std::exchange(group.m_root, nullptr);
  }

  Vec3 middle_of(PrimitiveId id) const { return (primitives_[id].low + primitives_[id].high) * 0.5; }

  /// Puts those on one side of the cheapest cut first, and returns their number.
  std::size_t cut(std::span<PrimitiveId> ids) const {
    Bounds spread;
    for (const PrimitiveId id : ids) spread = merged(spread, {middle_of(id), middle_of(id)});
    const auto bin_of = [&](PrimitiveId id, double Vec3::*axis) {
      const double share = (middle_of(id).*axis - spread.low.*axis) / (spread.high.*axis - spread.low.*axis);
      return std::min(static_cast<std::size_t>(share * bins), bins - 1);
    };
    double least = unlimited;
    double Vec3::*best_axis = nullptr;
    std::size_t best_bin = 0;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      if (spread.high.*axis <= spread.low.*axis) continue;
      std::array<Cluster, bins> in_bin;
      for (const PrimitiveId id : ids) in_bin[bin_of(id, axis)].add({primitives_[id], 1});
      std::array<Cluster, bins> from_bin = in_bin;
      for (std::size_t bin = bins - 1; bin > 0; --bin) from_bin[bin - 1].add(from_bin[bin]);
      Cluster before;
      for (std::size_t bin = 1; bin < bins; ++bin) {
        before.add(in_bin[bin - 1]);
        if (const double cost = before.cost() + from_bin[bin].cost(); cost < least) {
          least = cost;
          best_axis = axis;
          best_bin = bin;
        }
      }
    }
    if (best_axis == nullptr) return ids.size() / 2;
    const auto is_before = [&](PrimitiveId id) { return bin_of(id, best_axis) < best_bin; };
    return static_cast<std::size_t>(std::partition(ids.begin(), ids.end(), is_before) - ids.begin());
  }

  std::span<const Bounds> primitives_;
  std::size_t largest_group_;
};

}  // namespace

void organise(btDbvt& tree, std::span<PrimitiveId> ids, std::span<const Bounds> primitives) {
  if (ids.empty()) return;
  tree.m_root = TreeBuilder(primitives).build(ids);
  tree.m_leaves = static_cast<int>(ids.size());
}

}  // namespace infinity
