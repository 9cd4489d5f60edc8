#pragma once

namespace infinity::test {

/// A deathmatch that uses every part of perception.
inline constexpr const char* sense_scenario = R"(
match: {mode: deathmatch, time_limit: 10s, respawn: 0.5, spawn_protection: 0.2}
arena:
  floor: [24m, 24m]
  boxes: [{center: [0, 0, 150], size: [1m, 6m, 3m]}, {center: [4m, 6m, 60], size: [4m, 1m, 120]}]
brains:
  scout:
    states:
      listen:
        do: [{go_to: [0, 5m]}, {press: {action: fire, every: 2}}]
        transitions: [{to: fight, when: has_target}, {to: look, when: heard}]
      look:
        do: [{go_to: noise}]
        transitions: [{to: fight, when: has_target}]
      fight:
        do: [face, {go_to: last_known}, {press: {action: fire, when: clear_shot.fire}}]
        transitions: [{to: hide, when: hit and enemies_within(20m) > 0}, {to: listen, when: not has_target}]
      hide:
        do: [face, {go_to: {around: self, range: 5m, where: in_cover}}]
        transitions: [{to: fight, when: state_time > 1}]
characters:
  scout:
    brain: scout
    sight_angle: 120
    reaction_time: 250ms
    lead: 1
    sight_points: [head, center]
    perception: {memory: 2s, hearing: 25m, share: 10m}
    actions: {fire: {kind: hitscan, damage: 25, cooldown: 0.3}}
teams:
  red: {members: [{character: scout, count: 2, name: a_name_too_long_to_be_held_in_place}]}
  blue: {members: [{character: scout, count: 2}]}
)";

}  // namespace infinity::test
