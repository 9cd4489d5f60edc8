#pragma once

// The fields of a recording by the names that its file uses. As in state/fields.hpp, a field that is added to
// a struct and not to its list stops the build.

#include <variant>

#include "engine/model/event_fields.hpp"
#include "engine/state/fields.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

INFINITY_FIELDS(Recording::Transition, from, to, when)
INFINITY_FIELDS(Recording::BrainState, name, patterns, sight_range, sight_angle)
INFINITY_FIELDS(Recording::Action, name, kind, range, radius, windup, arc)
INFINITY_FIELDS(Recording::Character, name, health, radius, half_height, eye_height, actions, brain, start,
                states, transitions)
INFINITY_FIELDS(Recording::Combatant, name, team, character)
INFINITY_FIELDS(TimeInState, state, seconds)
INFINITY_FIELDS(EffectUptime, effect, seconds)
INFINITY_FIELDS(CombatantResult, name, team, character, state, health, at, yaw, kills, deaths, shots, hits,
                damage_dealt, damage_taken, time_in_state, overkill, healing, absorbed, uptime)
INFINITY_FIELDS(MatchResult, scenario, seed, swapped, ticks, time, winner, reason, hash, combatants)

/// Without the scenario, the frames, the events, the details and the host, which have chunks of their own.
/// The name and the registry are not stored.
void for_each_field(Of<Recording> auto& recording, auto&& visit) {
  auto& [name, release, simulation_version, collision, needs_host, tick_rate, teams, characters, combatants,
         first_tick, frames, events, result, scenario, registry, first_state, fields, details, host] =
      recording;
  visit("release", release);
  visit("simulation_version", simulation_version);
  visit("collision", collision);
  visit("needs_host", needs_host);
  visit("tick_rate", tick_rate);
  visit("teams", teams);
  visit("characters", characters);
  visit("combatants", combatants);
  visit("first_tick", first_tick);
  visit("first_state", first_state);
  visit("fields", fields);
  visit("result", result);
}

/// The tick, and the fields that the event's kind has.
void for_each_field(Of<Event> auto& event, auto&& visit) {
  visit("tick", event.tick);
  for (const EventField& field : descriptor_of(event.kind).fields)
    std::visit([&](auto member) { visit(field.name, event.*member); }, field.member);
}

}  // namespace infinity
