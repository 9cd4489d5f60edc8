#include "load/yaml/yaml_parser.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "load/text/limits.hpp"
#include "load/text/text.hpp"
#include "load/yaml/yaml_prescan.hpp"

namespace infinity {
namespace {

/// A finished node, and what an alias of it adds to the document.
struct Subtree {
  NodePtr node;
  std::size_t nodes = 1;
  std::size_t bytes = 0;
  std::size_t nesting = 0;
};

/// A list or map whose end has not come yet.
struct OpenNode {
  Node node;
  YAML::anchor_t anchor = YAML::NullAnchor;
  Subtree totals;
  NodePtr key;  ///< waiting for its value
  std::map<std::string, Location> keys;
  NodePtr merged;  ///< the value of `<<`
  std::size_t merged_index = 0;
};

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, const Location& start, std::size_t& node_count, Diagnostics& diagnostics)
      : text_(text), cursor_(text, start), node_count_(node_count), diagnostics_(diagnostics) {}

  const NodePtr& root() const { return root_; }

  Location locate(const YAML::Mark& mark) {
    return cursor_.locate(mark.is_null() ? text_.size() : static_cast<std::size_t>(mark.pos));
  }

  /// The innermost bracket that is still open.
  std::optional<Location> open_bracket() const {
    return open_.empty() ? std::nullopt : std::optional{open_.back().node.at};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma yaml-cpp reports empty documents for ever, without moving on.
    if (document_start_ == mark.pos) diagnostics_.stop(locate(mark), "invalid YAML: unexpected text");
    document_start_ = mark.pos;
    anchors_.clear();
  }

  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string word = lower_case(text_.substr(std::min<std::size_t>(mark.pos, text_.size()), 4));
    const bool written = word.starts_with('~') || word == "null";
    // The mark of an empty value is that of whatever follows it.
    const bool after_key = !open_.empty() && open_.back().key;
    const Location at = !written && after_key ? open_.back().key->at : locate(mark);
    add_leaf({share({.at = at, .text = written ? "null" : ""})}, anchor, at);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const Location at = locate(mark);
    check_tag(tag, at);
    const bool quoted = tag == "!" || tag == "tag:yaml.org,2002:str";
    add_leaf({make_scalar(value, at, quoted), 1, value.size()}, anchor, at);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) diagnostics_.stop(locate(mark), "this alias is inside its own anchor");
    check_nesting(found->second.nesting, locate(mark));
    add_leaf(found->second, YAML::NullAnchor, locate(mark));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(NodeKind::List, locate(mark), tag, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(NodeKind::Map, locate(mark), tag, anchor);
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  void check_tag(const std::string& tag, const Location& at) {
    if (tag.empty() || tag == "?" || tag == "!") return;
    for (const char* known : {"str", "int", "float", "bool", "seq", "map", "merge"}) {
      if (tag == std::string{"tag:yaml.org,2002:"} + known) return;
    }
    diagnostics_.stop(at,
                      fmt::format("YAML reads {} as a tag, and scenarios have none; in a guard write 'not'",
                                  in_quotes(tag)));
  }

  void check_nesting(std::size_t added, const Location& at) {
    if (open_.size() + added > max_nesting) diagnostics_.stop(at, too_deep_message());
  }

  void open(NodeKind kind, const Location& at, const std::string& tag, YAML::anchor_t anchor) {
    check_tag(tag, at);
    check_nesting(1, at);
    count_nodes(1, node_count_, at, diagnostics_);
    open_.push_back({.node = {.kind = kind, .at = at}, .anchor = anchor, .totals = {.nesting = 1}});
  }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    if (closed.merged) expand_merge(closed);
    closed.totals.node = share(std::move(closed.node));
    attach(closed.totals, closed.anchor);
  }

  /// A map's own keys win over merged ones, and an earlier merged map over a later one.
  void expand_merge(OpenNode& map) {
    std::vector<Entry> added;
    for (const NodePtr& from :
         map.merged->kind == NodeKind::List ? map.merged->items : std::vector{map.merged}) {
      if (from->kind != NodeKind::Map) {
        diagnostics_.error(map.keys.at("<<"), "'<<' takes a map or a list of maps, not " + describe(*from));
      }
      for (const Entry& entry : from->entries) {
        if (map.keys.emplace(entry.name, entry.at).second) added.push_back(entry);
      }
    }
    map.node.entries.insert(map.node.entries.begin() + static_cast<std::ptrdiff_t>(map.merged_index),
                            added.begin(), added.end());
  }

  void add_leaf(const Subtree& leaf, YAML::anchor_t anchor, const Location& at) {
    count_nodes(leaf.nodes, node_count_, at, diagnostics_);
    bytes_ += leaf.bytes;
    if (bytes_ > max_file_bytes) {
      diagnostics_.stop(at, fmt::format("aliases make the text larger than the file size limit of {} MB",
                                        max_file_bytes / megabyte));
    }
    attach(leaf, anchor);
  }

  void attach(const Subtree& child, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = child;
    if (open_.empty()) return set_root(child.node);
    OpenNode& parent = open_.back();
    parent.totals.nodes += child.nodes;
    parent.totals.bytes += child.bytes;
    parent.totals.nesting = std::max(parent.totals.nesting, child.nesting + 1);
    if (parent.node.kind == NodeKind::List) {
      parent.node.items.push_back(child.node);
    } else if (!parent.key) {
      parent.key = child.node;
    } else {
      add_entry(parent, *std::exchange(parent.key, nullptr), child.node);
    }
  }

  void add_entry(OpenNode& map, const Node& key, const NodePtr& value) {
    if (key.kind != NodeKind::Scalar) {
      return diagnostics_.error(key.at, "a key must be a name, not " + describe(key));
    }
    const auto [first, is_new] = map.keys.emplace(key.text, key.at);
    if (!is_new) {
      diagnostics_.error(key.at, fmt::format("repeated key {} on line {}; it is first given on line {}",
                                             in_quotes(key.text), key.at.line, first->second.line));
    } else if (key.text == "<<" && !key.quoted) {
      map.merged = value;
      map.merged_index = map.node.entries.size();
    } else {
      map.node.entries.push_back({key.text, key.at, value});
    }
  }

  /// Empty documents, such as the one after a closing `---`, do not count.
  void set_root(const NodePtr& node) {
    if (root_ && root_->kind != NodeKind::Null && node->kind != NodeKind::Null) {
      diagnostics_.stop(node->at, "a second YAML document starts here; a file holds only one");
    }
    if (!root_ || node->kind != NodeKind::Null) root_ = node;
  }

  std::string_view text_;
  TextCursor cursor_;
  std::size_t& node_count_;
  Diagnostics& diagnostics_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, Subtree> anchors_;
  std::size_t bytes_ = 0;
  int document_start_ = -1;
  NodePtr root_;
};

