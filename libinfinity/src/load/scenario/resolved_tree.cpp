#include "load/scenario/resolved_tree.hpp"

#include <algorithm>

#include "load/levels/level_file.hpp"
#include "load/scenario/settings.hpp"
#include "load/text/file.hpp"

namespace infinity {
namespace {

NodePtr text(std::string_view value) {
  return make_scalar(std::string{value}, {}, true);
}

NodePtr number(double value) {
  return make_scalar(format_number(value), {});
}

NodePtr flag(bool value) {
  return make_scalar(value ? "true" : "false", {});
}

/// Nothing for a default that means "not set" and has no spelling.
NodePtr default_of(const Parameter& parameter) {
  if (!parameter.fallback_stat.empty()) return text(parameter.fallback_stat);
  for (const Word& word : parameter.words) {
    if (word.value == parameter.fallback) return text(word.word);
  }
  const bool in_range = parameter.fallback >= parameter.low && parameter.fallback <= parameter.high;
  return in_range ? number(parameter.fallback) : nullptr;
}

class MapBuilder {
 public:
  /// An absent value adds nothing.
  MapBuilder& add(std::string_view key, NodePtr value) {
    if (value) entries_.push_back({std::string{key}, {}, std::move(value)});
    return *this;
  }

  MapBuilder& sort() {
    std::sort(entries_.begin(), entries_.end(),
              [](const Entry& a, const Entry& b) { return a.name < b.name; });
    return *this;
  }

  NodePtr done() { return make_map(std::move(entries_), {}); }

 private:
  std::vector<Entry> entries_;
};

class Resolver {
 public:
  Resolver(const Cast& cast, const Model& model, const Reader& reader)
      : cast_(cast), model_(model), reader_(reader) {}

  NodePtr scenario(const Node& root, const Arena& arena) const {
    MapBuilder characters;
    for (const auto& [name, node] : cast_.characters) characters.add(name, character(*node));
    MapBuilder brains;
    for (const auto& [name, node] : cast_.brains) brains.add(name, brain(*node));
    return MapBuilder{}
        .add("format", number(1))
        .add("name", text(model_.name))
        .add("builtins", flag(false))
        .add("tick_rate", number(model_.clock.tick_rate()))
        .add("seed", make_scalar(std::to_string(model_.seed), {}))
        .add("match", match(model_.rules))
        .add("arena", surroundings(find(&root, "arena"), arena))
        .add("teams", named(find(&root, "teams"), true, &Resolver::team))
        .add("characters", characters.done())
        .add("brains", brains.done())
        .add("seeds", written(&root, "seeds"))
        .add("expect", each(find(&root, "expect"), &Resolver::expectation))
        .add("diagnose", written(&root, "diagnose"))
        .done();
  }

 private:
  using Part = NodePtr (Resolver::*)(const Node&) const;

  NodePtr copy(const Node& node) const { return as_read(node, reader_); }

  NodePtr written(const Node* map, std::string_view key, NodePtr otherwise = nullptr) const {
    const Node* value = find(map, key);
    return value != nullptr ? copy(*value) : std::move(otherwise);
  }

  void fill(MapBuilder& out, const Node* map, const Parameter& parameter) const {
    const Node* value = find(map, parameter.name);
    out.add(parameter.name, value != nullptr ? copy(*value) : default_of(parameter));
  }

  NodePtr each(const Node* list, Part part) const {
    if (list == nullptr) return nullptr;
    std::vector<NodePtr> items;
    for (const Node* item : one_or_many(list)) items.push_back((this->*part)(*item));
    return make_list(std::move(items), {});
  }

  NodePtr named(const Node* map, bool sorted, Part part) const {
    if (map == nullptr) return nullptr;
    MapBuilder out;
    for (const Entry& entry : map->entries) {
      if (entry.value->kind != NodeKind::Null) out.add(entry.name, (this->*part)(*entry.value));
    }
    return sorted ? out.sort().done() : out.done();
  }

  static NodePtr match(const MatchRules& rules) {
    return MapBuilder{}
        .add("mode", text(mode_names[static_cast<std::size_t>(rules.mode)]))
        .add("time_limit", number(rules.time_limit))
        .add("score_limit", rules.score_limit > 0 ? number(rules.score_limit) : text("unlimited"))
        .add("respawn", number(rules.respawn))
        .add("spawn_protection", number(rules.spawn_protection))
        .add("friendly_fire", flag(rules.friendly_fire))
        .add("gravity", number(rules.gravity))
        .done();
  }

  NodePtr box(const Node& node) const {
    MapBuilder out;
    for (const std::string_view key : {"center", "size", "yaw", "pitch"})
      out.add(key, written(&node, key, number(0)));
    return out.done();
  }

  NodePtr surroundings(const Node* node, const Arena& arena) const {
    MapBuilder out;
    out.add("floor",
            arena.floor ? make_list({number(arena.floor->x), number(arena.floor->y)}, {}) : flag(false))
        .add("fence", flag(arena.fence))
        .add("boxes", each(find(node, "boxes"), &Resolver::box));
    if (const Node* file = find(node, "level")) out.add("level", level(*file));
    return out.done();
  }

