# Uses every part of format 1 that needs no other file. Later releases must still load it.
format: 1
name: sample
tick_rate: 50
seed: 18446744073709551615
match: {mode: deathmatch, time_limit: 20s, score_limit: 9, respawn: 2, spawn_protection: 1,
        friendly_fire: true, gravity: 9m/s^2}
arena:
  floor: [30m, 20m]
  fence: true
  boxes: [{center: [0, 500, 50], size: [400, 200, 100], yaw: 30deg, pitch: 5}]
characters:
  weaver: {actions: {dash: null, fire: {magazine: null}}}
  archer:
    extends: mystic
    brain: kiter
    eye_height: 90%
    targeting: weakest
    stats: {comfort: 6m}
    actions:
      fire: {kind: hitscan, damage: 20, cooldown: 700ms}
brains:
  fighter: {states: {move: {patterns: {strafing_jump: null}}}}
  kiter:
    start: shoot
    any: [{to: flee, when: health_fraction < 30%, once: true}]
    reactions: [{when: hit, press: dash}]
    states:
      flee:
        stats: {move_speed: 1.5 * move_speed, comfort: 8m}
        do: [retreat, patrol: {points: [[0, 0], [1m, 2m, 0]], stop: 0.5 * comfort}]
        transitions: [{to: shoot, when: distance > comfort, once: true}]
      shoot:
        clock: keep
        do: [face, press: {action: fire, when: [target_visible, not running.dash]}]
        transitions:
          - {to: flee, when: [distance < comfort, since.flee >= 2s]}
teams:
  red:
    spawn: [{at: [-8m, 0], radius: 200}, {at: [-8m, 5m, 0]}]
    members:
      - archer
      - {character: grunt, name: "no", count: 2, health: 150}
      - {character: mystic, actions: {skill1: null, fire: {magazine: null}}, brain: dummy}
      - {character: weaver, control: host}
  "7":
    members:
      - character: ironclad
        name: "a, \"b\""
        at: [800, 0]
        yaw: 180
        script:
          - {time: 0.03, for: 2, move: [0, 1], yaw: 90}
          - {time: 1, press: [jump, fire], aim: red1}
          - {time: 2, press: fire, aim: [0, 0, 1m]}
      - weaver
seeds: [3, 1]
expect:
  - {winner: null, rate: 90%}
  - {happens: {event: damage, by: red1, action: fire, headshot: false}, within: 20, count: {min: 3, max: 10}}
  - {never: {event: state, from: null, to: flee}}
  - {never: {who: red1, state: flee, when: distance > 2 * comfort}}
  - {sequence: [{event: spawn, tick: 0}, {event: end, reason: time_limit}]}
  - {whenever: {event: damage}, of: by, holds: ready.strike}
  - {win_rate: red, min: 0.45, max: 0.55}
  - {golden: logs/sample.jsonl}
