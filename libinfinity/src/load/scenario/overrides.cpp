#include "load/scenario/overrides.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "load/scenario/merge.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"
#include "load/yaml/yaml_parser.hpp"

namespace infinity {
namespace {

constexpr std::string_view separators = ".[]";

/// What the keys of a section are, if the user chooses them. A misspelt one would silently define something
/// new.
std::string_view noun_for(Section section) {
  switch (section) {
    case Section::Characters: return "character";
    case Section::Actions: return "action";
    case Section::Stats: return "stat";
    case Section::Brains: return "brain";
    case Section::States: return "state";
    case Section::Patterns: return "pattern";
    case Section::Teams: return "team";
    case Section::Effects: return "effect";
    case Section::Pools: return "pool";
    case Section::Tokens: return "token";
    default: return {};
  }
}

NodePtr child_of(const NodePtr& map, std::string_view key) {
  const Entry* entry = find_entry(map.get(), key);
  return entry != nullptr ? entry->value : nullptr;
}

/// A name at the start of a path.
struct PathKey {
  std::string_view name;
  std::size_t size = 0;  ///< with its quotes
};

bool ends_key(std::string_view path, std::size_t at) {
  return at == path.size() || path[at] == '=' || separators.find(path[at]) != absent;
}

/// The longest of the `known` names that matches, or else a name in quotes, or else all up to a separator.
PathKey first_key(std::string_view path, const Names& known) {
  std::size_t size = 0;
  for (const std::string_view name : known) {
    if (name.size() > size && path.starts_with(name) && ends_key(path, name.size())) size = name.size();
  }
  if (size == 0 && (path.starts_with('"') || path.starts_with('\''))) {
    std::size_t close = path.find(path.front(), 1);
    while (close != absent && !ends_key(path, close + 1)) close = path.find(path.front(), close + 1);
    if (close != absent) return {path.substr(1, close - 1), close + 1};
  }
  while (!ends_key(path, size)) ++size;
  return {path.substr(0, size), size};
}

void add_names_with_equals(const Node& node, Names& names) {
  for (const NodePtr& item : node.items) add_names_with_equals(*item, names);
  for (const Entry& entry : node.entries) {
    if (entry.name.find('=') != absent) names.emplace_back(entry.name);
    add_names_with_equals(*entry.value, names);
  }
}

/// A place in the scenario.
struct Position {
  NodePtr own;    ///< what is written there, if anything
  NodePtr whole;  ///< the same with what it inherits; absent if there is nothing, or null
  Section section = Section::Scenario;
};

class Override {
 public:
  Override(NodePtr scenario, std::string_view text, const Source* source, NodePtr value,
           Diagnostics& diagnostics)
      : scenario_(std::move(scenario)),
        text_(text),
        cursor_(text, {source}),
        value_(std::move(value)),
        diagnostics_(diagnostics) {}

  /// The new node at `position`; nothing after an error.
  NodePtr apply(const Position& position, std::string_view path, std::size_t depth = 0) {
    path.remove_prefix(std::min(path.find_first_not_of(separators), path.size()));
    if (path.empty()) return merge(position.own, value_, position.section);
    if (depth == max_nesting)
      return fail(path, fmt::format("the path is over the nesting limit of {}", max_nesting));
    if (position.whole && position.whole->kind == NodeKind::List) return apply_in_list(position, path, depth);
    return apply_in_map(position, path, depth);
  }

 private:
  Location locate(std::string_view part) {
    return cursor_.locate(static_cast<std::size_t>(part.data() - text_.data()));
  }

  NodePtr fail(std::string_view part, std::string message) {
    diagnostics_.error(locate(part), std::move(message));
    return nullptr;
  }

  /// A definition with its ancestors. What is wrong with those is reported when the scenario is read.
  NodePtr with_ancestors(Section section, std::string_view name) const {
    Diagnostics ignored;
    const Node* all = find(scenario_.get(), key_of(section));
    try {
      const Definitions definitions = resolve_extends(all, section, ignored);
      const auto found = definitions.find(name);
      return found == definitions.end() ? nullptr : found->second;
    } catch (const LoadStopped&) {
      return nullptr;
    }
  }

  NodePtr apply_in_list(const Position& position, std::string_view path, std::size_t depth) {
    const auto [key, size] = first_key(path, {});
    const std::string_view rest = path.substr(size);
    Node list = *position.whole;
    std::size_t index = 0;
    const auto [last, failure] = std::from_chars(key.data(), key.data() + key.size(), index, 10);
    if (failure != std::errc{} || last != key.data() + key.size() || index >= list.items.size()) {
      return fail(key, fmt::format("{} is not an index of this list of {}; they count from 0", in_quotes(key),
                                   list.items.size()));
    }
    const bool is_last = rest.find_first_not_of(separators) == std::string_view::npos;
    if (is_last && value_->kind == NodeKind::Null) {
      list.items.erase(list.items.begin() + static_cast<std::ptrdiff_t>(index));
      return share(std::move(list));
    }
    NodePtr& item = list.items[index];
    NodePtr whole = item;
    if (position.section == Section::Members) {
      const bool is_changed = !is_last || value_->kind == NodeKind::Map;
      if (is_changed && item->kind == NodeKind::Scalar)
        item = make_map({{"character", item->at, item}}, item->at);
      const Node* character = find(item.get(), "character");
      whole = merge(character != nullptr ? with_ancestors(Section::Characters, character->text) : nullptr,
                    item, Section::Character);
    }
    item = apply({item, whole, section_under(position.section, key)}, rest, depth + 1);
    return item ? share(std::move(list)) : nullptr;
  }

