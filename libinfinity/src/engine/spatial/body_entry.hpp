#pragma once

#include "engine/collision/shapes.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// All that a search needs to know of a combatant.
struct BodyEntry {
  Capsule capsule;
  Slot slot = none;
  TeamIndex team = 0;
  std::int32_t rank = 0;  ///< by name, which is also its place among the entries
  bool alive = false;
};

}  // namespace infinity
