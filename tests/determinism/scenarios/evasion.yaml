# Does weaving spoil aim? A shooter that leads perfectly, against four ways to move, at three ranges.
#
# There are twelve lanes, too far apart to see each other. Each shooter is named for what it shoots at, and
# its accuracy is the answer:   infinity batch evasion --matches 200
format: 1

match: {time_limit: 20s}

arena:
  floor: [1300m, 300m]

characters:
  shooter:
    sight_range: 45m
    lead: 100%             # it aims where the target's present velocity will carry it
    actions:
      fire: {kind: projectile, damage: 1, speed: 20m/s, cooldown: 250ms, range: 40m}
  runner:
    health: 1000
    sight_range: 45m
    stats: {station: 5m}   # the distance it keeps; members override it below

brains:
  # Any constant of a task can be set, to a number, a stat or a multiple of one.
  slow_sine:
    start: weave
    states:
      weave:
        do: [{strafe: {frequency: 2.5, near: 0.9 * station, far: 1.1 * station}}]
  fast_sine:
    start: weave
    states:
      weave:
        do: [{strafe: {frequency: 6.2, near: 0.9 * station, far: 1.1 * station}}]
  full_formula:
    start: weave
    states:
      weave:
        do: [{chaotic: {near: 0.9 * station, far: 1.1 * station}}]

teams:
  shooters:
    members:
      # `&name` marks a value and `*name` repeats it. These three run beside their runners, to keep the range.
      - {character: shooter, name: vs_straight_05m, at: [-550m, 0, 0],
         script: &chase [{time: 0, for: 20, move: [0, 1]}, {time: 1, for: 17, press: fire}]}
      - {character: shooter, name: vs_straight_10m, at: [-450m, 0, 0], script: *chase}
      - {character: shooter, name: vs_straight_20m, at: [-350m, 0, 0], script: *chase}
      - {character: shooter, name: vs_slow_05m, at: [-250m, 0, 0],
         script: &stand [{time: 1, for: 17, press: fire}]}
      - {character: shooter, name: vs_slow_10m, at: [-150m, 0, 0], script: *stand}
      - {character: shooter, name: vs_slow_20m, at: [-50m, 0, 0], script: *stand}
      - {character: shooter, name: vs_fast_05m, at: [50m, 0, 0], script: *stand}
      - {character: shooter, name: vs_fast_10m, at: [150m, 0, 0], script: *stand}
      - {character: shooter, name: vs_fast_20m, at: [250m, 0, 0], script: *stand}
      - {character: shooter, name: vs_chaotic_05m, at: [350m, 0, 0], script: *stand}
      - {character: shooter, name: vs_chaotic_10m, at: [450m, 0, 0], script: *stand}
      - {character: shooter, name: vs_chaotic_20m, at: [550m, 0, 0], script: *stand}
  runners:
    members:
      - {character: runner, name: straight_05m, at: [-545m, 0, 0], script: &run [{time: 0, for: 20, move: [0, 1]}]}
      - {character: runner, name: straight_10m, at: [-440m, 0, 0], script: *run}
      - {character: runner, name: straight_20m, at: [-330m, 0, 0], script: *run}
      - {character: runner, name: slow_05m, at: [-245m, 0, 0], brain: slow_sine, stats: {station: 5m}}
      - {character: runner, name: slow_10m, at: [-140m, 0, 0], brain: slow_sine, stats: {station: 10m}}
      - {character: runner, name: slow_20m, at: [-30m, 0, 0], brain: slow_sine, stats: {station: 20m}}
      - {character: runner, name: fast_05m, at: [55m, 0, 0], brain: fast_sine, stats: {station: 5m}}
      - {character: runner, name: fast_10m, at: [160m, 0, 0], brain: fast_sine, stats: {station: 10m}}
      - {character: runner, name: fast_20m, at: [270m, 0, 0], brain: fast_sine, stats: {station: 20m}}
      - {character: runner, name: chaotic_05m, at: [355m, 0, 0], brain: full_formula, stats: {station: 5m}}
      - {character: runner, name: chaotic_10m, at: [460m, 0, 0], brain: full_formula, stats: {station: 10m}}
      - {character: runner, name: chaotic_20m, at: [570m, 0, 0], brain: full_formula, stats: {station: 20m}}

seeds: 10
expect:
  # All 68 shots hit a straight runner, and weaving spoils most of them at long range.
  - {happens: {event: damage, who: straight_20m}, count: 68}
  - {happens: {event: damage, who: chaotic_20m}, count: {max: 34}}
  - {happens: {event: action, who: vs_chaotic_20m}, count: 68}
