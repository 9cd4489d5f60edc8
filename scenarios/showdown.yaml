# A two-minute deathmatch among crates: one hero against two who cooperate.
format: 1

match:
  mode: deathmatch       # the dead come back, and the team with most kills wins
  time_limit: 2min
  respawn: 4s
  spawn_protection: 3s

characters:              # the pair aim better than the built-in heroes, whose error is 3 degrees
  ironclad: {aim_error: 1.5deg}
  weaver: {aim_error: 1.5deg}

arena:
  floor: [30m, 30m]      # centred on the origin, with a fence around it
  boxes:                 # X is forward, Y right and Z up; `center` is the middle of the box
    - {center: [0, 0, 150], size: [200, 200, 300]}                    # a pillar
    - {center: [-600, 500, 150], size: [400, 60, 300], yaw: 30}       # two walls
    - {center: [600, -500, 150], size: [400, 60, 300], yaw: 30}
    - {center: [-500, -700, 60], size: [150, 150, 120]}               # two low crates
    - {center: [500, 700, 60], size: [150, 150, 120]}

teams:
  red:
    spawn: {at: [-11m, 0, 0], radius: 250}
    members:
      - {character: mystic, name: mystic}
  blue:
    spawn: {at: [11m, 0, 0], radius: 250}
    members:
      # Its `wingman` brain fires a beam at whoever the weaver pulls.
      - {character: ironclad, name: ironclad}
      - {character: weaver, name: weaver}

seeds: 20
expect:
  - {win_rate: blue, min: 70%}
  - {happens: {event: kill}, count: {min: 3}, rate: 90%}
  - {sequence: [{event: kill, team: red}, {event: spawn, team: red}], rate: 90%}
  - {happens: {event: reaction}, rate: 50%}
  - {never: {event: kill, team: blue, by_team: blue}}

diagnose:
  accept: [exposed_cover]   # the built-in fighter's way; `brain: tactician` hides properly
