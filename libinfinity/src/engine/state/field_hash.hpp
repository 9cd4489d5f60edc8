#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>

#include "engine/core/hash.hpp"
#include "engine/state/fields.hpp"

namespace infinity {

/// The words of a small struct, to tell whether another would hash the same.
struct FirstWords {
  std::array<std::uint64_t, 32> words;  ///< more than any unused field has
  std::size_t count = 0;

  void add(std::uint64_t word) {
    if (count < words.size()) words[count] = word;
    ++count;
  }

  bool operator==(const FirstWords& other) const {
    return count == other.count && count <= words.size() &&
           std::equal(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(count), other.words.begin());
  }
};

/// Turns fields into words for a `Hasher` or `FirstWords`.
template <class Sink>
struct FieldWords {
  Sink sink;

  template <class T>
  void operator()(std::string_view name, const T& field) {
    if constexpr (std::is_same_v<T, double>) {
      sink.add(std::bit_cast<std::uint64_t>(field));
    } else if constexpr (std::is_scalar_v<T>) {
      sink.add(static_cast<std::uint64_t>(field));
    } else if constexpr (std::is_same_v<T, std::string>) {
      sink.add(hash_bytes(field));
    } else if constexpr (requires { field.size(); }) {
      sink.add(field.size());
      for (const auto& element : field) (*this)(name, element);
    } else {
      for_each_field(field, *this);
    }
  }

  template <class T>
  void added(std::string_view name, const T& field, const T& unused) {
    if constexpr (std::is_scalar_v<T>) {
      if (field == unused) return;
    } else {
      FieldWords<FirstWords> of_field;
      FieldWords<FirstWords> of_unused;
      of_field(name, field);
      of_unused(name, unused);
      if (of_field.sink == of_unused.sink) return;
    }
    sink.add(hash_bytes(name));
    (*this)(name, field);
  }

  void extended(std::string_view name, const auto& array, std::size_t first_size) {
    (*this)(name, std::span(array).first(first_size));
    for (std::size_t i = first_size; i < array.size(); ++i) {
      if (array[i] == 0) continue;
      sink.add(hash_bytes(name, i));
      (*this)(name, array[i]);
    }
  }

  void unhashed(std::string_view /*name*/, const auto& /*field*/) {}
};

/// The hash of anything that has a `for_each_field`, or of a list of such things.
template <class T>
std::uint64_t hash_fields(const T& value) {
  FieldWords<Hasher> fields;
  fields("", value);
  return fields.sink.value();
}

}  // namespace infinity
