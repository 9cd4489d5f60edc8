#pragma once

#include <optional>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"

namespace infinity {

/// Where a shot stops.
struct Impact {
  double distance = 0;
  const BodyEntry* body = nullptr;  ///< null for geometry
  Vec3 normal;                      ///< of the geometry
};

/// One shot, strike or beam while it looks for victims.
class Attack {
 public:
  Attack(World& world, Slot owner, ActionIndex action, std::vector<Hit>& hits);

  World& world() const { return world_; }
  Slot slot() const { return slot_; }
  Combatant& owner() const { return owner_; }
  const ActionSpec& spec() const { return spec_; }

  /// Whether it stops at this body; it passes through the others.
  bool meets(const BodyEntry& body) const;

  /// The first geometry or body in the way of a sphere. Geometry wins a tie, then the lower name.
  std::optional<Impact> first_impact(Vec3 from, Vec3 direction, double length, double radius) const;

  /// Hits a body after flying `flown` cm. Returns false if spawn protection saves it.
  bool land(const BodyEntry& body, double flown, bool headshot, Vec2 push = {});

  /// What it does to a box after flying `flown` cm.
  double damage_to_level(double flown) const;

  /// Counts the attack as one hit of its owner's, if it has landed on anyone.
  void score() const;

 private:
  double falloff_at(double flown) const;
  std::optional<Impact> first_body(Vec3 from, Vec3 direction, double length, double radius) const;

  World& world_;
  Slot slot_;
  ActionIndex action_;
  Combatant& owner_;
  const ActionSpec& spec_;
  std::vector<Hit>& hits_;
  bool landed_ = false;
};

/// Whether a point is level with a capsule's head.
inline bool is_headshot(const Capsule& capsule, Vec3 point) {
  return point.z > capsule.feet.z + (1 - head_share) * (2 * capsule.half_height);
}

/// How far short of a surface, in cm along its path, a shot counts as stopped, so that traces from there do
/// not start inside it.
inline constexpr double surface_standoff = 0.5;

}  // namespace infinity
