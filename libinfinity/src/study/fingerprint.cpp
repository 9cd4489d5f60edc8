#include "study/fingerprint.hpp"

#include <bit>

#include "collision/level.hpp"
#include "core/hash.hpp"
#include "scenario/writer.hpp"
#include "scenario/yaml_parser.hpp"

namespace infinity {
namespace {

std::string deciding_text(const Model& model) {
  Diagnostics diagnostics;
  std::size_t nodes = 0;
  NodePtr tree;
  try {
    tree = parse_yaml(model.resolved_yaml, {diagnostics.add_source({model.name})}, nodes, diagnostics);
  } catch (const LoadStopped&) {
    return model.resolved_yaml;  // it has outgrown the limits on files
  }
  for (const std::string_view key : {"seed", "seeds", "expect"}) tree = without_entry(*tree, key);
  Entry arena = *find_entry(tree.get(), "arena");
  arena.value = without_entry(*arena.value, "level");  // its triangles count, not where its file lies
  return write_yaml(*with_entry(*tree, arena));
}

}  // namespace

std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend) {
  Hasher hasher;
  hasher.add(hash_bytes(deciding_text(model)));
  hasher.add(static_cast<std::uint64_t>(backend));
  for (const Triangle& triangle : model.level->triangles()) {
    for (const Vec3 corner : {triangle.a, triangle.b, triangle.c})
      for (const double number : {corner.x, corner.y, corner.z})
        hasher.add(std::bit_cast<std::uint64_t>(number));
  }
  return hasher.value();
}

}  // namespace infinity
