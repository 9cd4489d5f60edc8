#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <type_traits>

#include "engine/model/model.hpp"

namespace infinity {

/// An item's name, or the item itself in a list of names.
template <class Item>
std::string_view name_in_list(const Item& item) {
  if constexpr (std::is_convertible_v<Item, std::string_view>) {
    return item;
  } else {
    return item.name;
  }
}

/// The index of the first item with that name, or `none`.
std::int32_t index_named(const auto& items, std::string_view name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const auto& item) { return name_in_list(item) == name; });
  return found == items.end() ? none : static_cast<std::int32_t>(found - items.begin());
}

/// The type that a host gets by that name, or `none`.
inline TypeIndex character_named(const Model& model, std::string_view name) {
  return index_named(std::span(model.types).first(model.named_types), name);
}

}  // namespace infinity
