#pragma once

#include "engine/collision/collision.hpp"

namespace infinity {

/// How far a walker can go along `way` before its knees or its head meet something; `unlimited` if all of it.
inline double clear_distance(Collision& collision, const Capsule& walker, double step_height, Vec2 way) {
  // A little thinner than the walker, so that a wall it already leans on blocks only the ways into it.
  const double radius = 0.95 * walker.radius;
  const double head = 2 * walker.half_height - walker.radius;
  double clear = unlimited;
  for (const double height : {std::min(step_height + radius, head), head}) {
    const Vec3 from = walker.feet + Vec3{0, 0, height};
    if (const auto hit = collision.sweep_sphere(from, from + with_z(way, 0), radius)) {
      clear = hit->distance;
      way = unit_or(way, Vec2{}) * clear;
    }
  }
  return clear;
}

}  // namespace infinity
