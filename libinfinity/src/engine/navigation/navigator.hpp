#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/model.hpp"
#include "engine/navigation/hidden_spot.hpp"
#include "engine/navigation/refuge.hpp"
#include "engine/navigation/standing_places.hpp"

namespace infinity {

struct RouteQuery {
  TypeIndex walker = 0;
  Vec3 from;                ///< feet
  Vec3 to;                  ///< feet
  bool any_height = false;  ///< the goal is whichever ground lies over or under `to`
};

/// Answers what the walking tasks ask about the level as a whole. An answer depends on the question alone. An
/// instance keeps search buffers, so it belongs to one thread.
class Navigator {
 public:
  virtual ~Navigator() = default;

  /// As `Collision::set_solid`. An answer depends on this too.
  virtual void set_solid(std::uint64_t /*set*/) {}

  /// Writes the first points at which the way bends, without its two ends, and returns how many. With none,
  /// the walker goes straight. The way to a goal that cannot be reached leads as near as it can.
  virtual std::size_t route(const RouteQuery& query, std::span<Vec3> bends) = 0;

  /// Both ends and all the bends between them; empty if there is no way, or no telling.
  virtual std::vector<Vec3> whole_route(const RouteQuery& /*query*/) { return {}; }

  /// Whether the walker can get its feet to within `reach` cm of the query's goal in XY, on ground that is no
  /// more than `reach` and its own height above or below. True if there is no telling.
  virtual bool reaches(const RouteQuery& query, double reach) = 0;

  /// The centre of the walker's capsule at the nearest place that it can reach and the threat cannot see.
  virtual std::optional<Vec3> hidden_spot(TypeIndex /*walker*/, Collision& collision,
                                          const HidingQuery& query) {
    return find_hidden_spot(collision, query);
  }

  /// A place a short walk away that is far from the threat. With none, the walker backs straight away.
  virtual std::optional<Vec3> refuge(TypeIndex /*walker*/, Collision& collision, const RefugeQuery& query) {
    return find_refuge(collision, query);
  }

  virtual std::span<const StandingPlace> places(Collision& collision, const PlacesQuery& query,
                                                StandingPlaces& buffer) {
    return places_by_traces(collision, this, query, buffer);
  }
};

/// Answers from the model's meshes; null on an open floor, where every way is straight. `model` must outlive
/// the result.
std::unique_ptr<Navigator> make_navigator(const Model& model);

/// The same, even on an open floor.
std::unique_ptr<Navigator> make_mesh_navigator(const Model& model);

/// Bakes now what the members might need, so that no tick that is being timed has to. Of a very large
/// level it bakes only a part, and of one with named boxes nothing.
void bake_meshes(const Model& model);

}  // namespace infinity
