# The host's player and a target that stands still. Three shots along (500, 0, -60), at its middle, kill it.
name: range
seed: 5
tick_rate: 20
match: {time_limit: 10}
arena: {floor: [4000, 4000]}
characters:
  gunner:
    health: 200
    move_speed: 400
    actions:
      gun: {kind: hitscan, damage: 40, cooldown: 0.5, range: 3000, magazine: 6, reload: 1}
  post: {extends: dummy, health: 100}
teams:
  red: {members: [{character: gunner, name: hero, at: [0, 0, 0], yaw: 0, control: host}]}
  blue: {members: [{character: post, name: post, at: [500, 0, 0]}]}
