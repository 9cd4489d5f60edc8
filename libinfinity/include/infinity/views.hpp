#pragma once

// What a host reads in every frame. Making a view allocates nothing. Its names are followed by a zero byte,
// and last until their match is stepped, restored, reloaded or destroyed; an empty one means none.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "infinity/handle.hpp"
#include "infinity/vector.hpp"

namespace infinity {

struct CombatantView {
  std::string_view name;
  std::string_view team;
  std::string_view character;
  std::string_view state;  ///< of its brain
  std::string_view target;
  Vec3 position;  ///< between the feet
  Vec3 velocity;
  double yaw = 0;
  double health = 0;
  double max_health = 0;
  double radius = 0;  ///< of its capsule
  double half_height = 0;
  double move_speed = 0;  ///< this stat and the next are as its state has them
  double turn_rate = 0;
  int kills = 0;
  int deaths = 0;
  std::size_t action_count = 0;
  bool alive = false;
  bool grounded = false;
  Handle handle = Handle::None;
  double damage_dealt = 0;
  double damage_taken = 0;
  double overkill = 0;  ///< the part of `damage_dealt` beyond its victims' health
};

/// What a combatant decided in the last tick, besides its presses.
struct Decision {
  Vec2 move;                  ///< a share of move_speed: at most 1 long
  std::optional<double> yaw;  ///< to turn toward, at turn_rate
  Vec3 aim;                   ///< unit; zero if it decided nothing
  Vec2 displacement;          ///< cm to slide in this tick, such as a knockback
  Handle who = Handle::None;
};

struct ActionView {
  std::string_view name;
  double ammo = 0;  ///< in the magazine; infinite without one
  bool running = false;
  bool ready = false;
  bool pressed = false;     ///< this and the rest are what was decided in the last tick
  std::string_view target;  ///< of the press
  Vec3 aim;                 ///< of the press: a unit vector from the eye
};

/// An action that was pressed in the last tick.
struct PressView {
  Handle who = Handle::None;
  std::size_t action_index = 0;
  std::string_view action;
  Handle target = Handle::None;
  Vec3 aim;  ///< a unit vector from the eye
};

enum class KitKind : std::uint8_t { Pool, Tag, Effect };

/// A pool, a tag or an effect that a combatant has. An effect with `per_source` has one for each source.
struct KitView {
  KitKind kind = KitKind::Pool;
  std::string_view name;
  double amount = 0;             ///< a pool's amount, an effect's stacks, and 1 for a tag
  double capacity = 0;           ///< the most that `amount` can be
  double remaining = 0;          ///< seconds; infinite except for an effect that ends
  Handle source = Handle::None;  ///< who applied the effect
};

/// Later releases may add kinds.
enum class ObjectKind : std::uint8_t {
  Shot,     ///< a projectile: velocity, radius
  Beam,     ///< from its owner's eye: length, radius
  Pull,     ///< from its owner's eye to what it holds: length
  Area,     ///< radius, arc
  Barrier,  ///< size, health
  Box,      ///< a named box of the level: size, health
};

/// Something to draw that is no combatant. Its kind says which of the last fields are set.
struct ObjectView {
  ObjectKind kind = ObjectKind::Shot;
  bool active = true;    ///< false for an area that is winding up, and a box that is open or broken
  std::uint64_t id = 0;  ///< the same in every tick, and when a rollback makes it again; below 2^53
  Handle owner = Handle::None;
  std::string_view name;  ///< of its action or box
  Vec3 position;          ///< its centre, or the start of a line
  Vec3 direction;         ///< unit, along the X of `size`, whose Y is level; zero for a shot at rest
  double remaining = 0;   ///< seconds of its windup, duration or lit fuse; otherwise infinite
  Vec3 velocity;
  Vec3 size;
  double length = 0;
  double radius = 0;
  double arc = 0;     ///< degrees to either side of `direction`
  double health = 0;  ///< infinite if it cannot be broken
};

/// Where a line meets the level.
struct TraceHit {
  Vec3 at;
  Vec3 normal;
  double distance = 0;
  std::string_view box;  ///< the named box there
};

}  // namespace infinity
