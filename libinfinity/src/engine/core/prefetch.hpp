#pragma once

#include <cstddef>
#include <span>

#include "engine/core/platform.hpp"

namespace infinity {

/// Calls `visit(item)` for each item. A crowd outgrows the processor's caches, so in a long list
/// `prefetch_item(item)` is called some items earlier, to prefetch what the visit will read. It must change
/// nothing.
template <class Items, class Prefetch, class Visit>
void for_each_prefetched(Items& list, Prefetch prefetch_item, Visit visit) {
  constexpr std::size_t lead = 8;
  constexpr std::size_t long_list = 128;
  const std::span items(list);
  const std::size_t prefetched = items.size() < long_list ? 0 : items.size() - lead;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i < prefetched) [[unlikely]]
      prefetch_item(items[i + lead]);
    visit(items[i]);
  }
}

}  // namespace infinity
