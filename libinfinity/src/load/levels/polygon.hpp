#pragma once

#include <span>
#include <vector>

#include "engine/collision/shapes.hpp"

namespace infinity {

/// Appends the n - 2 triangles that cover a polygon of n >= 3 corners, wound as it is. A convex one becomes a
/// fan from its first corner. False, with nothing added, for a concave one of over `max_concave_corners`.
bool triangulate(std::span<const Vec3> corners, std::vector<Triangle>& triangles);

}  // namespace infinity
