#pragma once

// Where a combatant can be put. None of these allocates.

#include <optional>

#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"

namespace infinity {

/// The feet of the capsule when it is lowered until it rests; nothing if it meets nothing within `max_drop`.
std::optional<Vec3> ground_below(Collision& collision, const Capsule& from, double max_drop);

/// Whether the capsule neither cuts geometry nor lies inside it. Touching is allowed.
bool fits(Collision& collision, const Capsule& capsule);

/// The feet of a nearby place where the capsule fits: its own if it fits already. Places with ground below
/// them come first.
std::optional<Vec3> nearest_free_place(Collision& collision, const Level& level, const Capsule& capsule);

}  // namespace infinity
