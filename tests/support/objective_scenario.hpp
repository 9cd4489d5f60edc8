#pragma once

namespace infinity::test {

/// A short siege that uses every part of objectives, and summons.
inline constexpr const char* objective_scenario = R"(
match:
  time_limit: 9s
  win: {raiders: dead.core or held.yard.raiders >= 6s}
  on_time_limit: guards
arena:
  floor: [24m, 12m]
  zones: {yard: {at: [-5m, 0], radius: 4m}}
  boxes:
    - {center: [0, 3.5m, 150], size: [50, 5m, 300]}
    - {center: [0, -3.5m, 150], size: [50, 5m, 300]}
    - {name: gate, center: [0, 0, 150], size: [50, 2m, 300], solid: time < 1s or time > 3s and time < 4s}
    - {name: crate, center: [-3m, 0, 100], size: [50, 1m, 200], health: 15}
brains:
  charge: {states: {fight: {do: [face, approach, {press: {action: claw, when: gap < 1m}}]}}}
  stand: {states: {fight: {do: [face, {press: {action: gun, when: has_target and alive.raiders > 0}}]}}}
characters:
  imp: {health: 30, brain: charge, actions: {claw: {kind: melee, damage: 5, range: 1m, cooldown: 0.5}}}
  caller:
    extends: imp
    health: 200
    triggers:
      - {event: spawn, summon: {character: imp, count: 2, for: 3s, limit: 3}}
      - {event: hurt, summon: {character: imp, limit: 3}, chance: 50%}
  archer: {health: 120, brain: stand, actions: {gun: {kind: projectile, damage: 10, speed: 30m/s, cooldown: 0.4}}}
teams:
  guards:
    members:
      - {character: dummy, name: core, health: 400, at: [-10m, 0]}
      - {character: archer, name: archer, at: [-7m, 0]}
  raiders:
    spawn: {at: [6m, 0], radius: 2m}
    members:
      - {character: imp, name: first, count: 2}
      - {character: imp, name: second, count: 6, enters: 2s}
      - {character: caller, name: caller, enters: kills.guards >= 1 or time >= 3s}
)";

}  // namespace infinity::test
