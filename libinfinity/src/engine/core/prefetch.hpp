#pragma once

#include <cstddef>
#include <span>

#include "engine/core/platform.hpp"

namespace infinity {

/// Each cache line of a short list.
template <class Items>
void prefetch_all(const Items& list) {
  const std::span bytes = std::as_bytes(std::span(list));
  for (std::size_t i = 0; i < bytes.size(); i += cache_line) prefetch(&bytes[i]);
}

/// Calls `visit(item)` for each item. A crowd outgrows the processor's caches, so in a long list two calls
/// come some items earlier, and must change nothing: `first(item)` prefetches what the item itself holds, and
/// later `second(item)` what that points to.
template <class Items, class First, class Second, class Visit>
void for_each_prefetched(Items& list, First first, Second second, Visit visit) {
  constexpr std::size_t lead = 4;
  constexpr std::size_t long_list = 128;
  const std::span items(list);
  const std::size_t prefetched = items.size() < long_list ? 0 : items.size() - 2 * lead;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i < prefetched) [[unlikely]] {
      first(items[i + 2 * lead]);
      second(items[i + lead]);
    }
    visit(items[i]);
  }
}

/// The same where the items themselves are in the cache, or in a row.
template <class Items, class Prefetch, class Visit>
void for_each_prefetched(Items& list, Prefetch prefetch_item, Visit visit) {
  for_each_prefetched(
      list, prefetch_item, [](const auto& /*item*/) {}, visit);
}

}  // namespace infinity
