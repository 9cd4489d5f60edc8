#pragma once

// The ways for a `for_each_field` to visit a field. A plain `visit(name, field)` is always hashed, so it is
// only for the fields that a struct had when it was first released. Most visitors take all of them alike.

#include <concepts>
#include <cstddef>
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

}  // namespace infinity
