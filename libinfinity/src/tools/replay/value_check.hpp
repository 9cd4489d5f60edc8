#pragma once

#include <cmath>

#include "engine/model/parameter.hpp"
#include "tools/replay/named_values.hpp"

namespace infinity {

/// Checks in every field of a decoded value what its type alone decides: an id names a slot of the roster,
/// and a number is small enough to compute with. It throws BadBytes.
struct ValueCheck {
  std::size_t slots = 0;

  /// Beyond any sum of damage, and its fourth power is still finite.
  static constexpr double largest_real = 1e60;

  template <class T>
  void operator()(std::string_view name, const T& field) const {
    if constexpr (std::is_same_v<T, LifeId>) {
      require_field(field.slot == none || static_cast<std::size_t>(field.slot) < slots, name);
    } else if constexpr (std::is_same_v<T, double>) {
      const bool counts_rounds = name == "magazine" || name == "reserve";
      require_field(std::abs(field) <= largest_real || (counts_rounds && field == unlimited), name);
    } else if constexpr (std::is_same_v<T, Time>) {
      // A timer set to `never` from now ends a little beyond it.
      require_field(field >= -never && field <= never + never / 2, name);
    } else if constexpr (shape_of<T>() == Shape::Record) {
      for_each_field(field, [&](std::string_view part, const auto& value) {
        (*this)(part.size() == 1 ? name : part, value);  // `position` says more than `x`
      });
    } else if constexpr (shape_of<T>() == Shape::List) {
      if constexpr (is_optional<T>) {
        if (field) (*this)(name, *field);
      } else {
        for (const auto& element : field) (*this)(name, element);
      }
    }
  }
};

/// Whether `index` is a place in `list`.
bool is_index(std::int64_t index, const auto& list) {
  return index >= 0 && index < std::ssize(list);
}

bool is_index_or_none(std::int64_t index, const auto& list) {
  return index == none || is_index(index, list);
}

}  // namespace infinity
