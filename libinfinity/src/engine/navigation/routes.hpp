#pragma once

#include "engine/navigation/search.hpp"

namespace infinity {

/// Writes the first bends of the way to `to`, or toward it if it cannot be reached, and returns how many.
std::size_t bends_toward(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to, bool any_height,
                         std::span<Vec3> bends);

/// As `Navigator::reaches`.
bool comes_within(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to, bool any_height, double reach);

struct Path {
  std::vector<Vec3> points;  ///< both ends and the bends between them
  double length = 0;         ///< cm, from point to point
};

/// Nothing if an end is not a place to stand, or no way is found from the first to the second.
std::optional<Path> find_path(const NavMesh& mesh, Search& search, Vec3 from, Vec3 to);

}  // namespace infinity
