#include "study/fingerprint.hpp"

#include <bit>

#include "collision/level.hpp"
#include "core/hash.hpp"

namespace infinity {

std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend) {
  Hasher hasher;
  hasher.add(hash_bytes(model.resolved_yaml));
  hasher.add(static_cast<std::uint64_t>(backend));
  for (const Triangle& triangle : model.level->triangles()) {
    for (const Vec3 corner : {triangle.a, triangle.b, triangle.c})
      for (const double number : {corner.x, corner.y, corner.z})
        hasher.add(std::bit_cast<std::uint64_t>(number));
  }
  return hasher.value();
}

}  // namespace infinity
