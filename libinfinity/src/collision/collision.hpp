#pragma once

#include <cstddef>
#include <cstdint>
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

struct CapsuleHit {
  double distance = 0;  ///< cm travelled before the contact
  Vec3 normal;          ///< unit, from `point` toward the capsule's axis; at an edge it is no face's normal
  Vec3 point;           ///< the contact, on the level
};

/// How many questions a back end has answered.
struct QueryCounts {
  std::uint64_t traces = 0;  ///< of lines
  std::uint64_t sweeps = 0;  ///< of spheres and capsules
};

/// Stands for a slot in a capsule query that belongs to no combatant.
inline constexpr std::size_t no_mover = ~std::size_t{0};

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

  /// The first surface that stops the capsule of the combatant in `slot`. A surface that it only grazes,
  /// slides along or leaves does not stop it, so it can rest exactly on a floor and cross seams.
  virtual std::optional<CapsuleHit> sweep_capsule(std::size_t slot, const Capsule& capsule,
                                                  Vec3 displacement) = 0;

  /// Whether the capsule cuts geometry or lies inside it, by more than a sweep lets it graze.
  virtual bool cuts(const Capsule& capsule) = 0;

  /// A short cut for the commonest move: the floor's height at `to`, if the capsule stands on a level floor
  /// that is under `to` as well, and nothing else is near its way. Answering nothing is always allowed.
  virtual std::optional<double> open_floor(std::size_t slot, const Capsule& capsule, Vec2 to) = 0;

  /// Prepares for combatants in slots below `count`, so that no query allocates.
  virtual void reserve_movers(std::size_t count) = 0;

  /// For benchmarks. A host's traces are not counted.
  const QueryCounts& counts() const { return counts_; }

 protected:
  void count_trace() { ++counts_.traces; }
  void count_sweep() { ++counts_.sweeps; }

 private:
  QueryCounts counts_;
};

/// `level` must outlive the result.
std::unique_ptr<Collision> make_collision(const Level& level, CollisionBackend backend);

}  // namespace infinity
