# Four gunners with a brain of their own, and a medic, hold off forty grunts and two giants.
format: 1

characters:
  gunner:
    health: 300
    brain: skirmisher
    aim_error: 2deg
    stats: {comfort: 5m}   # a stat of your own, for guards and task parameters
    actions:
      fire: {kind: hitscan, damage: 14, pellets: 5, spread: 4deg, falloff: 50%, range: 25m,
             cooldown: 450ms, magazine: 8, reload: 1.5s}
  medic:
    extends: gunner
    health: 600
    brain: medic
    targeting: weakest_ally
    actions:
      fire: null
      mend: {kind: hitscan, heal: 20, range: 15m, cooldown: 500ms}

brains:
  skirmisher:
    start: hold
    any:                                   # checked first, in every state
      - {to: down, when: dead}
    states:
      hold:
        do: [face, {press: {action: fire, when: distance < 20m}}]
        transitions:
          - {to: back_off, when: gap < comfort}
      back_off:
        stats: {move_speed: 3m/s}          # only while in this state
        do: [face, retreat, {press: fire}]
        transitions:
          - {to: hold, when: gap > 2 * comfort}
          - {to: hold, when: not has_target}
      down: {}
  medic:
    start: tend
    states:
      tend:
        do:
          - face
          - approach: {stop: 1m}
          - press: {action: mend, when: target_health_fraction < 100%}

arena:
  floor: [60m, 60m]

teams:
  squad:
    spawn: {at: [-10m, 0, 0], radius: 3m}
    members:
      - {character: gunner, name: gunner, count: 4}   # gunner1 to gunner4
      - {character: medic, name: medic}
  horde:
    spawn:                                            # each member draws one of these areas
      - {at: [22m, 12m, 0], radius: 6m}
      - {at: [22m, -12m, 0], radius: 6m}
    members:
      - {character: grunt, name: grunt, count: 40, health: 150, move_speed: 5m/s}   # a member may override stats
      - {character: giant, name: giant, count: 2, health: 800, move_speed: 3m/s}

seeds: 10
expect:
  - {whenever: {event: action, action: strike}, holds: facing}
  - {whenever: {event: action, action: mend}, holds: target_health_fraction < 100%}
  - {happens: {event: kill, team: horde}, count: {min: 10}}
