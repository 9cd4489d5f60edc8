#include "scenario/resolved_text.hpp"

#include <bit>
#include <filesystem>

#include "collision/level.hpp"
#include "core/hash.hpp"
#include "scenario/writer.hpp"

namespace infinity {
namespace {

/// With the level's file named by its format alone. The triangles travel beside the text.
NodePtr without_paths(const Node& resolved) {
  NodePtr scenario = without_entry(resolved, "expect");
  const Node* arena = find(scenario.get(), "arena");
  const Node* level = find(arena, "level");
  if (level == nullptr) return scenario;
  const std::string file = "level" + std::filesystem::path(find(level, "file")->text).extension().string();
  const NodePtr moved = with_entry(*level, {"file", {}, make_scalar(file, {})});
  return with_entry(*scenario, {"arena", {}, with_entry(*arena, {"level", {}, moved})});
}

std::uint64_t fingerprint_of(NodePtr scenario, const Level& level) {
  for (const std::string_view key : {"name", "seed", "seeds"}) scenario = without_entry(*scenario, key);
  Hasher hasher;
  hasher.add(hash_bytes(write_yaml(*scenario)));
  for (const Triangle& triangle : level.triangles()) {
    for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
      for (const double x : {corner.x, corner.y, corner.z}) hasher.add(std::bit_cast<std::uint64_t>(x));
    }
  }
  return hasher.value();
}

}  // namespace

void set_resolved_text(const Node& resolved, Model& model) {
  const NodePtr portable = without_paths(resolved);
  model.resolved_yaml = write_yaml(resolved);
  model.portable_yaml = write_yaml(*portable);
  model.fingerprint = fingerprint_of(portable, *model.level);
}

}  // namespace infinity
