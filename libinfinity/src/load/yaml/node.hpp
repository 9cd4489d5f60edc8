#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "load/text/diagnostics.hpp"
#include "load/text/suggestion.hpp"

namespace infinity {

struct Node;

/// Nodes never change, so aliases, includes and heirs share them.
using NodePtr = std::shared_ptr<const Node>;

struct Entry {
  std::string name;
  Location at;  ///< of the key
  NodePtr value;
};

enum class NodeKind : std::uint8_t { Null, Scalar, List, Map };

/// A part of a YAML document that knows where it was written.
struct Node {
  NodeKind kind = NodeKind::Null;
  Location at;
  std::string text;  ///< of a scalar; for a null, empty unless the null was written out
  bool quoted = false;
  /// A null that has removed something, or a map that hides what it would otherwise be merged over.
  bool replaces = false;
  /// A null that has taken back a number or a name, and so leaves an inherited one alone.
  bool takes_back = false;
  std::vector<NodePtr> items;
  std::vector<Entry>
      entries;  ///< in the order written. A removed key stays, as a null, to hide an inherited one.
};

NodePtr share(Node node);
NodePtr make_scalar(std::string text, const Location& at, bool quoted = false);
/// Scalars for the writers, which tell text from numbers and flags by `quoted`.
NodePtr make_text(std::string_view text);
NodePtr make_number(double value);
NodePtr make_flag(bool value);
NodePtr make_list(std::vector<NodePtr> items, const Location& at);
NodePtr make_map(std::vector<Entry> entries, const Location& at);

/// The entry with this key, even a removed one. `map` may be absent or no map.
const Entry* find_entry(const Node* map, std::string_view key);

/// The value of a key; nothing if it is missing or null.
const Node* find(const Node* map, std::string_view key);

/// The keys whose values are not null.
Names keys_of(const Node* map);

/// A copy of `map` in which `entry` takes the place of its namesake, or comes last.
NodePtr with_entry(const Node& map, Entry entry);

NodePtr with_entry(const Node* map, std::string_view key, NodePtr value);  ///< `map` may be absent

NodePtr without_entry(const Node& map, std::string_view key);

/// The number of nodes in a tree, keys included.
std::size_t size_of(const Node& node);

/// The items of a list, or a lone value as if it were a list of one.
std::vector<const Node*> one_or_many(const Node* node);

/// For messages: `a list`, `a map`, `nothing`, or a scalar in quotes.
std::string describe(const Node& node);

}  // namespace infinity