  NodePtr level(const Node& node) const {
    const Node& file = *find(&node, "file");
    MapBuilder out;
    out.add("file", text(absolute_path_from(file.text, file.at)));
    if (level_format_of(file.text) == LevelFormat::Grid) {
      out.add("cell", written(&node, "cell", default_of(level_cell)));
    } else {
      out.add("scale", written(&node, "scale", default_of(level_scale)))
          .add("up", written(&node, "up", text("y")));
    }
    return out.add("offset", written(&node, "offset", make_list(std::vector(3, number(0)), {}))).done();
  }

  NodePtr action(const Node& node) const {
    MapBuilder out;
    out.add("kind", written(&node, "kind"));
    for (const ActionDescriptor& kind : action_descriptors()) {
      if (kind.name != find(&node, "kind")->text) continue;
      for (const Field<ActionSpec>& field : kind.fields) fill(out, &node, field.parameter);
    }
    return out.done();
  }

  NodePtr character(const Node& node) const {
    MapBuilder out;
    out.add("brain", written(&node, "brain", cast_.brains.contains("dummy") ? text("dummy") : nullptr));
    for (const Field<Stats>& field : stat_fields()) fill(out, &node, field.parameter);
    return out.add("targeting", written(&node, "targeting", text(targeting_names[0])))
        .add("stats", named(find(&node, "stats"), true, &Resolver::copy))
        .add("actions", named(find(&node, "actions"), true, &Resolver::action))
        .done();
  }

  NodePtr task(const Node& node) const {
    const std::string& name = node.entries.empty() ? node.text : node.entries.front().name;
    const Node* settings = find(&node, name);
    const bool is_short = settings != nullptr && settings->kind == NodeKind::Scalar;
    MapBuilder out;
    if (name == "press") out.add("action", is_short ? copy(*settings) : written(settings, "action"));
    if (name == "patrol") out.add("points", written(settings, "points"));
    for (const TaskDescriptor& kind : reader_.vocabulary().tasks) {
      if (kind.name != name) continue;
      if (kind.parameters.empty()) return text(name);
      for (const Parameter& parameter : kind.parameters) fill(out, settings, parameter);
    }
    if (name == "press") out.add("when", written(settings, "when"));
    return MapBuilder{}.add(name, out.done()).done();
  }

  NodePtr tasks(const Node& node) const { return each(&node, &Resolver::task); }

  NodePtr state(const Node& node) const {
    return MapBuilder{}
        .add("clock", written(&node, "clock"))
        .add("stats", named(find(&node, "stats"), true, &Resolver::copy))
        .add("do", each(find(&node, "do"), &Resolver::task))
        .add("every", written(&node, "every"))
        .add("patterns", named(find(&node, "patterns"), false, &Resolver::tasks))
        .add("transitions", written(&node, "transitions"))
        .done();
  }

  NodePtr brain(const Node& node) const {
    const Node* states = find(&node, "states");
    return MapBuilder{}
        .add("start", written(&node, "start", text(keys_of(states).front())))
        .add("any", written(&node, "any"))
        .add("reactions", written(&node, "reactions"))
        .add("states", named(states, false, &Resolver::state))
        .done();
  }

  /// A member's overrides are kept as they are, nulls included: they still go on top of its character.
  NodePtr member(const Node& node) const {
    return node.kind == NodeKind::Map ? copy(node) : MapBuilder{}.add("character", copy(node)).done();
  }

  /// Members that are named by position must stay in their order.
  NodePtr team(const Node& node) const {
    NodePtr members = each(find(&node, "members"), &Resolver::member);
    const auto name_of = [](const NodePtr& member) { return find(member.get(), "name"); };
    if (members && std::all_of(members->items.begin(), members->items.end(), name_of)) {
      std::vector<NodePtr> sorted = members->items;
      std::stable_sort(sorted.begin(), sorted.end(), [&](const NodePtr& a, const NodePtr& b) {
        return name_of(a)->text < name_of(b)->text;
      });
      members = make_list(std::move(sorted), {});
    }
    return MapBuilder{}.add("spawn", written(&node, "spawn")).add("members", members).done();
  }

  NodePtr expectation(const Node& node) const {
    const Node* golden = find(&node, "golden");
    if (golden == nullptr) return copy(node);
    return with_entry(*copy(node), {"golden", {}, text(absolute_path_from(golden->text, golden->at))});
  }

  const Cast& cast_;
  const Model& model_;
  const Reader& reader_;
};

}  // namespace

NodePtr as_read(const Node& node, const Reader& reader) {
  Node copy{.kind = node.kind};
  if (node.kind == NodeKind::Scalar) {
    const std::optional<std::string> literal = reader.literal(node);
    copy.text = literal.value_or(node.text);
    copy.quoted = !literal;
  }
  for (const NodePtr& item : node.items) copy.items.push_back(as_read(*item, reader));
  for (const Entry& entry : node.entries) {
    if (!entry.value->takes_back) copy.entries.push_back({entry.name, {}, as_read(*entry.value, reader)});
  }
  return share(std::move(copy));
}

NodePtr resolved_tree(const Node& scenario, const Cast& cast, const Arena& arena, const Model& model,
                      const Reader& reader) {
  return Resolver{cast, model, reader}.scenario(scenario, arena);
}

}  // namespace infinity
