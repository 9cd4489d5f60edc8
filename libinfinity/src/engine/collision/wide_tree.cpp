#include "engine/collision/wide_tree.hpp"

#include <new>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace infinity {
namespace {

btVector3 narrowed(Vec3 v) {
  const auto narrow = [](double x) { return static_cast<btScalar>(std::clamp(x, -far_away, far_away)); };
  return {narrow(v.x), narrow(v.y), narrow(v.z)};
}

/// Links leaves into any balanced tree, for btDbvt to own and rearrange. Inserting them one by one would take
/// quadratic time on the ordered triangles of a terrain.
btDbvtNode* link(std::span<const PrimitiveId> ids, std::span<const Bounds> primitives) {
  auto* node = new (btAlignedAlloc(sizeof(btDbvtNode), 16)) btDbvtNode();
  if (ids.size() == 1) {
    const Bounds bounds = padded(primitives[ids[0]], lane_padding);
    node->volume = btDbvtVolume::FromMM(narrowed(bounds.low), narrowed(bounds.high));
    node->dataAsInt = static_cast<int>(ids[0]);
  } else {
    node->childs[0] = link(ids.first(ids.size() / 2), primitives);
    node->childs[1] = link(ids.subspan(ids.size() / 2), primitives);
    Merge(node->childs[0]->volume, node->childs[1]->volume, node->volume);
  }
  return node;
}

void organise(btDbvt& tree, std::span<const PrimitiveId> ids, std::span<const Bounds> primitives) {
  // Groups up to this size are paired bottom-up, which makes tighter nodes but takes cubic time.
  const int bottom_up_size = ids.size() < 100'000 ? 16 : 2;
  if (ids.empty()) return;
  tree.m_root = link(ids, primitives);
  tree.m_leaves = static_cast<int>(ids.size());
  tree.optimizeTopDown(bottom_up_size);
  // Sizes that grow geometrically can make a chain of the tree. One that is only balanced is then good
  // enough.
  if (static_cast<std::size_t>(btDbvt::maxdepth(tree.m_root)) < WideTree::deepest) return;
  tree.clear();
  tree.m_root = link(ids, primitives);
}

double longest_edge(const Bounds& bounds) {
  const Vec3 size = bounds.high - bounds.low;
  return std::max({size.x, size.y, size.z});
}

btScalar half_area(const btDbvtNode& node) {
  const btVector3 size = node.volume.Lengths();
  return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

/// Up to four subtrees that become the children of one node.
struct Siblings {
  std::array<const btDbvtNode*, 4> nodes{};
  std::size_t count = 0;
};

/// Splits the largest subtree, which queries would enter most often, until there are four.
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
      node.bounds.planes[axis][lane] = child->volume.Mins()[axis];
      node.bounds.planes[axis + 3][lane] = child->volume.Maxs()[axis];
    }
    node.children[lane] = child->isleaf() ? WideTree::leaf + static_cast<PrimitiveId>(child->dataAsInt)
                                          : flatten(widened({{child}, 1}), nodes);
  }
  nodes[index] = node;
  return index;
}

}  // namespace

WideTree::WideTree(std::span<const Bounds> primitives) {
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
  nodes_.reserve(primitives.size() / 2 + 1);
  flatten(widened(roots), nodes_);
}

}  // namespace infinity
