#pragma once

#include <optional>

#include "engine/spatial/world.hpp"

namespace infinity {

struct BarrierImpact {
  double distance = 0;
  Barrier* barrier = nullptr;
};

/// The first barrier of another team in the way of a sphere. The older wins a tie.
std::optional<BarrierImpact> first_barrier(World& world, TeamIndex team, Vec3 from, Vec3 direction,
                                           double length, double radius);

/// Of the face at which a sphere that moves by `way` meets the barrier.
Vec3 barrier_normal(const World& world, const Barrier& barrier, Vec3 from, Vec3 way, double radius);

/// From a point to the nearest of the barrier; 0 inside it.
double distance_to(const World& world, const Barrier& barrier, Vec3 point);

/// Removes those that are broken or whose time is up. Until then they stop every shot.
void end_barriers(World& world);

}  // namespace infinity
