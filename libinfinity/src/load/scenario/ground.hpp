#pragma once

#include <memory>
#include <optional>

#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"

namespace infinity {

/// Answers where in a level a capsule can start.
class Ground {
 public:
  explicit Ground(const Level& level);

  const Level& level() const { return level_; }
  Collision& collision() { return *collision_; }

  /// The feet of a capsule dropped from the sky onto (x, y). It falls through faces that look down, so in a
  /// roofed level it lands indoors. The capsule may still cut a wall beside it.
  std::optional<Vec3> drop(Vec2 point, const Capsule& shape);

  /// Whether any surface lies straight below a capsule's centre or rim.
  bool is_below(const Capsule& capsule);

 private:
  std::optional<Vec3> surface_at(Vec2 point, Collision& collision) const;

  const Level& level_;
  std::unique_ptr<Collision> collision_;
  std::unique_ptr<Level> upward_level_;  ///< without the triangles that look down; built when first needed
  std::unique_ptr<Collision> upward_;
};

constexpr Capsule moved_to(Capsule capsule, Vec3 feet) {
  capsule.feet = feet;
  return capsule;
}

}  // namespace infinity
