#include "engine/state/state_hash.hpp"

#include <bit>

#include "engine/core/hash.hpp"
#include "engine/state/fields.hpp"

namespace infinity {
namespace {

struct FieldHasher {
  Hasher hasher;

  template <class T>
  void operator()(std::string_view /*name*/, const Unhashed<T>& /*field*/) {}

  template <class T>
  void operator()(std::string_view name, const T& field) {
    if constexpr (std::is_same_v<T, double>) {
      hasher.add(std::bit_cast<std::uint64_t>(field));
    } else if constexpr (std::is_scalar_v<T>) {
      hasher.add(static_cast<std::uint64_t>(field));
    } else if constexpr (std::is_same_v<T, std::string>) {
      hasher.add(hash_bytes(field));
    } else if constexpr (requires { field.size(); }) {
      hasher.add(field.size());
      for (const auto& element : field) (*this)(name, element);
    } else {
      for_each_field(field, *this);
    }
  }
};

}  // namespace

std::uint64_t hash_of(const State& state) {
  FieldHasher fields;
  for_each_field(state, fields);
  return fields.hasher.value();
}

}  // namespace infinity
