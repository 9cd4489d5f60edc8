#include "engine/collision/wide_tree.hpp"

#include "engine/collision/binary_tree.hpp"

namespace infinity {
namespace {

static_assert(WideTree::deepest >= deepest_binary_tree);

double longest_edge(const Bounds& bounds) {
  const Vec3 size = bounds.high - bounds.low;
  return std::max({size.x, size.y, size.z});
}

btScalar half_area(const btDbvtNode& node) {
  const btVector3 size = node.volume.Lengths();
  return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

/// Up to eight subtrees that become the children of one node.
struct Siblings {
  std::array<const btDbvtNode*, 8> nodes{};
  std::size_t count = 0;
};

/// Splits the largest subtree, which queries would enter most often, until there are eight.
Siblings widened(Siblings siblings) {
  while (siblings.count < siblings.nodes.size()) {
    const btDbvtNode** largest = nullptr;
    for (const btDbvtNode*& node : std::span(siblings.nodes).first(siblings.count)) {
      if (node->isinternal() && (!largest || half_area(*node) > half_area(**largest))) largest = &node;
    }
    if (!largest) break;
    siblings.nodes[siblings.count++] = (*largest)->childs[1];
    *largest = (*largest)->childs[0];
  }
  return siblings;
}

std::uint32_t flatten(const Siblings& siblings, std::vector<WideTree::Node>& nodes) {
  const auto index = static_cast<std::uint32_t>(nodes.size());
  nodes.emplace_back();
  WideTree::Node node;
  for (std::size_t lane = 0; lane < siblings.count; ++lane) {
    const btDbvtNode* child = siblings.nodes[lane];
    for (int axis = 0; axis < 3; ++axis) {
      node.halves[lane / 4].planes[axis][lane % 4] = child->volume.Mins()[axis];
      node.halves[lane / 4].planes[axis + 3][lane % 4] = child->volume.Maxs()[axis];
    }
    node.leaves |= (child->isleaf() ? 1U : 0U) << lane;
    node.entries[lane] =
        child->isleaf() ? static_cast<PrimitiveId>(child->dataAsInt) : flatten(widened({{child}, 1}), nodes);
  }
  nodes[index] = node;
  return index;
}

}  // namespace

WideTree tree_of(std::span<const Bounds> primitives) {
  // A floor or a fence would swell every node above it, so such primitives get a subtree of their own.
  Bounds whole;
  for (const Bounds& bounds : primitives) whole = merged(whole, bounds);
  std::array<std::vector<PrimitiveId>, 2> groups;
  for (PrimitiveId id = 0; id < primitives.size(); ++id) {
    groups[longest_edge(primitives[id]) > longest_edge(whole) / 2 ? 1 : 0].push_back(id);
  }

  std::array<btDbvt, 2> trees;
  Siblings roots;
  for (std::size_t i = 0; i < trees.size(); ++i) {
    organise(trees[i], groups[i], primitives);
    if (!trees[i].empty()) roots.nodes[roots.count++] = trees[i].m_root;
  }
  WideTree tree;
  tree.nodes.reserve(primitives.size() / 3 + 1);
  flatten(widened(roots), tree.nodes);
  return tree;
}

}  // namespace infinity
