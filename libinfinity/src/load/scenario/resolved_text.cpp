#include "load/scenario/resolved_text.hpp"

#include <bit>
#include <filesystem>
#include <stdexcept>

#include "engine/collision/level.hpp"
#include "engine/core/hash.hpp"
#include "load/scenario/resolved.hpp"
#include "load/yaml/writer.hpp"
#include "load/yaml/yaml_parser.hpp"

namespace infinity {
namespace {

/// With the level's file named by its format alone. The geometry travels beside the text.
NodePtr without_paths(const Node& resolved) {
  NodePtr scenario = without_entry(resolved, "expect");
  const Node* arena = find(scenario.get(), "arena");
  const Node* level = find(arena, "level");
  if (level == nullptr) return scenario;
  const std::string file = "level" + std::filesystem::path(find(level, "file")->text).extension().string();
  const NodePtr moved = with_entry(*level, {"file", {}, make_scalar(file, {})});
  return with_entry(*scenario, {"arena", {}, with_entry(*arena, {"level", {}, moved})});
}

std::uint64_t fingerprint_of(NodePtr scenario, const Arena& arena) {
  for (const std::string_view key : {"name", "seed", "seeds"}) scenario = without_entry(*scenario, key);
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
  copy.quoted = node.quoted || is_plain_text(node.text);
  for (NodePtr& item : copy.items) item = with_text_quoted(*item);
  for (Entry& entry : copy.entries) entry.value = with_text_quoted(*entry.value);
  return share(std::move(copy));
}

}  // namespace

void set_resolved_text(const Node& resolved, const Arena& arena, Model& model) {
  const NodePtr portable = without_paths(resolved);
  model.resolved_yaml = write_yaml(resolved);
  model.portable_yaml = write_yaml(*portable);
  model.fingerprint = fingerprint_of(portable, arena);
}

std::string resolved_json(const Model& model) {
  Diagnostics diagnostics;
  const Source* source = diagnostics.add_source({model.name});
  std::size_t node_count = 0;
  try {
    return write_json(*with_text_quoted(*parse_yaml(model.resolved_yaml, {source}, node_count, diagnostics)));
  } catch (const LoadStopped&) {
    throw std::length_error{to_string(diagnostics.sorted().front())};
  }
}

}  // namespace infinity
