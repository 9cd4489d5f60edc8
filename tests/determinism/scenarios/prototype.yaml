# The two prototypes as they shipped, faults and all.
#
# Find the faults:   infinity diagnose prototype
# Look at one:       infinity why prototype --who colossus --at 5
format: 1

match: {time_limit: 40s}

characters:
  # Every hero weaves in step (`phase: 0`). Without some aim error they would trade the same hits in each match.
  hero: {extends: weaver, health: 900, brain: old_fighter, aim_error: 2, sight_range: 25m}
  biter: {extends: grunt, brain: hasty_monster, sight_range: 6m}
  colossus: {extends: giant, brain: monster_in_3d, sight_range: 10m}
  post: {extends: dummy, health: 100000, sight_range: 0}

brains:
  old_fighter:
    start: idle
    any:
      - {to: die, when: dead}
      - {to: damage, when: [hit, since.damage > 0]}   # each hit staggers, however soon after the last
    states:
      idle:
        transitions:
          - {to: move, when: [has_target, state_time >= idle_delay]}
      move:
        every: 4
        patterns:
          chaotic:
            - face
            - chaotic: {phase: 0}
            - press: {action: fire, every: 0.7}
          strafing_jump:
            - face
            - strafe: {phase: 0}
            - press: {action: jump, every: 2}
            - press: {action: skill1, every: 2}
            - press: {action: fire, every: 2}
          cover_attack:                               # due at 8 s
            - face
            - take_cover
            - press: {action: fire, every: 0.4}
        transitions:
          - {to: idle, when: state_time >= 5}         # which resets the clock
      attack:                                         # nothing leads here
        do: [face, {circle: {phase: 0}}, {press: {action: fire, every: 0.5}}]
        transitions:
          - {to: move, when: distance > 1.5 * attack_range}
      damage:
        do: [knockback]
        transitions:
          - {to: damage, when: hit}                   # and starts the stagger afresh
          - {to: idle, when: state_time >= damage_delay}
      die: {}

  # The cover pattern on its own, since the brain above never gets that far.
  old_cover:
    start: cover
    states:
      cover:
        do: [face, take_cover]                        # it stops on the near side of the wall

  hasty_monster:
    start: move
    states:
      move:
        do: [face, approach]
        transitions:
          - {to: attack, when: gap <= attack_range}   # whichever way it looks
      attack:
        do: [{press: {action: strike, after: 0}}]
        transitions:
          - {to: move, when: [state_time >= attack_delay, not running.strike]}

  monster_in_3d:
    extends: monster
    states:
      rotate:
        transitions:
          - {to: move, when: angle_3d < rotate_threshold}   # a target at its feet is never ahead

# The fights are too far apart to see each other.
arena:
  floor: [160m, 160m]
  boxes:
    - {center: [6150, 0, 150], size: [60, 600, 300]}

teams:
  red:
    spawn: {at: [-6m, 0, 0], radius: 2m}
    members:
      - {character: hero, name: red_hero}
      - {character: hero, name: hider, brain: old_cover, at: [60m, 0, 0],
         actions: {fire: null, skill1: null, jump: null, dash: null}}
      - {character: biter, name: biter, at: [0, 60m, 0], yaw: 180}
      - {character: colossus, name: colossus, at: [0, -60m, 0], yaw: 180}
  blue:
    spawn: {at: [6m, 0, 0], radius: 2m}
    members:
      - {character: hero, name: blue_hero}
      - {character: post, name: post, at: [55m, 0, 0]}
      - {character: post, name: bitten, at: [150, 60m, 0]}
      - {character: post, name: towered_over, at: [230, -60m, 0]}
