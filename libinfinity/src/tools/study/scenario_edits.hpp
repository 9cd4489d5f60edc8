#pragma once

// For the studies that write parts of a scenario themselves.

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/model/action_spec.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {

struct Registry;

/// Any text as one YAML value.
inline std::string as_yaml(std::string_view text) {
  return write_flow(*make_text(text));
}

/// `wanted`, or that with a number after it, so that it is no key of `map`.
inline std::string unused_key(const Node* map, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; find_entry(map, name) != nullptr; ++number) name = wanted + std::to_string(number);
  return name;
}

/// Whether `test` holds for any scalar in the tree.
inline bool any_scalar(const Node& node, const auto& test) {
  if (node.kind == NodeKind::Scalar) return test(node.text);
  return std::ranges::any_of(node.items, [&](const NodePtr& it) { return any_scalar(*it, test); }) ||
         std::ranges::any_of(node.entries, [&](const Entry& it) { return any_scalar(*it.value, test); });
}

NodePtr map_of(std::initializer_list<std::pair<std::string_view, NodePtr>> entries);
NodePtr list_of(std::vector<NodePtr> items);
NodePtr point_node(Vec3 point);

/// Follows keys down from `map`. Nothing if one is missing.
NodePtr node_at(const NodePtr& map, std::initializer_list<std::string_view> keys);

/// The tree without those list items and map values. What does not change keeps its address.
NodePtr pruned(const NodePtr& node, const std::set<NodePtr>& removed);

/// For each entry of a resolved team's `members`, a map with a `name` for each combatant that it stands for.
std::vector<std::vector<NodePtr>> named_members(const Entry& team);

/// A resolved scenario without the characters, brains and effects that nothing in it names.
NodePtr without_unused(const NodePtr& scenario);

/// The same, and without the keys that are at their defaults.
NodePtr tidied(NodePtr scenario, const Registry* registry);

/// A weapon for use on enemies. A pull that only pulls is none.
inline bool is_attack(const ActionSpec& action) {
  return counts_as_shot(action) && !is_for_allies(action);
}

}  // namespace infinity
