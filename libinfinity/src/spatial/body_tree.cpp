#include "spatial/body_tree.hpp"

#include <algorithm>

#include "state/anatomy.hpp"

namespace infinity {
namespace {

constexpr std::int32_t leaf_size = 8;

/// Up to this many bodies, looking at each is cheaper than keeping bounds.
constexpr std::int32_t largest_flat_tree = 16;

/// Refitting keeps answers right; splitting again now and then keeps the bounds tight.
constexpr int updates_between_splits = 96;

}  // namespace

void BodyTree::reset(const Model& model, const State& state) {
  entries_.clear();
  for (const Slot slot : state.by_name) {
    const Combatant& combatant = state.roster[slot];
    entries_.push_back({capsule_of(model, combatant), slot, combatant.team, combatant.rank, combatant.alive});
  }
  nodes_.assign(1, {.end = static_cast<std::int32_t>(entries_.size())});
  updates_since_split_ = updates_between_splits;
  update(state);
  // Before their first spawn bodies have no place, and a split of them is no use.
  if (!entries_.empty() && !entries_.front().alive) updates_since_split_ = updates_between_splits;
}

void BodyTree::update(const State& state) {
  for (Entry& entry : entries_) {
    const Combatant& combatant = state.roster[entry.slot];
    entry.capsule.feet = combatant.body.position;
    entry.alive = combatant.alive;
  }
  const auto count = static_cast<std::int32_t>(entries_.size());
  if (count <= largest_flat_tree) return;
  if (++updates_since_split_ > updates_between_splits) {
    updates_since_split_ = 0;
    nodes_.clear();
    split(0, count);
  }
  refit();
}

void BodyTree::split(std::int32_t begin, std::int32_t end) {
  const std::size_t index = nodes_.size();
  nodes_.push_back({.begin = begin, .end = end});
  if (end - begin <= leaf_size) return;

  Bounds spread;
  for (std::int32_t i = begin; i < end; ++i) {
    spread = merged(spread, {entries_[i].capsule.feet, entries_[i].capsule.feet});
  }
  const Vec3 size = spread.high - spread.low;
  const double Vec3::*axis = size.x >= size.y ? &Vec3::x : &Vec3::y;
  if (size.z > size.*axis) axis = &Vec3::z;

  const std::int32_t middle = begin + (end - begin) / 2;
  std::nth_element(
      entries_.begin() + begin, entries_.begin() + middle, entries_.begin() + end,
      [axis](const Entry& a, const Entry& b) { return a.capsule.feet.*axis < b.capsule.feet.*axis; });
  split(begin, middle);
  nodes_[index].right = static_cast<std::int32_t>(nodes_.size());
  split(middle, end);
}

void BodyTree::refit() {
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
      const auto include_entry = [&](const Entry& entry) { include(bounds_of(entry.capsule), entry.team); };
      visit_leaf(*node, include_entry);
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