  NodePtr apply_in_map(Position position, std::string_view path, std::size_t depth) {
    const auto [key, size] = first_key(path, keys_of(position.whole.get()));
    const std::string_view rest = path.substr(size);
    const Location at = locate(key);
    if (position.whole && position.whole->kind == NodeKind::Scalar) {
      // A task may be written as its bare name.
      if (position.whole->text != key) {
        return fail(key, fmt::format("there is no {} inside the value {}", in_quotes(key),
                                     describe(*position.whole)));
      }
      position.own = position.whole = nullptr;
    }
    NodePtr whole = find(position.whole.get(), key) != nullptr ? child_of(position.whole, key) : nullptr;
    const std::string_view noun = noun_for(position.section);
    const bool defines = rest.empty() && (value_->kind == NodeKind::Map || value_->kind == NodeKind::List);
    const bool is_health = position.section == Section::Pools && key == "health";
    if (!whole && !noun.empty() && !defines && !is_health) {
      const Names known = keys_of(position.whole.get());
      // A stat is a plain number, so unlike the rest it has no map by which to show that it is meant as new.
      const bool is_new_stat = position.section == Section::Stats && rest.empty() &&
                               value_->kind == NodeKind::Scalar && did_you_mean(key, known).empty();
      if (!is_new_stat) return fail(key, unknown_name(noun, key, known));
      diagnostics_.warning(at, fmt::format("there was no stat {}, so this adds it", in_quotes(key)));
    }
    if (whole && (position.section == Section::Characters || position.section == Section::Brains ||
                  position.section == Section::Effects)) {
      if (NodePtr inherited = with_ancestors(position.section, key)) whole = std::move(inherited);
    }
    const NodePtr own = child_of(position.own, key);
    const bool was_map = position.own && position.own->kind == NodeKind::Map;
    const NodePtr map = was_map
                            ? position.own
                            : share({.kind = NodeKind::Map, .at = at, .replaces = position.own != nullptr});
    // The last key is merged as a map of one, so that null and a new `kind` act as they do in a file.
    if (rest.empty())
      return merge(map, make_map({{std::string{key}, at, value_}}, map->at), position.section);
    NodePtr child = apply({own, whole, section_under(position.section, key)}, rest, depth + 1);
    if (!child) return nullptr;
    return with_entry(*map, {std::string{key}, own ? find_entry(map.get(), key)->at : at, std::move(child)});
  }

  NodePtr scenario_;
  std::string_view text_;
  TextCursor cursor_;
  NodePtr value_;
  Diagnostics& diagnostics_;
};

}  // namespace

std::size_t end_of_path(std::string_view assignment, const Node* scenario) {
  const std::size_t last = assignment.rfind('=');
  if (last == assignment.find('=')) return last;
  Names known;
  if (scenario != nullptr) add_names_with_equals(*scenario, known);
  const std::string_view longest = assignment.substr(0, last);
  for (std::size_t at = 0;; ++at) {
    at += first_key(longest.substr(at), known).size;
    if (assignment[at] == '=') return at;
  }
}

std::string_view first_key_of(std::string_view assignment) {
  const std::size_t start = std::min(assignment.find_first_not_of(" .["), assignment.size());
  return trimmed(first_key(assignment.substr(start), {}).name);
}

NodePtr apply_override(const NodePtr& scenario, std::string_view assignment, Diagnostics& diagnostics) {
  const Source* source = diagnostics.add_source({fmt::format("--set {}", assignment)});
  check_text(assignment, source, diagnostics);
  const std::size_t equals = end_of_path(assignment, scenario.get());
  const std::string_view path = trimmed(assignment.substr(0, equals));
  const std::string_view text = equals == std::string_view::npos ? "" : assignment.substr(equals + 1);
  if (path.find_first_not_of(separators) == std::string_view::npos || trimmed(text).empty()) {
    diagnostics.error({source}, "expected PATH=VALUE, such as characters.ironclad.health=250");
    return scenario;
  }
  const std::string_view top = first_key_of(path);
  if (top == "include" || top == "builtins") {
    diagnostics.error({source}, fmt::format("{} can only be given in a file", in_quotes(top)));
    return scenario;
  }
  std::size_t node_count = 0;
  NodePtr value =
      parse_yaml(text, TextCursor{assignment, {source}}.locate(equals + 1), node_count, diagnostics);
  const NodePtr changed =
      Override{scenario, assignment, source, std::move(value), diagnostics}.apply({scenario, scenario}, path);
  return changed ? changed : scenario;
}

}  // namespace infinity
