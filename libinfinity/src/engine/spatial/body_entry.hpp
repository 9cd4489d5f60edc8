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

/// Whom a search is for. By default that is everybody.
struct Sought {
  TeamIndex team = none;
  bool allies = false;  ///< the members of that team, and not the others

  bool includes(const BodyEntry& entry) const { return (entry.team == team) == allies; }
};

/// How far apart in XY two capsules at these heights are when they touch; 0 if one is wholly above the other.
inline double touching_distance(const Capsule& a, const Capsule& b) {
  const double reach = a.radius + b.radius;
  const double between_axes =
      std::abs(center_of(a).z - center_of(b).z) - (a.half_height + b.half_height - reach);
  if (between_axes <= 0) return reach;
  return std::sqrt(std::max(reach * reach - between_axes * between_axes, 0.0));
}

}  // namespace infinity
