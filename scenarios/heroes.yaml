# Three heroes a side fight for a control point, with shields, status effects and ultimates.
#
# Watch it:              infinity run heroes --html heroes.html
# What did a kit do?     infinity batch heroes --matches 200
format: 1

match:
  mode: deathmatch
  time_limit: 90s
  respawn: 8s
  win: {red: held.point.red >= 20s, blue: held.point.blue >= 20s}

arena:
  floor: [50m, 26m]
  zones: {point: {at: [0, 0], radius: 5m}}
  boxes:
    - {center: [-9m, 3m, 150], size: [100, 5m, 300]}
    - {center: [9m, -3m, 150], size: [100, 5m, 300]}
    - {center: [0, 8m, 150], size: [5m, 100, 300]}
    - {center: [0, -8m, 150], size: [5m, 100, 300]}

effects:
  scorched: {for: 3s, every: 0.5s, damage: 3, type: fire, stacks: 3}
  dazed: {for: 1.2s, blocks: [move, turn, act]}
  overdrive: {for: 6s, increase: {haste: 60%}}

characters:
  # What all three share: damage charges the ultimate.
  hero:
    brain: contester
    aim_error: 1.5
    reaction_time: 200ms
    lead: 0.8
    pools: {ultimate: {max: 100, start: 0, regen: 3}}
    triggers: [{event: dealt, gain: {ultimate: amount / 5}}]
  bulwark:
    extends: hero
    health: 450
    radius: 45
    move_speed: 5m/s
    mitigation: max(amount - 4, amount / 2) * if(type.fire, 0.5, 1)
    actions:
      scattergun: {kind: hitscan, damage: 12, pellets: 8, spread: 4, cooldown: 0.9, falloff: {from: 6m, to: 16m, min: 30%}}
      rampart: {kind: barrier, size: [20, 4m, 250], health: 400, duration: 5s, cooldown: 12s}
      tremor: {kind: area, radius: 7m, arc: 40, windup: 0.4, damage: 60, cost: {ultimate: 100}, on_hit: [{apply: dazed}]}
  flicker:
    extends: hero
    health: 120
    stats: {haste: 1}
    pools: {shield: {max: 80, regen: 40, delay: 3s, absorbs: true}}
    actions:
      carbine: {kind: hitscan, damage: 16, cooldown: 0.6 / haste, burst: {count: 3, every: 60ms}, crit: {chance: 10%}}
      blink: {kind: dash, charges: 2, cooldown: 4s}
      surge: {kind: cast, cost: {ultimate: 100}, on_use: [{apply: overdrive}]}
  cinder:
    extends: hero
    health: 200
    actions:
      ember: {kind: projectile, damage: 28, speed: 60m/s, radius: 20, cooldown: 0.6, type: fire, on_hit: [{apply: scorched}]}
      hearth: {kind: area, radius: 6m, heal: 12, duration: 4s, every: 0.5s, follows: true, cooldown: 10s}
      pyre: {kind: area, at: target, range: 20m, radius: 3m, windup: 0.6, duration: 4s, every: 0.5s, damage: 20, type: fire,
             cost: {ultimate: 100}}

brains:
  # `use` and `evade` play any kit, so this says only where to stand.
  contester:
    any: [{to: down, when: dead}]
    states:
      play:
        choose: first
        rethink: 1.5s
        do: [face, use]
        states:
          brawl: {when: target_visible and distance < 12m, do: [hold_range, evade]}
          capture: {do: [{go_to: point}, evade]}
      down: {}

teams:
  red: {spawn: {at: [-21m, 0], radius: 3m}, members: [bulwark, flicker, cinder]}
  blue: {spawn: {at: [21m, 0], radius: 3m}, members: [bulwark, flicker, cinder]}

seeds: 100
expect:
  - {win_rate: red, min: 0.3, max: 0.7}
  - {happens: {event: end, reason: objective}, rate: 70%}
  - {happens: {event: effect, effect: scorched, stacks: 3}, rate: 90%}
  - {happens: {event: action, action: pyre}, rate: 90%}
  # Nobody has an ultimate in the opening seconds.
  - {whenever: {event: action, action: surge}, holds: time > 5s}
