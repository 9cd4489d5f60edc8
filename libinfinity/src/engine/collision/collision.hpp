#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/collision/open_ground.hpp"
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

/// Queries against a level's geometry; combatants are not part of it. An instance belongs to one thread.
class Collision {
 public:
  virtual ~Collision() = default;

  /// The first surface between two points. A trace that starts inside a solid hits at distance 0.
  std::optional<SurfaceHit> trace(Vec3 from, Vec3 to) {
    ++counts_.traces;
    if (open_ground_.is_clear(from, to - from, 0)) [[likely]]
      return std::nullopt;
    return answer_trace(Vec3{from}, Vec3{to});
  }

  /// Whether `trace` would hit.
  bool blocked(Vec3 from, Vec3 to) {
    ++counts_.traces;
    return answer_blocked(from, to);
  }

  /// The first surface that a moving sphere touches; at distance 0 if it starts in one.
  std::optional<SurfaceHit> sweep_sphere(Vec3 from, Vec3 to, double radius) {
    ++counts_.sweeps;
    if (open_ground_.is_clear(from - Vec3{0, 0, radius}, to - from, radius)) [[likely]]
      return std::nullopt;
    return answer_sphere(Vec3{from}, Vec3{to}, radius);
  }

  /// The first surface that stops a moving capsule. A surface that it only grazes, slides along or leaves
  /// does not stop it, so it can rest exactly on a floor and cross seams.
  std::optional<CapsuleHit> sweep_capsule(const Capsule& capsule, Vec3 displacement) {
    ++counts_.sweeps;
    if (open_ground_.is_clear(capsule.feet, displacement, capsule.radius)) [[likely]]
      return std::nullopt;
    return answer_capsule(Capsule{capsule}, Vec3{displacement});
  }

  /// Whether the capsule cuts geometry or lies inside it, by more than a sweep lets it graze.
  virtual bool cuts(const Capsule& capsule) = 0;

  /// Chooses, by a bit for each, the named boxes that count. Only a level that has some listens.
  virtual void set_solid(std::uint64_t /*set*/) {}

  /// A short cut for the commonest move. If the capsule stands on a level box or a walkable face of a mesh
  /// when it is at `to`, and nothing is in its way there, this puts its feet there and returns true.
  bool cross_open_floor(Capsule& capsule, Vec2 to, double walkable_normal_z) {
    ++counts_.sweeps;
    const Vec2 from = xy(capsule.feet);
    double height = open_ground_.height();
    if (capsule.feet.z != height || !open_ground_.is_open(from, to - from, capsule.radius)) [[unlikely]] {
      const std::optional<double> found = answer_floor(Capsule{capsule}, to, walkable_normal_z);
      if (!found) return false;
      height = *found;
    }
    capsule.feet = with_z(to, height);
    return true;
  }

  /// Prefetches for a query near a place.
  void prefetch_at(Vec3 place) const { open_ground_.prefetch_at(xy(place)); }

  const QueryCounts& counts() const { return counts_; }

 protected:
  explicit Collision(OpenGround open_ground = {}) : open_ground_(std::move(open_ground)) {}

  // What a back end answers, where the open ground does not. They are handed references to fresh copies, so
  // that the short cuts above keep their vectors in registers.

  virtual std::optional<SurfaceHit> answer_trace(const Vec3& from, const Vec3& to) = 0;
  virtual bool answer_blocked(const Vec3& from, const Vec3& to) { return answer_trace(from, to).has_value(); }
  virtual std::optional<SurfaceHit> answer_sphere(const Vec3& from, const Vec3& to, double radius) = 0;
  virtual std::optional<CapsuleHit> answer_capsule(const Capsule& capsule, const Vec3& displacement) = 0;

  /// The floor's height at `to`. Answering nothing is always allowed.
  virtual std::optional<double> answer_floor(const Capsule& /*capsule*/, Vec2 /*to*/,
                                             double /*walkable_normal_z*/) {
    return std::nullopt;
  }

 private:
  OpenGround open_ground_;
  QueryCounts counts_;
};

/// `level` must outlive the result.
std::unique_ptr<Collision> make_collision(const Level& level, CollisionBackend backend);

}  // namespace infinity
