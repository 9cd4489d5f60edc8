#pragma once

namespace infinity::test {

/// A deathmatch that uses every key and kind that kits give to actions.
inline constexpr const char* action_scenario = R"yaml(
match: {mode: deathmatch, time_limit: 8s, respawn: 0.5, spawn_protection: 0.2}
arena: {floor: [30m, 30m], boxes: [{center: [0, 4m, 100], size: [100, 300, 200]}]}
effects:
  quick: {for: 1s, increase: {haste: 100%, reach: 50%}}
brains:
  busy:
    states:
      fight:
        do: [face, approach, strafe, {press: rifle}, {press: bolt}, {press: bomb}, {press: ray}, {press: rage},
             {press: pool}, {press: aura}, {press: slam}, {press: wall}]
characters:
  hero:
    brain: busy
    health: 250
    aim_error: 2
    attack_range: 5m
    stats: {haste: 1, reach: 1}
    pools: {mana: {max: 50, regen: 20, delay: 0.1}}
    actions:
      rifle: {kind: hitscan, damage: "random(2, 4)", cooldown: 0.5 / haste, burst: {count: 3, every: 70ms}, pierce: 1,
              crit: {chance: 25%}, falloff: {from: 2m, to: 20m, min: 50%}}
      bolt: {kind: projectile, damage: 5, range: 15m * reach, speed: 9m/s, radius: 20, pierce: 2, homing: 90,
             cooldown: 1.1, charges: 2}
      bomb: {kind: projectile, damage: 20, speed: 15m/s, gravity: 980, splash: 3m, fuse: 0.4, cooldown: 1.3, max_targets: 2}
      ray: {kind: beam, damage: 6, radius: 60, duration: 0.3, cooldown: 1.7, max_targets: 1, requires: has_target}
      rage: {kind: cast, cooldown: 2, cost: {mana: 30, health: 5}, on_use: [{apply: quick}]}
      pool: {kind: area, at: target, radius: 2m, windup: 0.3 / haste, damage: 3, duration: 1.5, every: 0.25, cooldown: 1}
      aura: {kind: area, radius: 4m, heal: 2 * haste, follows: true, duration: 2, every: 0.3, cooldown: 1.5}
      slam: {kind: area, radius: 4m, arc: 60, damage: 15, cost: {mana: 25}, cooldown: 0.4, requires: [distance < 5m, not running.ray],
             on_hit: [{push: 3m/s, chance: 50%}]}
      wall: {kind: barrier, health: 40, duration: 1, cooldown: 2.5}
teams:
  red: {spawn: {at: [-7m, 0], radius: 2m}, members: [{character: hero, count: 3}]}
  blue: {spawn: {at: [7m, 0], radius: 2m}, members: [{character: hero, count: 3}]}
)yaml";

}  // namespace infinity::test
