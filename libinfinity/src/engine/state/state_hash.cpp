#include "engine/state/state_hash.hpp"

#include "engine/state/field_hash.hpp"

namespace infinity {

[[gnu::flatten]] std::uint64_t hash_of(const State& state) {
  return hash_fields(state);
}

}  // namespace infinity
