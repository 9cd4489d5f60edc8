#pragma once

#include <bit>
#include <span>
#include <string>

#include "engine/core/hash.hpp"
#include "engine/state/fields.hpp"

namespace infinity {

/// The hash of anything that has a `for_each_field`, or of a list of such things.
template <class T>
std::uint64_t hash_fields(const T& value);

struct FieldHasher {
  Hasher hasher;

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

  template <class T>
  void added(std::string_view name, const T& field, const T& unused) {
    if constexpr (std::is_scalar_v<T>) {
      if (field == unused) return;
    } else if (hash_fields(field) == hash_fields(unused)) {
      return;
    }
    hasher.add(hash_bytes(name));
    (*this)(name, field);
  }

  void extended(std::string_view name, const auto& array, std::size_t first_size) {
    (*this)(name, std::span(array).first(first_size));
    for (std::size_t i = first_size; i < array.size(); ++i) {
      if (array[i] == 0) continue;
      hasher.add(hash_bytes(name, i));
      (*this)(name, array[i]);
    }
  }

  void unhashed(std::string_view /*name*/, const auto& /*field*/) {}
};

template <class T>
std::uint64_t hash_fields(const T& value) {
  FieldHasher fields;
  fields("", value);
  return fields.hasher.value();
}

}  // namespace infinity
