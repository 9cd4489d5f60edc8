#include "load/yaml/node.hpp"

#include "load/text/quantity.hpp"

namespace infinity {

NodePtr share(Node node) {
  return std::make_shared<const Node>(std::move(node));
}

NodePtr make_scalar(std::string text, const Location& at, bool quoted) {
  return share({.kind = NodeKind::Scalar, .at = at, .text = std::move(text), .quoted = quoted});
}

NodePtr make_text(std::string_view text) {
  return make_scalar(std::string{text}, {}, true);
}

NodePtr make_number(double value) {
  return make_scalar(format_number(value), {});
}

NodePtr make_flag(bool value) {
  return make_scalar(value ? "true" : "false", {});
}

NodePtr make_list(std::vector<NodePtr> items, const Location& at) {
  return share({.kind = NodeKind::List, .at = at, .items = std::move(items)});
}

NodePtr make_map(std::vector<Entry> entries, const Location& at) {
  return share({.kind = NodeKind::Map, .at = at, .entries = std::move(entries)});
}

const Entry* find_entry(const Node* map, std::string_view key) {
  if (map == nullptr) return nullptr;
  for (const Entry& entry : map->entries) {
    if (entry.name == key) return &entry;
  }
  return nullptr;
}

const Node* find(const Node* map, std::string_view key) {
  const Entry* entry = find_entry(map, key);
  return entry != nullptr && entry->value->kind != NodeKind::Null ? entry->value.get() : nullptr;
}

Names keys_of(const Node* map) {
  Names keys;
  if (map == nullptr) return keys;
  for (const Entry& entry : map->entries) {
    if (entry.value->kind != NodeKind::Null) keys.emplace_back(entry.name);
  }
  return keys;
}

NodePtr with_entry(const Node& map, Entry entry) {
  Node copy = map;
  if (const Entry* namesake = find_entry(&map, entry.name)) {
    copy.entries[static_cast<std::size_t>(namesake - map.entries.data())] = std::move(entry);
  } else {
    copy.entries.push_back(std::move(entry));
  }
  return share(std::move(copy));
}

NodePtr with_entry(const Node* map, std::string_view key, NodePtr value) {
  return with_entry(map != nullptr ? *map : Node{.kind = NodeKind::Map},
                    {std::string{key}, {}, std::move(value)});
}

NodePtr without_entry(const Node& map, std::string_view key) {
  Node copy = map;
  std::erase_if(copy.entries, [&](const Entry& entry) { return entry.name == key; });
  return share(std::move(copy));
}

std::size_t size_of(const Node& node) {
  std::size_t size = 1;
  for (const NodePtr& item : node.items) size += size_of(*item);
  for (const Entry& entry : node.entries) size += 1 + size_of(*entry.value);
  return size;
}

std::vector<const Node*> one_or_many(const Node* node) {
  std::vector<const Node*> nodes;
  if (node == nullptr) return nodes;
  if (node->kind != NodeKind::List) nodes.push_back(node);
  for (const NodePtr& item : node->items) nodes.push_back(item.get());
  return nodes;
}

std::string describe(const Node& node) {
  switch (node.kind) {
    case NodeKind::Scalar: return in_quotes(node.text);
    case NodeKind::List: return "a list";
    case NodeKind::Map: return "a map";
    case NodeKind::Null: break;
  }
  return "nothing";
}

}  // namespace infinity
