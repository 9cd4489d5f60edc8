#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// Where a shot stops.
struct Impact {
  double distance = 0;
  const BodyEntry* body = nullptr;  ///< null for geometry or a barrier
  Vec3 normal;                      ///< of the geometry
  Barrier* barrier = nullptr;
};

/// The straight way of a shot.
struct ShotPath {
  Vec3 from;
  Vec3 direction;  ///< unit
  double length = 0;
  double radius = 0;
};

/// One shot, strike, beam or pulse while it looks for victims.
class Attack {
 public:
  Attack(World& world, Slot owner, ActionIndex action, std::vector<Hit>& hits, Time at = never);

  World& world() const { return world_; }
  Slot slot() const { return slot_; }
  ActionIndex action() const { return action_; }
  Combatant& owner() const { return owner_; }
  const ActionSpec& spec() const { return spec_; }

  double range() const {
    return shot_ != nullptr && !spec_.live.range.is_constant() ? shot_->range
                                                               : range_of(world_.model, owner_, spec_);
  }

  /// Makes it one tick of that projectile's flight.
  void fly_as(const Projectile& shot) { shot_ = &shot; }

  /// Whether it stops at this body; it passes through the others.
  bool meets(const BodyEntry& body) const;

  /// The first geometry, barrier or body in the way of a sphere. A tie goes in that order, then to the lower
  /// name.
  std::optional<Impact> first_impact(const ShotPath& path) const;

  /// The same, but it first hits and passes as many bodies as `pierce` allows. It has flown `flown` cm
  /// before.
  std::optional<Impact> pierce_to_impact(const ShotPath& path, double flown);

  /// Visits each body that touches a sphere, with the distance to its axis.
  template <class Visit>
  void for_each_body_round(Vec3 center, double radius, Visit visit) const {
    world_.bodies.for_each_in(padded({center, center}, radius), [&](const BodyEntry& body) {
      const double distance = length(nearest_on_axis(body.capsule, center) - center);
      if (distance - body.capsule.radius <= radius) visit(body, distance);
    });
  }

  /// Whether a body's centre, head or feet are in sight of a point.
  bool shows(const BodyEntry& body, Vec3 from, bool barriers_hide) const;

  /// Hits a body after flying `flown` cm; for `max_targets` it is `further` cm beyond that. Returns false if
  /// spawn protection saves it.
  bool land(const BodyEntry& body, double flown, bool headshot, double further = 0, Vec2 push = {});

  void land(Barrier& barrier, double flown) const { barrier.damage += damage_to_level(flown); }

  /// Puts its hits in order of distance, so that no draw depends on the order in which bodies are found, and
  /// drops those beyond `max_targets`, of which `earlier` are used up.
  void keep_nearest(std::size_t earlier = 0) {
    if (world_.kits != nullptr) sort_and_limit(earlier);
  }

  /// What it does to a box or a barrier after flying `flown` cm.
  double damage_to_level(double flown) const;

  /// Counts the attack as one hit of its owner's, if it has landed on anyone.
  void score() const;

  /// The same for one that lasts, unless it has been counted.
  void score_once(bool& scored) const {
    if (!scored) score();
    scored = scored || has_landed();
  }

 private:
  bool has_landed() const { return hits_.size() > first_hit_; }
  std::optional<Impact> first_solid(const ShotPath& path) const;
  std::optional<Impact> first_body(const ShotPath& path) const;
  double falloff_at(double flown) const;
  void sort_and_limit(std::size_t earlier);

  World& world_;
  Slot slot_;
  ActionIndex action_;
  Combatant& owner_;
  const ActionSpec& spec_;
  std::vector<Hit>& hits_;
  std::size_t first_hit_;
  Time at_;
  const Projectile* shot_ = nullptr;
  std::pair<double, std::int32_t> passed_{-1, 0};  ///< the distance and rank of the last body pierced
};

/// The bodies that a projectile has passed through.
std::span<const PierceMark> marks_of(const State& state, const Projectile& shot);

/// Whether a point is level with a capsule's head.
inline bool is_headshot(const Capsule& capsule, Vec3 point) {
  return point.z > capsule.feet.z + (1 - head_share) * (2 * capsule.half_height);
}

}  // namespace infinity
