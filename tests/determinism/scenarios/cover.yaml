# Two ways to take cover: against the nearest wall, or out of the enemy's sight.
#
# See the spots they choose:   infinity run cover --events - | grep cover
format: 1

characters:
  # The same hero with two brains. Both are tough enough to reach the cover pattern, eight seconds into `move`.
  brawler: {extends: weaver, health: 600, brain: fighter}
  lurker: {extends: weaver, health: 600, brain: tactician}

arena:
  floor: [30m, 30m]
  boxes:
    - {center: [-400, -400, 150], size: [150, 150, 300]}
    - {center: [-400, 400, 150], size: [150, 150, 300]}
    - {center: [400, -400, 150], size: [150, 150, 300]}
    - {center: [400, 400, 150], size: [150, 150, 300]}
    - {center: [0, -900, 150], size: [400, 60, 300]}
    - {center: [0, 900, 150], size: [400, 60, 300]}
    # A ramp is a pitched box: positive pitch raises its +X end.
    - {center: [-900, 1100, 40], size: [500, 250, 20], pitch: 12}
    - {center: [900, -1100, 40], size: [500, 250, 20], pitch: -12}

teams:
  red:
    spawn: {at: [-12m, 0, 0], radius: 2m}
    members: [{character: brawler, name: brawler}]
  blue:
    spawn: {at: [12m, 0, 0], radius: 2m}
    members: [{character: lurker, name: lurker}]

seeds: 100
expect:
  - {happens: {event: cover, who: lurker, found: true}, rate: 20%}
  - {happens: {event: cover, who: brawler}, rate: 40%}
  - {happens: {event: kill}, rate: 80%}
  - {whenever: {event: state, to: damage}, holds: since.damage >= stagger_immunity}

# That the brawler's cover is exposed is the point of the comparison.
diagnose:
  accept: [{kind: exposed_cover, brain: fighter}]
