#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/vector.hpp"

namespace infinity {

enum class Carry : std::uint8_t {
  None,
  Along,  ///< a dash or a drag: `carried_by` replaces walking in XY; steps, slopes and gravity work as usual
  Through,  ///< a zip: `carried_by` replaces all motion, gravity included
};

/// What this tick's actions ask of one body, on top of its intent. The Move step uses it and resets it.
struct Motion {
  std::optional<Vec3> teleport;  ///< a free place to be first, at rest
  Vec2 impulse;                  ///< added to the velocity
  double jump_speed = 0;         ///< if above 0, it leaves the ground at this speed
  bool posed = false;            ///< a host has put it where it is: it neither moves nor is pushed

  /// While carried, velocity is the way it moved over the tick's length. In the first tick after that, its
  /// velocity is cut to what its input could give: none without input.
  Carry carry = Carry::None;
  Vec3 carried_by;       ///< cm in this tick
  bool dragged = false;  ///< by another's pull, which outranks its own dash or zip
};

}  // namespace infinity
