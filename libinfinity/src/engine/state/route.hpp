#pragma once

#include <array>
#include <cstdint>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"

namespace infinity {

/// What a brain remembers of the way that it is walking. Only the next few bends are kept.
struct Route {
  Time sight_due = 0;       ///< when it next checks that it still sees its target
  bool is_detour = false;   ///< a weaving task sees its target, but follows the route round something low
  std::uint8_t count = 0;   ///< of bends ahead; with none it walks straight at its goal
  bool has_refuge = false;  ///< a retreat has found its straight way blocked, and makes for `refuge`
  Time check_due = 0;       ///< when it next asks whether this is still the way
  Time expires = 0;         ///< when it plans again in any case
  Vec3 goal;                ///< as it was when planned
  Vec2 from;                ///< where the leg to the first bend began
  std::array<Vec2, 6> bends{};
  Vec3 refuge;
  Time refuge_due = 0;
};

}  // namespace infinity
