#pragma once

// Conversions to and from other engines' axes and units. They agree with how a level file is loaded, so a
// level that the engine imports from the same file lines up with the combatants.

#include "infinity/export.h"
#include "infinity/vector.hpp"

namespace infinity {

enum class Axes {
  Unreal,  ///< ours
  Unity,   ///< metres, (-x, z, y); a yaw is eulerAngles.y in degrees, of a model that faces +Z
  Godot,   ///< metres, (x, z, y); a yaw is rotation.y in radians, of a node that faces -Z
};

/// For positions, velocities and displacements.
INFINITY_API Vec3 point_to_host(Axes axes, Vec3 point);
INFINITY_API Vec3 point_from_host(Axes axes, Vec3 point);

/// These keep the length: for normals, aims and move input.
INFINITY_API Vec3 direction_to_host(Axes axes, Vec3 direction);
INFINITY_API Vec3 direction_from_host(Axes axes, Vec3 direction);

/// Both give at most half a turn either way.
INFINITY_API double yaw_to_host(Axes axes, double yaw);
INFINITY_API double yaw_from_host(Axes axes, double yaw);

}  // namespace infinity
