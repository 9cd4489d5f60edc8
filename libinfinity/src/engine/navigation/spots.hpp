#pragma once

// Places on a mesh that are worth walking to.

#include "engine/navigation/hidden_spot.hpp"
#include "engine/navigation/refuge.hpp"
#include "engine/navigation/search.hpp"

namespace infinity {

/// The centre of the walker's capsule at the hidden place with the shortest walk, within the query's range.
/// A place that stays hidden wherever near it the walker stops comes before one that only just is.
std::optional<Vec3> nearest_hidden_place(const NavMesh& mesh, Search& search, const Footing& from,
                                         Collision& collision, const HidingQuery& query);

/// The point with the best `refuge_value` that a short walk reaches.
Vec3 best_refuge(const NavMesh& mesh, Search& search, const Footing& from, const RefugeQuery& query);

}  // namespace infinity
