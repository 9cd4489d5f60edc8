#pragma once

#include <cstdint>
#include <span>

#include "engine/core/time.hpp"

namespace infinity {

/// One team in one zone.
struct ZoneStatus {
  std::int32_t inside = 0;  ///< as the tick began, and again as it ended
  Ticks held = 0;
};

/// What a host has put in place of a box's guard.
enum class Forced : std::uint8_t { No, Open, Solid };

struct BoxStatus {
  bool solid = false;  ///< for the whole of a tick
  Forced forced = Forced::No;
  double damage = 0;  ///< taken so far; at most its health
};

/// A bit for each box that is solid.
inline std::uint64_t solid_set(std::span<const BoxStatus> boxes) {
  std::uint64_t set = 0;
  for (std::size_t i = 0; i < boxes.size(); ++i) set |= std::uint64_t{boxes[i].solid ? 1U : 0U} << i;
  return set;
}

}  // namespace infinity
