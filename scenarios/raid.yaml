# A party of four against a boss with three phases, adds and attacks to step out of.
#
# Watch it:                 infinity run raid --html raid.html
# Make it a coin toss:      infinity balance raid --vary characters.colossus.health=3000:12000 --team party
format: 1

match:
  time_limit: 2min
  win: {party: dead.colossus}
  on_time_limit: boss

arena: {floor: [36m, 36m]}

effects:
  taunting: {for: 5s, tags: [taunting]}
  sundered: {for: 6s, stacks: 4, add: {armour: -10}}
  encased: {add: {armour: 200}}
  molten: {increase: {haste: 50%, move_speed: 30%}}

characters:
  colossus:
    brain: phases
    health: 6700
    radius: 90
    half_height: 180
    move_speed: 3.5m/s
    turn_rate: 180
    stats: {armour: 40, haste: 1}
    mitigation: amount * 100 / (100 + armour)
    targeting: {score: 1e6 * target.tag.taunting - distance}
    actions:
      fist: {kind: melee, damage: 80, range: 2m, windup: 0.5, cooldown: 1.6 / haste}
      boulder: {kind: area, at: target, range: 30m, radius: 3m, windup: 1s, damage: 90, cooldown: 5 / haste}
      lava: {kind: area, at: target, range: 30m, radius: 250, windup: 0.5, duration: 8s, every: 0.5s, damage: 12, cooldown: 4s}
      tremor: {kind: area, radius: 50m, damage: "random(10, 40)", cooldown: 4 / haste}
  shard:
    brain: auto
    health: 120
    radius: 28
    half_height: 60
    move_speed: 6.5m/s
    actions: {gnaw: {kind: melee, damage: 14, cooldown: 0.8}}
  warden:
    brain: auto
    health: 700
    mitigation: max(amount - 8, 1)
    actions:
      mace: {kind: melee, damage: 30, range: 150, cooldown: 1s, on_hit: [{apply: sundered}]}
      challenge: {kind: cast, cooldown: 8s, on_use: [{apply: taunting}]}
  fletcher:
    brain: auto
    health: 220
    lead: 1
    actions: {bow: {kind: projectile, damage: "random(40, 60)", speed: 30m/s, cooldown: 0.9, crit: {chance: 15%}}}
  mender:
    brain: auto
    health: 200
    pools: {mana: {max: 200, regen: 6}}
    actions:
      spark: {kind: hitscan, damage: 10, range: 15m, cooldown: 1s}
      mend: {kind: hitscan, heal: 70, range: 30m, cooldown: 1.5s, cost: {mana: 20}}

brains:
  # Each phase is a state, and what happens as it begins is its `on_enter`.
  phases:
    any: [{to: down, when: dead}]
    states:
      fight:
        start: stone
        do: [face]
        states:
          stone:
            do: [approach, {use: [fist, boulder]}]
            transitions: [{to: brood, when: health_fraction < 65%}]
          brood:
            on_enter: [{apply: encased}, {summon: {character: shard, count: 5}}]
            on_exit: [{remove: encased}]
            do: [{use: boulder}]
            transitions: [{to: meltdown, when: state_time > 12s or (state_time > 1s and allies == 0)}]
          meltdown:
            on_enter: [{apply: molten}]
            do: [approach, use]
      down: {}

teams:
  boss: {members: [{character: colossus, name: colossus, at: [8m, 0]}]}
  party:
    spawn: {at: [-10m, 0], radius: 3m}
    members:
      - {character: warden, name: warden}
      - {character: fletcher, name: fletcher, count: 2}
      - {character: mender, name: mender}

seeds: 60
expect:
  - {win_rate: party, min: 0.4, max: 0.9}
  - sequence:
      - {event: state, to: brood}
      - {event: spawn, character: shard}
      - {event: state, to: meltdown}
  - {happens: {event: spawn, character: shard}, count: 5}
  - {whenever: {event: action, action: lava}, holds: health_fraction < 65%}
  - {happens: {event: effect, effect: sundered, stacks: 4}, rate: 90%}

# The party is meant to step out from under every boulder.
diagnose:
  accept: [{kind: futile, action: boulder}]
