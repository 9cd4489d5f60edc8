#pragma once

// The ways for a `for_each_field` to visit a field. A plain `visit(name, field)` is always hashed, so it is
// only for the fields that a struct had when it was first released. Most visitors take all of them alike.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace infinity {

/// `Struct`, const or not.
template <class T, class Struct>
concept Of = std::same_as<std::remove_const_t<T>, Struct>;

/// A field added later. It is hashed, with its name, only while it differs from `unused`.
template <class T>
void visit_added(auto&& visit, const char* name, T& field, const std::remove_const_t<T>& unused = {}) {
  if constexpr (requires { visit.added(name, field, unused); }) {
    visit.added(name, field, unused);
  } else {
    visit(name, field);
  }
}

/// An array of numbers that had `first_size` of them at first. Each later one is hashed only while it is not
/// 0.
void visit_extended(auto&& visit, const char* name, auto& array, std::size_t first_size) {
  if constexpr (requires { visit.extended(name, array, first_size); }) {
    visit.extended(name, array, first_size);
  } else {
    visit(name, array);
  }
}

/// A field that is saved but never hashed, such as a counter that only feeds results.
void visit_unhashed(auto&& visit, const char* name, auto& field) {
  if constexpr (requires { visit.unhashed(name, field); }) {
    visit.unhashed(name, field);
  } else {
    visit(name, field);
  }
}

/// "a, b" with a zero byte in place of each comma.
template <std::size_t Size>
constexpr auto split_names(std::array<char, Size> list) {
  std::replace(list.begin(), list.end(), ',', '\0');
  return list;
}

/// Visits each field under the next of the `split_names`.
void visit_each(auto&& visit, const char* names, auto&... fields) {
  const auto visit_next = [&](auto& field) {
    if (*names == ' ') ++names;
    visit(names, field);
    names += std::string_view(names).size() + 1;
  };
  (visit_next(fields), ...);
}

/// Defines `for_each_field` for a struct that is not hashed, from the names under which its members are
/// stored, in their order. A member that is left out stops the build.
#define INFINITY_FIELDS(Struct, ...)                                              \
  void for_each_field(Of<Struct> auto& whole, auto&& visit) {                     \
    static constexpr auto field_names = split_names(std::to_array(#__VA_ARGS__)); \
    auto& [__VA_ARGS__] = whole;                                                  \
    visit_each(visit, field_names.data(), __VA_ARGS__);                           \
  }

}  // namespace infinity
