#pragma once

#include <algorithm>
#include <cstdint>

#include "tools/replay/details.hpp"
#include "tools/report/html/excerpt.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// Calls `visit(tick, detail)` for each change that the excerpt covers, in order.
void for_each_detail(const Recording& recording, const Excerpt& excerpt, auto&& visit) {
  if (!recording.details) return;
  const std::int64_t frames = std::min(std::ssize(excerpt.frames) + 1, std::ssize(recording.details->frames));
  for (std::int64_t frame = 0; frame < frames; ++frame) {
    for (DetailEntry& detail : details_in(recording.details->frames[frame]))
      visit(excerpt.first_tick + std::max<std::int64_t>(frame - 1, 0), detail);
  }
}

/// The field `details` of a fight, if it has any. Of the lists that change often, it keeps only one change in
/// every few ticks if they would have more than `most_numbers`.
void write_details(JsonWriter& json, const Recording& recording, const Excerpt& excerpt,
                   std::size_t most_numbers);

}  // namespace infinity
