#pragma once

#include <optional>

#include "engine/collision/collision.hpp"

namespace infinity {

struct HidingQuery {
  Capsule walker;
  double step_height = 0;
  Vec3 threat;       ///< the eye to hide from
  double range = 0;  ///< cm
  double stop = 0;   ///< the walker stops this far short, and must be hidden there too
};

/// The centre of the walker's capsule at the nearest place that it can walk to in a straight line and that
/// the threat cannot see. It tries rings of places, so it can miss a very small shadow.
std::optional<Vec3> find_hidden_spot(Collision& collision, const HidingQuery& query);

}  // namespace infinity
