#pragma once

#include <span>

#include "engine/brain/values.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {

/// Why a list of outcomes runs.
struct Occasion {
  Parties parties;
  LifeId by;    ///< whom its hits and effects are from: `self`, or in an effect its source
  Time at = 0;  ///< the exact moment, within the last tick, from which its effects count
  HitOrigin origin = HitOrigin::Outcome;
  ActionIndex action = none;  ///< of `by`
  EffectIndex effect = none;
  Slot past_life = none;  ///< a party that has respawned since, and so receives nothing
};

/// The occasion of something that `parties.self` does now.
inline Occasion occasion_of(const World& world, const Parties& parties) {
  return {parties, life_of(world.state, parties.self), world.now()};
}

/// Works out the outcomes from the world as it is, and queues them for the next round. It changes nothing
/// that an expression reads, so the order in which occasions are taken favours nobody.
void queue_outcomes(World& world, std::span<const Outcome> outcomes, const Occasion& occasion);

/// Queues a state's `on_enter` or `on_exit`, except that a `set` on itself lands at once, for the next rule
/// to read. Where a host owns the combat, only those run.
void run_brain_outcomes(World& world, Slot slot, const Outcomes& outcomes);

/// Queues damage, or with a negative `amount` healing, unless spawn protection stops it.
void queue_hit(World& world, Slot victim, double amount, std::int32_t type, const Occasion& occasion);

void queue_effect(World& world, Slot bearer, EffectIndex effect, const Occasion& occasion);

/// Lands the queued outcomes that are no hits, on those who still live.
void land_deeds(World& world);

}  // namespace infinity
