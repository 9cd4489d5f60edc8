#include "tools/study/scenario_edits.hpp"

#include "load/scenario/resolved_tree.hpp"
#include "tools/study/number_text.hpp"

namespace infinity {
namespace {

/// Finding the defaults takes time in the square of the nodes.
constexpr std::size_t most_tidied_nodes = 2000;

/// An expression reads an effect as `effect.NAME`.
bool names_it(const Node& node, std::string_view name) {
  const std::string read = "effect." + std::string(name);
  return any_scalar(node,
                    [&](const std::string& text) { return text == name || text.find(read) != text.npos; });
}

/// The values in maps that are scalars, lists of scalars, or empty.
void add_plain_values(const Node& node, std::vector<NodePtr>& values) {
  for (const NodePtr& item : node.items) add_plain_values(*item, values);
  for (const Entry& entry : node.entries) {
    const auto is_scalar = [](const NodePtr& item) { return item->kind == NodeKind::Scalar; };
    const bool is_plain = entry.value->entries.empty() && std::ranges::all_of(entry.value->items, is_scalar);
    is_plain ? values.push_back(entry.value) : add_plain_values(*entry.value, values);
  }
}

/// A task without parameters is written as its name.
NodePtr with_bare_tasks(const Node& node) {
  Node copy = node;
  for (Entry& entry : copy.entries) entry.value = with_bare_tasks(*entry.value);
  for (NodePtr& item : copy.items) {
    const Node* only = item->entries.size() == 1 ? item->entries.front().value.get() : nullptr;
    const bool is_bare = only != nullptr && only->kind == NodeKind::Map && only->entries.empty();
    item = is_bare ? make_text(item->entries.front().name) : with_bare_tasks(*item);
  }
  return share(std::move(copy));
}

}  // namespace

NodePtr map_of(std::initializer_list<std::pair<std::string_view, NodePtr>> entries) {
  std::vector<Entry> all;
  for (const auto& [key, value] : entries) all.push_back({std::string(key), {}, value});
  return make_map(std::move(all), {});
}

NodePtr list_of(std::vector<NodePtr> items) {
  return make_list(std::move(items), {});
}

NodePtr point_node(Vec3 point) {
  // Adding zero turns -0 into 0.
  return list_of({make_number(point.x + 0.0), make_number(point.y + 0.0), make_number(point.z + 0.0)});
}

NodePtr node_at(const NodePtr& map, std::initializer_list<std::string_view> keys) {
  NodePtr node = map;
  for (const std::string_view key : keys) {
    if (find(node.get(), key) == nullptr) return nullptr;
    node = find_entry(node.get(), key)->value;
  }
  return node;
}

NodePtr pruned(const NodePtr& node, const std::set<NodePtr>& removed) {
  if (node->items.empty() && node->entries.empty()) return node;
  Node copy = *node;
  bool changed =
      std::erase_if(copy.items, [&](const NodePtr& it) { return removed.contains(it); }) +
          std::erase_if(copy.entries, [&](const Entry& it) { return removed.contains(it.value); }) >
      0;
  const auto prune = [&](NodePtr& child) {
    const NodePtr before = std::exchange(child, pruned(child, removed));
    changed = changed || child != before;
  };
  for (NodePtr& item : copy.items) prune(item);
  for (Entry& entry : copy.entries) prune(entry.value);
  return changed ? share(std::move(copy)) : node;
}

std::vector<std::vector<NodePtr>> named_members(const Entry& team) {
  std::vector<std::vector<NodePtr>> groups;
  std::size_t position = 0;
  for (const Node* written : one_or_many(find(team.value.get(), "members"))) {
    const NodePtr member =
        written->kind == NodeKind::Map ? share(*written) : map_of({{"character", share(*written)}});
    const Node* stem = find(member.get(), "name");
    const Node* counted = find(member.get(), "count");
    const double count = counted != nullptr ? read_number<double>(counted->text).value_or(1) : 1;
    std::vector<NodePtr>& group = groups.emplace_back();
    for (std::size_t i = 1; i <= static_cast<std::size_t>(count); ++i) {
      std::string name = team.name + std::to_string(++position);
      if (stem != nullptr) name = counted != nullptr ? stem->text + std::to_string(i) : stem->text;
      group.push_back(with_entry(without_entry(*member, "count").get(), "name", make_text(name)));
    }
  }
  return groups;
}

NodePtr without_unused(const NodePtr& scenario) {
  std::vector<Entry> unused;
  for (const std::string_view section : {"characters", "brains", "effects"}) {
    if (const Node* all = find(scenario.get(), section))
      unused.insert(unused.end(), all->entries.begin(), all->entries.end());
  }
  const auto rest = [&] {
    std::set<NodePtr> removed;
    for (const Entry& entry : unused) removed.insert(entry.value);
    return pruned(scenario, removed);
  };
  for (;;) {
    NodePtr kept = rest();
    if (std::erase_if(unused, [&](const Entry& entry) { return names_it(*kept, entry.name); }) == 0)
      return kept;
  }
}

NodePtr tidied(NodePtr scenario, const Registry* registry) {
  scenario = without_unused(scenario);
  if (size_of(*scenario) > most_tidied_nodes) return scenario;
  const Vocabulary vocabulary(registry, keys::current_format());
  const auto meaning = [&](const NodePtr& tree) {
    return write_flow(*resolved_tree(*tree, vocabulary.format.scenario, TreeUse::Quote, vocabulary));
  };
  const std::string whole = meaning(scenario);
  std::vector<NodePtr> values;
  add_plain_values(*scenario, values);
  for (const NodePtr& value : values) {
    NodePtr shorter = pruned(scenario, {value});
    if (meaning(shorter) == whole) scenario = std::move(shorter);
  }
  return with_bare_tasks(*scenario);
}

}  // namespace infinity