/// Says what yaml-cpp's message means to someone who edits the file.
std::string explain(const std::string& message, const std::optional<Location>& opened) {
  const bool in_list = message == YAML::ErrorMsg::END_OF_SEQ_FLOW;
  if (opened && (in_list || message == YAML::ErrorMsg::END_OF_MAP_FLOW)) {
    return fmt::format("expected ',' or the '{}' that closes the bracket at line {}, column {}",
                       in_list ? ']' : '}', opened->line, opened->column);
  }
  if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ) {
    return "this does not belong to the block above it; check the indentation";
  }
  if (message == YAML::ErrorMsg::FLOW_END) return "this bracket does not match the last one opened";
  if (message == YAML::ErrorMsg::MAP_VALUE) {
    return "unexpected ':'; check the indentation, and that the key before has its ': '";
  }
  return message;
}

}  // namespace

void count_nodes(std::size_t added, std::size_t& node_count, const Location& at, Diagnostics& diagnostics) {
  node_count += added;
  if (node_count > max_nodes) diagnostics.stop(at, too_many_nodes_message());
}

NodePtr parse_yaml(std::string_view text, const Location& start, std::size_t& node_count,
                   Diagnostics& diagnostics) {
  prescan_yaml(text, start, diagnostics);
  TreeBuilder builder{text, start, node_count, diagnostics};
  std::istringstream stream{std::string{text}};
  try {
    YAML::Parser parser{stream};
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& failure) {
    diagnostics.stop(builder.locate(failure.mark),
                     "invalid YAML: " + explain(failure.msg, builder.open_bracket()));
  }
  return builder.root() ? builder.root() : share({.at = start});
}

}  // namespace infinity
