#pragma once

#include <optional>

#include "engine/collision/shapes.hpp"

namespace infinity {

/// How far a ray travels to its first contact with a capsule grown by `extra_radius`: 0 if it starts inside,
/// nothing if there is no contact within `length`.
std::optional<double> ray_capsule(Vec3 from, Vec3 unit_direction, double length, const Capsule& capsule,
                                  double extra_radius);

}  // namespace infinity
