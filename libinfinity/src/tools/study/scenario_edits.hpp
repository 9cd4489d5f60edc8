#pragma once

// For the studies that write parts of a scenario themselves.

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/model/action_spec.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {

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

/// A weapon for use on enemies. A pull that only pulls is none.
inline bool is_attack(const ActionSpec& action) {
  return counts_as_shot(action) && action.heal == 0;
}

}  // namespace infinity
