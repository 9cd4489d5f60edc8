#include "engine/spatial/body_tree.hpp"

#include <algorithm>
#include <numeric>

namespace infinity {
namespace {

constexpr std::int32_t leaf_size = 8;

/// Splitting afresh costs about as much as reading this many leaves for each body.
constexpr std::size_t leaves_for_a_split = 4;

}  // namespace

void BodyTree::reset(std::size_t count) {
  ranks_.resize(count);
  std::iota(ranks_.begin(), ranks_.end(), 0);
  nodes_.clear();
  // A leaf is at least half full.
  if (count > largest_flat_tree) nodes_.reserve(4 * count / leaf_size);
  fitted_ = false;
}

/// Refitting keeps answers right, but bounds grow loose as bodies move and respawn. It splits again once
/// searches have cost as much as that would, so neither can take more than about half of the time.
void BodyTree::refresh(std::span<const BodyEntry> entries) {
  moved_since_split_ = moved_since_split_ || !fitted_;
  if (nodes_.empty() || (moved_since_split_ && leaves_read_ > leaves_for_a_split * entries.size())) {
    nodes_.clear();
    split(entries, 0, static_cast<std::int32_t>(entries.size()));
    leaves_read_ = 0;
    fitted_ = moved_since_split_ = false;
  }
  if (!fitted_) refit(entries);
  fitted_ = true;
}

void BodyTree::split(std::span<const BodyEntry> entries, std::int32_t begin, std::int32_t end) {
  const auto feet = [&](std::int32_t rank) -> const Vec3& { return entries[rank].capsule.feet; };
  const std::size_t index = nodes_.size();
  nodes_.push_back({.begin = begin, .end = end});
  if (end - begin <= leaf_size) return;

  Bounds spread;
  for (std::int32_t i = begin; i < end; ++i) spread = merged(spread, {feet(ranks_[i]), feet(ranks_[i])});
  const Vec3 size = spread.high - spread.low;
  const double Vec3::*axis = size.x >= size.y ? &Vec3::x : &Vec3::y;
  if (size.z > size.*axis) axis = &Vec3::z;

  const std::int32_t middle = begin + (end - begin) / 2;
  std::nth_element(ranks_.begin() + begin, ranks_.begin() + middle, ranks_.begin() + end,
                   [&](std::int32_t a, std::int32_t b) { return feet(a).*axis < feet(b).*axis; });
  split(entries, begin, middle);
  nodes_[index].right = static_cast<std::int32_t>(nodes_.size());
  split(entries, middle, end);
}

void BodyTree::refit(std::span<const BodyEntry> entries) {
  for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
    Bounds bounds;
    TeamIndex team = none;
    const auto include = [&](const Bounds& part, TeamIndex part_team) {
      if (part.low.x > part.high.x) return;
      const bool is_first = bounds.low.x > bounds.high.x;
      team = is_first || team == part_team ? part_team : none;
      bounds = merged(bounds, part);
    };
    if (node->right == 0) {
      visit_leaf(entries, *node,
                 [&](const BodyEntry& entry) { include(bounds_of(entry.capsule), entry.team); });
    } else {
      const Node& left = *(node - 1);
      include(left.bounds, left.team);
      include(nodes_[node->right].bounds, nodes_[node->right].team);
    }
    node->bounds = bounds;
    node->team = team;
  }
}

}  // namespace infinity
