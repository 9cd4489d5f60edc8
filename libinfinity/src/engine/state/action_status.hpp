#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/model/action_spec.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

enum class Phase : std::uint8_t { Idle, Windup, Active };

/// What a pull has caught.
enum class Latch : std::uint8_t { Nothing, Body, Geometry };

/// Why a press would not start its action.
enum class Obstacle : std::uint8_t {
  None,
  Running,
  Reloading,
  Empty,
  Cooldown,
  Airborne,
  Blocked,
  Cost,
  Requires,
  Reacting
};

/// The charges that an action has used and not yet been given back, as of the last `recharge`.
struct Charges {
  std::int32_t spent = 0;
  Time next = 0;    ///< when the first of them comes back
  Time period = 0;  ///< the cooldown of the last start
};

inline void recharge(Charges& charges, Time now) {
  if (charges.spent == 0 || charges.next > now) return;
  const Time back = charges.period > 0
                        ? std::min<Time>((now - charges.next) / charges.period + 1, charges.spent)
                        : charges.spent;
  charges.spent -= static_cast<std::int32_t>(back);
  charges.next += back * charges.period;
}

/// One action of one combatant.
struct ActionStatus {
  Phase phase = Phase::Idle;
  Latch latch = Latch::Nothing;
  bool scored = false;       ///< this use has been counted as a hit
  Time due = 0;              ///< when the phase ends
  Time ready_at = 0;         ///< when the cooldown and any reload are over
  Time reloaded_at = never;  ///< when the reload in progress is over
  Ticks last_held = -2;
  double magazine = 0;  ///< rounds left; `unlimited` without a magazine
  double reserve = 0;
  LifeId target;
  Vec3 direction;                    ///< unit
  Vec3 anchor;                       ///< where a zip is heading, or the centre of an area that is winding up
  Obstacle lack = Obstacle::None;    ///< `Cost` or `Requires`; `update_terms` sets this and `range`
  std::int32_t shots_left = 0;       ///< of its burst
  double range = 0;                  ///< if that is an expression
  Charges charges;                   ///< unused unless it has several
  std::uint64_t struck_barrier = 0;  ///< the serial of the last one that its beam has damaged
};

inline double range_of(const ActionSpec& spec, const ActionStatus& status) {
  return spec.live.range.is_constant() ? spec.range : status.range;
}

/// At the start of a life: full, and with no cooldown.
inline ActionStatus fresh_status(const ActionSpec& spec) {
  return {.magazine = spec.magazine > 0 ? spec.magazine : unlimited, .reserve = spec.reserve};
}

/// The rounds that a finished reload would load.
inline double rounds_to_load(const ActionSpec& spec, const ActionStatus& status) {
  return std::min(spec.magazine, status.reserve);
}

inline double rounds_at(const ActionSpec& spec, const ActionStatus& status, Time now) {
  return status.reloaded_at <= now ? rounds_to_load(spec, status) : status.magazine;
}

inline Obstacle obstacle_to(const ActionSpec& spec, const ActionStatus& status, bool grounded, Time now) {
  if (status.phase != Phase::Idle) return Obstacle::Running;
  if (rounds_at(spec, status, now) <= 0)
    return status.reloaded_at == never ? Obstacle::Empty : Obstacle::Reloading;
  if (status.ready_at > now) return Obstacle::Cooldown;
  return !grounded && descriptor_of(spec.kind).needs_ground ? Obstacle::Airborne : status.lack;
}

}  // namespace infinity
