#pragma once

// The fields of a recording by the names that its file uses. As in state/fields.hpp, a field that is added to
// a struct and not to its list stops the build.

#include <variant>

#include "engine/model/event_fields.hpp"
#include "engine/state/fields.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

void for_each_field(Of<Recording::Transition> auto& transition, auto&& visit) {
  auto& [from, to, when] = transition;
  visit("from", from);
  visit("to", to);
  visit("when", when);
}

void for_each_field(Of<Recording::BrainState> auto& state, auto&& visit) {
  auto& [name, patterns, sight_range, sight_angle] = state;
  visit("name", name);
  visit("patterns", patterns);
  visit("sight_range", sight_range);
  visit("sight_angle", sight_angle);
}

void for_each_field(Of<Recording::Action> auto& action, auto&& visit) {
  auto& [name, kind, range, radius, windup, arc] = action;
  visit("name", name);
  visit("kind", kind);
  visit("range", range);
  visit("radius", radius);
  visit("windup", windup);
  visit("arc", arc);
}

void for_each_field(Of<Recording::Character> auto& character, auto&& visit) {
  auto& [name, health, radius, half_height, eye_height, actions, brain, start, states, transitions] =
      character;
  visit("name", name);
  visit("health", health);
  visit("radius", radius);
  visit("half_height", half_height);
  visit("eye_height", eye_height);
  visit("actions", actions);
  visit("brain", brain);
  visit("start", start);
  visit("states", states);
  visit("transitions", transitions);
}

void for_each_field(Of<Recording::Combatant> auto& combatant, auto&& visit) {
  auto& [name, team, character] = combatant;
  visit("name", name);
  visit("team", team);
  visit("character", character);
}

void for_each_field(Of<TimeInState> auto& time, auto&& visit) {
  auto& [state, seconds] = time;
  visit("state", state);
  visit("seconds", seconds);
}

void for_each_field(Of<CombatantResult> auto& result, auto&& visit) {
  auto& [name, team, character, state, health, at, yaw, kills, deaths, shots, hits, damage_dealt,
         damage_taken, time_in_state] = result;
  visit("name", name);
  visit("team", team);
  visit("character", character);
  visit("state", state);
  visit("health", health);
  visit("at", at);
  visit("yaw", yaw);
  visit("kills", kills);
  visit("deaths", deaths);
  visit("shots", shots);
  visit("hits", hits);
  visit("damage_dealt", damage_dealt);
  visit("damage_taken", damage_taken);
  visit("time_in_state", time_in_state);
}

void for_each_field(Of<MatchResult> auto& result, auto&& visit) {
  auto& [scenario, seed, swapped, ticks, time, winner, reason, hash, combatants] = result;
  visit("scenario", scenario);
  visit("seed", seed);
  visit("swapped", swapped);
  visit("ticks", ticks);
  visit("time", time);
  visit("winner", winner);
  visit("reason", reason);
  visit("hash", hash);
  visit("combatants", combatants);
}

/// Without the scenario, the frames and the events, which have chunks of their own. The name and the
/// registry are not stored.
void for_each_field(Of<Recording> auto& recording, auto&& visit) {
  auto& [name, release, simulation_version, collision, needs_host, tick_rate, teams, characters, combatants,
         first_tick, frames, events, result, scenario, registry, first_state, fields] = recording;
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
