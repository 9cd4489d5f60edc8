#include "load/scenario/resolved_text.hpp"

#include <bit>
#include <stdexcept>

#include "engine/collision/level.hpp"
#include "engine/core/hash.hpp"
#include "load/scenario/merge.hpp"
#include "load/scenario/resolved.hpp"
#include "load/scenario/resolved_tree.hpp"
#include "load/yaml/writer.hpp"
#include "load/yaml/yaml_parser.hpp"

namespace infinity {
namespace {

/// The characters, brains or effects with `extends` applied, and the default that depends on the others
/// filled in.
NodePtr with_ancestors(const Node& scenario, Section section) {
  const Node* written = find(&scenario, key_of(section));
  Diagnostics ignored;
  std::vector<Entry> entries;
  for (auto [name, node] : resolve_extends(written, section, ignored)) {
    const Names states = keys_of(find(node.get(), "states"));
    if (!states.empty() && find(node.get(), "start") == nullptr)
      node = with_entry(node.get(), "start", make_text(states.front()));
    if (node && find(node.get(), "brain") == nullptr && find(find(&scenario, "brains"), "dummy") != nullptr)
      node = with_entry(node.get(), "brain", make_text("dummy"));
    // One whose parent came after release 1 stays as written.
    entries.push_back({name, {}, node ? node : find_entry(written, name)->value});
  }
  return make_map(std::move(entries), {});
}

/// The scenario with nothing left to inherit, and with the defaults that its readers worked out.
NodePtr settled(const Node& scenario, const Arena& arena, const Model& model) {
  const NodePtr floor = arena.floor
                            ? make_list({make_number(arena.floor->x), make_number(arena.floor->y)}, {})
                            : make_flag(false);
  const NodePtr score =
      model.rules.score_limit > 0 ? make_number(model.rules.score_limit) : make_text("unlimited");
  const NodePtr with_floor = with_entry(find(&scenario, "arena"), "floor", floor);
  NodePtr result = without_entry(*without_entry(scenario, "include"), "tables");
  for (const auto& [key, value] : {std::pair{"name", make_text(model.name)},
                                   {"builtins", make_flag(false)},
                                   {"match", with_entry(find(&scenario, "match"), "score_limit", score)},
                                   {"arena", with_entry(with_floor.get(), "fence", make_flag(arena.fence))},
                                   {"characters", with_ancestors(scenario, Section::Characters)},
                                   {"brains", with_ancestors(scenario, Section::Brains)}}) {
    result = with_entry(result.get(), key, value);
  }
  if (find(&scenario, "effects") == nullptr) return result;
  return with_entry(result.get(), "effects", with_ancestors(scenario, Section::Effects));
}

std::uint64_t hash_of(const Node& whole, const Arena& arena, const Vocabulary& vocabulary) {
  NodePtr scenario = resolved_tree(whole, vocabulary.format.scenario, TreeUse::Fingerprint, vocabulary);
  for (const std::string_view key : {"name", "seed", "seeds", "expect"})
    scenario = without_entry(*scenario, key);
  Hasher hasher;
  hasher.add(hash_bytes(write_yaml(*scenario)));
  const auto add = [&](std::initializer_list<Vec3> vectors) {
    for (const Vec3& v : vectors) {
      for (const double x : {v.x, v.y, v.z}) hasher.add(std::bit_cast<std::uint64_t>(x));
    }
  };
  for (const Triangle& triangle : arena.level->triangles()) add({triangle.a, triangle.b, triangle.c});
  for (const Box& box : arena.level->boxes().last(arena.file ? arena.file->boxes : 0))
    add({box.center, box.size});
  return hasher.value();
}

/// In resolved text, what is neither quoted nor a word is a number or a flag.
NodePtr with_text_quoted(const Node& node) {
  Node copy = node;
  copy.at = {};
  copy.quoted = node.quoted || is_plain_text(node.text);
  for (NodePtr& item : copy.items) item = with_text_quoted(*item);
  for (Entry& entry : copy.entries) entry = {entry.name, {}, with_text_quoted(*entry.value)};
  return share(std::move(copy));
}

}  // namespace

void set_resolved_text(const Node& scenario, const NodePtr& over_release_1, const Arena& arena,
                       const Vocabulary& vocabulary, Model& model) {
  const NodePtr whole = settled(scenario, arena, model);
  const keys::Shape& shape = vocabulary.format.scenario;
  model.resolved_yaml = write_yaml(*resolved_tree(*whole, shape, TreeUse::Show, vocabulary));
  model.portable_yaml =
      write_yaml(*resolved_tree(*without_entry(*whole, "expect"), shape, TreeUse::Store, vocabulary));
  model.full_hash = hash_of(*whole, arena, vocabulary);
  model.fingerprint =
      over_release_1 ? hash_of(*settled(*over_release_1, arena, model), arena, vocabulary) : model.full_hash;
}

NodePtr resolved_node(const Model& model) {
  Diagnostics diagnostics;
  const Source* source = diagnostics.add_source({model.name});
  std::size_t node_count = 0;
  try {
    return with_text_quoted(*parse_yaml(model.resolved_yaml, {source}, node_count, diagnostics));
  } catch (const LoadStopped&) {
    throw std::length_error{to_string(diagnostics.sorted().front())};
  }
}

std::string resolved_json(const Model& model) {
  return write_json(*resolved_node(model));
}

}  // namespace infinity
