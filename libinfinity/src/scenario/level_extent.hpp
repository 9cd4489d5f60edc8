#pragma once

#include "scenario/geometry.hpp"
#include "scenario/level_file.hpp"

namespace infinity {

/// Of a level's file, whose boxes are never turned.
Bounds bounds_of(const Geometry& geometry);

/// Refuses a level that does not fit the world, and warns of one whose `scale` or `up` looks wrong.
void check_extent(const Geometry& geometry, const LevelFile& file, Diagnostics& diagnostics);

}  // namespace infinity
