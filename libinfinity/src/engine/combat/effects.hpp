#pragma once

#include <algorithm>

#include "engine/brain/values.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {

/// The bearer, its target, and the source while that life lasts.
inline Parties effect_parties(const State& state, Slot bearer, LifeId source) {
  return parties_of(state, bearer, living(state, source) != nullptr ? source.slot : none);
}

/// Of an effect or an area; `never` if there are no more.
template <class Pulsing>
Time next_pulse(const Pulsing& it) {
  // A period is rounded to a Time, so a pulse that is meant for the very end can fall this much after it.
  constexpr Time rounding = one_tick / 1000;
  if (it.pulse_due == never || it.pulse_due > it.ends + rounding) return never;
  return std::min(it.pulse_due, it.ends);
}

bool is_immune(const Model& model, const Combatant& self, EffectIndex effect);

Magnitudes magnitudes_of(const World& world, const EffectSpec& spec, const Parties& parties);

/// Starts the effect, or adds a stack to it and restarts its time.
void apply_effect(World& world, const Deed& deed);

/// Ends those with the deed's name or tag.
void remove_effects(World& world, const Deed& deed);

/// Queues every pulse that has fallen due.
void queue_pulses(World& world, Slot bearer);

/// Ends those whose time is up and whose last pulse is out.
void expire_effects(World& world, Slot bearer);

/// Ends them all, without `on_end`.
void end_effects_at_death(World& world, Slot bearer);

/// Queues the `on_start` and `on_end` of the effects that have just started and ended.
void queue_effect_changes(World& world);

/// Adds a tick to each effect that it has, however many copies.
void count_uptime(KitState& kit);

}  // namespace infinity
