#pragma once

#include <optional>

#include "engine/core/vector.hpp"

namespace infinity {

/// A shot that leaves the origin at `speed` and falls by `gravity`, which is above 0. Two arcs lead to each
/// point in its reach.
struct Ballistics {
  double speed = 0;
  double gravity = 0;
  bool high = false;

  /// The way that it would have gone without gravity, if after `seconds` it is at `point`.
  Vec3 undropped(Vec3 point, double seconds) const {
    return point + Vec3{0, 0, gravity * seconds * seconds / 2};
  }

  /// Nothing if the point is out of reach.
  std::optional<double> seconds_to(Vec3 point) const;

  /// Until it meets a point that keeps its velocity. Nothing if it cannot.
  std::optional<double> seconds_to(Vec3 point, Vec3 velocity) const;

  /// The direction of launch, of any length. To a point out of reach, it is the one that gets furthest along
  /// the line to it.
  Vec3 launch_toward(Vec3 point) const;
};

}  // namespace infinity
