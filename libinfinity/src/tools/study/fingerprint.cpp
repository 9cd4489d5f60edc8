#include "tools/study/fingerprint.hpp"

#include "engine/core/hash.hpp"

namespace infinity {

std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend) {
  Hasher hasher;
  hasher.add(model.fingerprint);
  hasher.add(hash_bytes(model.name));
  hasher.add(static_cast<std::uint64_t>(backend));
  return hasher.value();
}

}  // namespace infinity
