#pragma once

// An even sample of the places in a disc that a walker can get to.

#include <array>
#include <span>

#include "engine/collision/collision.hpp"
#include "engine/model/index.hpp"

namespace infinity {

class NavMesh;
class Navigator;
class Search;
struct Footing;

struct PlacesQuery {
  TypeIndex type = 0;
  Capsule walker;
  double step_height = 0;
  Vec3 center;  ///< on the ground
  double range = 0;
};

struct StandingPlace {
  Vec3 feet;
  double walk = 0;  ///< cm, along the route there
};

/// The sample has a place in each square of a grid, on two floors. The grid is fixed to the world, so that a
/// search from a little further on finds the same places.
inline constexpr int squares_in_range = 10;
inline constexpr std::size_t squares_across = 2 * squares_in_range + 1;
using StandingPlaces = std::array<StandingPlace, 2 * squares_across * squares_across>;

/// From a mesh. It leaves out what is more than twice as far to walk as the far side of the disc.
std::span<const StandingPlace> places_on_mesh(const NavMesh& mesh, Search& search, const Footing& from,
                                              const PlacesQuery& query, StandingPlaces& buffer);

/// By traces, on a coarser grid and on the centre's floor. Without a navigator the way must be straight.
std::span<const StandingPlace> places_by_traces(Collision& collision, Navigator* navigator,
                                                const PlacesQuery& query, StandingPlaces& buffer);

}  // namespace infinity
