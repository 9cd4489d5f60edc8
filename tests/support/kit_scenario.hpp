#pragma once

namespace infinity::test {

/// A deathmatch that uses every part of kits.
inline constexpr const char* kit_scenario = R"(
match: {mode: deathmatch, time_limit: 15s, respawn: 0.5, spawn_protection: 0.2}
effects:
  burning: {for: 2s, every: 0.3, damage: "random(1, 3) * source.power", type: fire, stacks: 3, per_source: true}
  chilled: {for: 1s, multiply: {move_speed: 0.7, attack_range: 2}, tags: control, on_end: [{apply: stunned, chance: 50%}]}
  stunned: {extends: chilled, for: 300ms, blocks: [move, turn, act], on_end: [{push: 2m/s}]}
  warded: {add: {max_shield: 20}, increase: {power: 10%, max_health: 10%}, on_start: [{gain: {shield: 20}}]}
brains:
  wary:
    states:
      fight:
        stats: {turn_rate: 200 + 200 * health_fraction}
        do: [face, approach, {strafe: {amplitude: 1 + shield_fraction}}, {press: fire}]
        transitions: [{to: flee, when: shield < 5 and (target.health > health or target.running.fire)}]
      flee:
        stats: {power: 2}
        do: [retreat]
        transitions: [{to: fight, when: state_time > 0.5 * power or not has_target}]
characters:
  hero:
    brain: wary
    stats: {power: 1, streak: 0}
    effects: warded
    mitigation: amount * if(type.fire, 0.5, 1)
    pools: {shield: {max: 30, regen: 10, delay: 1s, absorbs: true}, health: {regen: 1}}
    triggers:
      - {event: spawn, set: {streak: 1}}
      - {event: dealt, heal: amount / 10}
      - {event: hurt, damage: 2, to: source}
      - {event: kill, reset: fire}
      - {event: death, damage: 30, to: source}
    actions:
      fire:
        kind: hitscan
        damage: 12
        cooldown: 0.35
        windup: 0.1
        on_use: [{remove: control, chance: 10%}]
        on_hit: [{apply: burning}, {apply: chilled, chance: 30%}]
teams:
  red: {members: [{character: hero, count: 2}]}
  blue: {members: [{character: hero, count: 2}]}
)";

}  // namespace infinity::test
