#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "collision/shapes.hpp"
#include "infinity/collision_backend.hpp"

namespace infinity {

class Level;

struct SurfaceHit {
  double distance = 0;  ///< cm travelled before the contact
  Vec3 normal;          ///< unit, pointing back to the side that the query came from
};

/// Queries against a level's geometry; combatants are not part of it. An instance may keep caches that change
/// no answer, so it belongs to one thread.
class Collision {
 public:
  virtual ~Collision() = default;

  /// The first surface between two points. A trace that starts inside a solid hits at distance 0.
  virtual std::optional<SurfaceHit> trace(Vec3 from, Vec3 to) = 0;

  /// Whether `trace` would hit.
  virtual bool blocked(Vec3 from, Vec3 to) = 0;

  /// The first surface that a moving sphere touches; at distance 0 if it starts in one.
  virtual std::optional<SurfaceHit> sweep_sphere(Vec3 from, Vec3 to, double radius) = 0;

  /// Prepares for combatants in slots below `count`, so that no query allocates.
  virtual void reserve_movers(std::size_t count) = 0;
};

/// `level` must outlive the result.
std::unique_ptr<Collision> make_collision(const Level& level, CollisionBackend backend);

}  // namespace infinity
