#include "load/scenario/merge.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "load/text/limits.hpp"

namespace infinity {
namespace {

NodePtr replacing(const NodePtr& node) {
  Node copy = *node;
  copy.replaces = true;
  return share(std::move(copy));
}

bool changes_kind(const Node& base, const Node& over) {
  const Node* old_kind = find(&base, "kind");
  const Node* new_kind = find(&over, "kind");
  return old_kind != nullptr && new_kind != nullptr && old_kind->text != new_kind->text;
}

NodePtr merge_maps(const Node& base, const Node& over, Section section) {
  Node result = base;
  result.at = over.at;
  std::map<std::string_view, std::size_t> index;
  for (std::size_t i = 0; i < base.entries.size(); ++i) index.emplace(base.entries[i].name, i);
  for (const Entry& entry : over.entries) {
    const auto found = index.find(entry.name);
    if (found == index.end()) {
      result.entries.push_back(entry);
      continue;
    }
    Entry& old = result.entries[found->second];
    if (entry.value->takes_back) continue;
    old.at = entry.at;
    old.value = merge(old.value, entry.value, section_under(section, entry.name));
  }
  return share(std::move(result));
}

class Ancestry {
 public:
  Ancestry(const Node& map, Section section, Diagnostics& diagnostics)
      : map_(map), section_(section), diagnostics_(diagnostics) {
    for (const Entry& entry : map.entries) {
      if (entry.value->kind != NodeKind::Null) written_.emplace(entry.name, entry.value);
    }
  }

  Definitions resolve_all() {
    for (const auto& [name, node] : written_) resolve(name);
    return std::move(resolved_);
  }

 private:
  NodePtr resolve(const std::string& name) {
    if (const auto known = resolved_.find(name); known != resolved_.end()) return known->second;
    NodePtr result = written_.at(name);
    if (const Node* parent = find(result.get(), "extends")) {
      path_.push_back(name);
      const NodePtr base = resolve_parent(*parent);
      path_.pop_back();
      const bool sound = base && base->kind == NodeKind::Map;
      Node own = *without_entry(*result, "extends");
      own.replaces = false;  // it hides a namesake in an earlier file, not its parent
      result = sound ? merge(base, share(std::move(own)), section_under(section_, name)) : nullptr;
      if (sound) {
        levels_[name] = levels_[parent->text] + 1;
        diagnostics_.count_expansion(size_of(*result), parent->at);
      }
    }
    return resolved_[name] = result;
  }

  NodePtr resolve_parent(const Node& parent) {
    const std::string_view what = key_of(section_).substr(0, key_of(section_).size() - 1);
    const auto first = std::find(path_.begin(), path_.end(), parent.text);
    std::string problem;
    if (parent.kind != NodeKind::Scalar) {
      problem = fmt::format("'extends' takes the name of one {}, not {}", what, describe(parent));
    } else if (!written_.contains(parent.text)) {
      problem = unknown_name(what, parent.text, keys_of(&map_));
    } else if (first != path_.end()) {
      problem = "'extends' goes round in a cycle: ";
      for (auto link = first; link != path_.end(); ++link) problem += *link + " -> ";
      problem += parent.text;
      if (first + 1 == path_.end()) problem += "; to change a built-in, leave 'extends' out";
    } else {
      NodePtr base = path_.size() > max_extends_levels ? nullptr : resolve(parent.text);
      if (path_.size() + levels_[parent.text] <= max_extends_levels) return base;
      diagnostics_.stop(parent.at,
                        fmt::format("over the limit of {} levels of 'extends'", max_extends_levels));
    }
    diagnostics_.error(parent.at, std::move(problem));
    return nullptr;
  }

  const Node& map_;
  Section section_;
  Diagnostics& diagnostics_;
  Definitions written_;
  Definitions resolved_;
  std::map<std::string, std::size_t> levels_;  ///< the number of ancestors
  std::vector<std::string> path_;              ///< heirs that wait for their parents
};

}  // namespace

Section section_under(Section section, std::string_view key) {
  struct Step {
    Section from;
    std::string_view key;  ///< empty for any
    Section to;
  };
  static constexpr auto steps = std::to_array<Step>({
      {Section::Scenario, "characters", Section::Characters},
      {Section::Scenario, "brains", Section::Brains},
      {Section::Scenario, "teams", Section::Teams},
      {Section::Scenario, "effects", Section::Effects},
      {Section::Effects, "", Section::Effect},
      {Section::Character, "pools", Section::Pools},
      {Section::Characters, "", Section::Character},
      {Section::Character, "actions", Section::Actions},
      {Section::Character, "stats", Section::Stats},
      {Section::Actions, "", Section::Action},
      {Section::Brains, "", Section::Brain},
      {Section::Brain, "states", Section::States},
      {Section::Brain, "stats", Section::Stats},
      {Section::Brain, "tokens", Section::Tokens},
      {Section::States, "", Section::State},
      {Section::State, "states", Section::States},
      {Section::State, "patterns", Section::Patterns},
      {Section::Teams, "", Section::Team},
      {Section::Team, "members", Section::Members},
      {Section::Members, "", Section::Character},
  });
  for (const Step& step : steps) {
    if (step.from == section && (step.key.empty() || step.key == key)) return step.to;
  }
  return Section::Other;
}

NodePtr merge(const NodePtr& base, const NodePtr& over, Section section) {
  if (!base || base == over) return over;
  if (over->kind == NodeKind::Null) {
    Node null = *replacing(over);
    null.takes_back = base->kind == NodeKind::Scalar || base->takes_back;
    return share(std::move(null));
  }
  if (over->kind != NodeKind::Map || over->replaces) return over;
  if (base->kind != NodeKind::Map || (section == Section::Action && changes_kind(*base, *over))) {
    return replacing(over);
  }
  return merge_maps(*base, *over, section);
}

Definitions resolve_extends(const Node* map, Section section, Diagnostics& diagnostics) {
  return map == nullptr ? Definitions{} : Ancestry{*map, section, diagnostics}.resolve_all();
}

Names keys_of(const Definitions& definitions) {
  Names names;
  for (const auto& [name, node] : definitions) names.emplace_back(name);
  return names;
}

}  // namespace infinity
