#pragma once

// Places on a mesh that are worth walking to.

#include "engine/navigation/hidden_spot.hpp"
#include "engine/navigation/search.hpp"

namespace infinity {

/// The centre of the walker's capsule at the hidden place with the shortest walk, within the query's range.
/// A place that stays hidden wherever near it the walker stops comes before one that only just is.
std::optional<Vec3> nearest_hidden_place(const NavMesh& mesh, Search& search, const Footing& from,
                                         Collision& collision, const HidingQuery& query);

/// The point furthest from a threat that a short walk reaches without coming much nearer to it.
Vec3 furthest_place(const NavMesh& mesh, Search& search, const Footing& from, Vec3 threat);

}  // namespace infinity
