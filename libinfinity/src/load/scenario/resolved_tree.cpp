#include "load/scenario/resolved_tree.hpp"

#include <algorithm>

#include "load/text/file.hpp"
#include "load/text/quantity.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {
namespace {

using keys::Key;
using keys::Many;
using keys::Shape;
using keys::Type;

/// `verbatim` is set inside a map that stays as written. A member's overrides do, nulls included, because
/// they still go on top of its character.
struct Resolver {
  TreeUse use;
  const Vocabulary& vocabulary;

  NodePtr map(const Node& node, const Shape& shape, bool verbatim) const {
    if (shape.is_shortened(node)) {
      if (verbatim) return value(node, shape.keys.front(), true);
      return map(*make_map({{std::string{shape.keys.front().name}, {}, share(node)}}, {}), shape, false);
    }
    std::vector<Entry> entries;
    // Defaults would hide what a map that still has a parent leaves to it.
    if (verbatim || shape.resolved == keys::Resolved::AsWritten || find(&node, "extends") != nullptr) {
      for (const Entry& entry : node.entries) {
        const Key* key = shape.find(entry.name);
        if (key != nullptr && !entry.value->takes_back)
          entries.push_back({entry.name, {}, value(*entry.value, *key, true)});
      }
      return make_map(std::move(entries), {});
    }
    for (const Key& key : shape.keys) {
      const Node* written = find(&node, key.name);
      const bool fills = shape.resolved == keys::Resolved::WithDefaults &&
                         (key.objection == nullptr || key.objection(node).empty());
      const NodePtr usual = written == nullptr || key.release > 1 ? default_of(key) : nullptr;
      const NodePtr result = written != nullptr ? value(*written, key, false) : fills ? usual : nullptr;
      const bool is_left_out = !result || (use == TreeUse::Fingerprint && key.release > 1 && usual &&
                                           write_flow(*result) == write_flow(*usual));
      if (!is_left_out) entries.push_back({std::string{key.name}, {}, result});
    }
    return make_map(std::move(entries), {});
  }

  NodePtr value(const Node& node, const Key& key, bool verbatim) const {
    if (node.kind == NodeKind::Scalar && key.if_scalar) return scalar(node, *key.if_scalar);
    if (node.kind == NodeKind::Null || (key.many != Many::ByName && key.many != Many::InOrder))
      return items(node, key, verbatim);
    std::vector<Entry> entries;
    for (const Entry& entry : node.entries) {
      // Among plain values, such as a state's stats, a name that is known beforehand may take a map.
      const bool is_known_map =
          key.type != Type::Map && key.shape != nullptr && entry.value->kind == NodeKind::Map;
      const Key* known = is_known_map ? key.shape->find(entry.name) : nullptr;
      if (verbatim ? !entry.value->takes_back : entry.value->kind != NodeKind::Null)
        entries.push_back({entry.name, {}, items(*entry.value, known != nullptr ? *known : key, verbatim)});
    }
    if (key.many == Many::ByName && !verbatim)
      std::sort(entries.begin(), entries.end(),
                [](const Entry& a, const Entry& b) { return a.name < b.name; });
    return make_map(std::move(entries), {});
  }

  NodePtr items(const Node& node, const Key& key, bool verbatim) const {
    if (node.kind == NodeKind::Null) return share({});
    if (node.kind != NodeKind::List && key.type != Type::Tasks) {
      if (key.type == Type::Action) return map(node, action_shape(node), verbatim);
      return key.type == Type::Map ? map(node, *key.shape, verbatim) : scalar(node, key);
    }
    std::vector<NodePtr> list;
    for (const Node* item : one_or_many(&node))
      list.push_back(key.type == Type::Tasks ? task(*item) : items(*item, key, verbatim));
    // Members that are named by position must stay in their order.
    const auto name_of = [](const NodePtr& member) { return find(member.get(), "name"); };
    if (key.shape == &vocabulary.format.member && std::all_of(list.begin(), list.end(), name_of)) {
      std::stable_sort(list.begin(), list.end(), [&](const NodePtr& a, const NodePtr& b) {
        return name_of(a)->text < name_of(b)->text;
      });
    }
    return make_list(std::move(list), {});
  }

  NodePtr scalar(const Node& node, const Key& key) const {
    if (key.type == Type::Path && use != TreeUse::Quote) {
      return make_text(use == TreeUse::Show ? absolute_path_from(node.text, node.at)
                                            : "level" + path_text(to_path(node.text).extension()));
    }
    if (key.type == Type::Seed)
      return make_scalar(node.text.substr(std::min(node.text.find_first_not_of('0'), node.text.size() - 1)),
                         {});
    const std::string word = lower_case(node.text);
    const bool may_be_flag = key.is_flag || (key.type == Type::Value && key.many == Many::ByName);
    if (may_be_flag && (word == "true" || word == "false")) return make_flag(word == "true");
    const std::optional<Quantity> quantity =
        key.type <= Type::Point ? parse_quantity(node.text) : std::nullopt;
    return quantity ? make_number(quantity->value) : make_text(node.text);
  }

  const Shape& action_shape(const Node& action) const {
    const Node* kind = find(&action, "kind");
    for (const Shape& shape : vocabulary.format.actions) {
      if (kind != nullptr && shape.name == kind->text) return shape;
    }
    return vocabulary.format.any_action;
  }

  NodePtr task(const Node& node) const {
    const std::string& name = node.entries.empty() ? node.text : node.entries.front().name;
    const Node* settings = find(&node, name);
    const std::optional<std::size_t> index = find_last(vocabulary.tasks, name);
    const NodePtr resolved =
        index ? map(settings != nullptr ? *settings : Node{}, vocabulary.task_shapes[*index], false)
              : nullptr;
    return resolved && !resolved->entries.empty() ? make_map({{name, {}, resolved}}, {}) : make_text(name);
  }
};

}  // namespace

NodePtr default_of(const Key& key) {
  if (!key.fallback_stat.empty()) return make_text(key.fallback_stat);
  for (const Word& word : key.words) {
    if (word.value == key.fallback) return make_text(word.word);
  }
  if (!(key.fallback >= key.low && key.fallback <= key.high)) return nullptr;
  const NodePtr one = key.is_flag ? make_flag(key.fallback != 0) : make_number(key.fallback);
  return key.type == Type::Point ? make_list(std::vector(key.most, one), {}) : one;
}

NodePtr resolved_tree(const Node& map, const Shape& shape, TreeUse use, const Vocabulary& vocabulary) {
  return Resolver{use, vocabulary}.map(map, shape, false);
}

}  // namespace infinity
