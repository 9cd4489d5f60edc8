#pragma once

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// From Act to Hit: a hitscan pellet, a strike, a pull's trace or one tick of a beam, to be resolved once
/// everyone has moved.
struct HitRequest {
  Slot owner = none;
  ActionIndex action = 0;
  Vec3 origin;
  Vec3 direction;   ///< unit
  Time at = never;  ///< its exact moment, if it has one before this tick
};

/// How far short of a surface, in cm along its path, a shot counts as stopped, so that traces from there do
/// not start inside it.
inline constexpr double surface_standoff = 0.5;

enum class HitOrigin : std::uint8_t {
  Weapon,  ///< or a host
  Outcome,
  Pulse,    ///< it does not raise the fact `hit`
  Trigger,  ///< it raises no `dealt` or `hurt`
};

/// From Hit to Damage.
struct Hit {
  Slot victim = none;
  Slot by = none;
  ActionIndex action = none;
  double amount = 0;  ///< negative heals; for a weapon's expression, its factor until the Damage step
  bool headshot = false;
  Vec2 push;              ///< added to the victim's velocity
  std::size_t order = 0;  ///< its place among the tick's hits, as the last key when they are sorted
  HitOrigin origin = HitOrigin::Weapon;
  bool is_direct = false;  ///< it goes straight to health, and raises nothing
  bool crit = false;
  std::int32_t type = none;  ///< in KitNames, as is `effect`
  std::int32_t effect = none;
  double raw = 0;       ///< `amount` before mitigation, once `pass_pools` has changed that; otherwise 0
  double absorbed = 0;  ///< the part of `amount` that pools held
  double distance = 0;  ///< by which a weapon's victims are the nearest
  Time at = never;      ///< as in HitRequest
};

}  // namespace infinity
