#include "engine/spatial/body_tree.hpp"

#include <algorithm>
#include <numeric>

namespace infinity {
namespace {

constexpr std::size_t lanes_in_a_node = 8;

/// It is built afresh after this many searches for each body, which cost several times as much as that.
constexpr std::size_t searches_for_a_build = 3;

}  // namespace

void BodyTree::reset(std::size_t count) {
  ranks_.resize(count);
  std::iota(ranks_.begin(), ranks_.end(), 0);
  tree_.nodes.clear();
  outdate();
  if (count <= largest_flat_tree) return;
  // A node of bodies is more than half full.
  tree_.nodes.reserve(count / 4);
  teams_.reserve(count / 4);
}

/// Refitting keeps answers right, but bounds grow loose as bodies move and respawn.
[[gnu::noinline]] void BodyTree::refresh(std::span<const BodyEntry> entries) {
  if (tree_.nodes.empty() || searches_ > searches_for_a_build * entries.size()) {
    tree_.nodes.clear();
    add_node(entries, ranks_);
    teams_.assign(tree_.nodes.size(), {});
    searches_ = 0;
  }
  refit(entries);
}

std::uint32_t BodyTree::add_node(std::span<const BodyEntry> entries, std::span<std::int32_t> ranks) {
  const auto node = static_cast<std::uint32_t>(tree_.nodes.size());
  tree_.nodes.emplace_back();
  if (ranks.size() <= lanes_in_a_node) {
    std::copy(ranks.begin(), ranks.end(), tree_.nodes[node].entries.begin());
    tree_.nodes[node].leaves = (1U << ranks.size()) - 1;
    return node;
  }
  std::size_t in_a_child = lanes_in_a_node;
  while (in_a_child * lanes_in_a_node < ranks.size()) in_a_child *= lanes_in_a_node;
  add_children(entries, ranks, node, 0, (ranks.size() + in_a_child - 1) / in_a_child);
  return node;
}

/// Shares the bodies evenly among some lanes of a node, by cuts across their widest spread.
void BodyTree::add_children(std::span<const BodyEntry> entries, std::span<std::int32_t> ranks,
                            std::uint32_t node, std::size_t first_lane, std::size_t lanes) {
  if (lanes == 1) {
    const std::uint32_t child = add_node(entries, ranks);
    tree_.nodes[node].entries[first_lane] = child;
    return;
  }
  const auto feet = [&](std::int32_t rank) -> const Vec3& { return entries[rank].capsule.feet; };
  Bounds spread;
  for (const std::int32_t rank : ranks) spread = merged(spread, {feet(rank), feet(rank)});
  const Vec3 size = spread.high - spread.low;
  const double Vec3::*axis = size.x >= size.y ? &Vec3::x : &Vec3::y;
  if (size.z > size.*axis) axis = &Vec3::z;

  const std::size_t low_lanes = lanes / 2;
  const std::size_t low = ranks.size() * low_lanes / lanes;
  std::nth_element(ranks.begin(), ranks.begin() + static_cast<std::ptrdiff_t>(low), ranks.end(),
                   [&](std::int32_t a, std::int32_t b) { return feet(a).*axis < feet(b).*axis; });
  add_children(entries, ranks.first(low), node, first_lane, low_lanes);
  add_children(entries, ranks.subspan(low), node, first_lane + low_lanes, lanes - low_lanes);
}

/// Children come after their parents, and so no child is node 0.
void BodyTree::refit(std::span<const BodyEntry> entries) {
  for (std::size_t index = tree_.nodes.size(); index-- > 0;) {
    WideTree::Node& node = tree_.nodes[index];
    node.halves = {};
    teams_[index] = {};
    for (std::size_t lane = 0; lane < lanes_in_a_node; ++lane) {
      const std::uint32_t child = node.entries[lane];
      FourBounds& four = node.halves[lane / 4];
      FourTeams& teams = teams_[index][lane / 4];
      if ((node.leaves >> lane & 1U) != 0) {
        if (!entries[child].alive) continue;
        four.set(lane % 4, padded(bounds_of(entries[child].capsule), lane_padding));
        teams.low[lane % 4] = static_cast<float>(entries[child].team);
        teams.high[lane % 4] = static_cast<float>(entries[child].team);
      } else if (child != 0) {
        const auto& [first, second] = tree_.nodes[child].halves;
        for (std::size_t axis = 0; axis < 3; ++axis) {
          four.planes[axis][lane % 4] = lowest_lane(lower_lanes(first.planes[axis], second.planes[axis]));
          four.planes[axis + 3][lane % 4] =
              highest_lane(higher_lanes(first.planes[axis + 3], second.planes[axis + 3]));
        }
        teams.low[lane % 4] = lowest_lane(lower_lanes(teams_[child][0].low, teams_[child][1].low));
        teams.high[lane % 4] = highest_lane(higher_lanes(teams_[child][0].high, teams_[child][1].high));
      }
    }
  }
}

}  // namespace infinity
