brains:
  # Cycles through weaving, strafing jumps and cover, circles at close range, and staggers when hit.
  fighter:
    start: idle
    any:
      - {to: die, when: dead}
      - {to: damage, when: [hit, since.damage >= stagger_immunity]}
    states:
      idle:
        transitions:
          - {to: move, when: [has_target, state_time >= idle_delay]}
      move:
        clock: keep
        every: 4
        patterns:
          chaotic:
            - face
            - chaotic
            - press: {action: fire, every: 0.7, when: good_shot.fire}
          strafing_jump:
            - face
            - strafe
            - press: {action: jump, every: 2}
            - press: {action: skill1, every: 2, when: target_visible}
            - press: {action: fire, every: 2, when: good_shot.fire}
          cover_attack:
            - face
            - take_cover
            - press: {action: fire, every: 0.4, when: good_shot.fire}
            - press: {action: skill1, every: 0.7, after: 0.2, when: target_visible}
        transitions:
          - {to: idle, when: not has_target}
          - {to: attack, when: [distance <= attack_range, facing, target_visible, since.attack >= attack_delay]}
      attack:
        do:
          - face
          - circle
          - press: {action: fire, every: 0.5, when: good_shot.fire}
          - press: {action: skill1, every: 1.5, after: 1, when: target_visible}
        transitions:
          - {to: idle, when: not has_target}
          - {to: move, when: distance > 1.5 * attack_range}
          - {to: move, when: state_time >= 5}
      damage:
        do: [knockback]
        transitions:
          - {to: idle, when: state_time >= damage_delay}
      die: {}

  # A fighter that uses its skill on whoever a teammate is pulling.
  wingman:
    extends: fighter
    reactions:
      - {when: ally_running.pull, press: skill1}

  # A fighter whose cover is out of its target's sight.
  tactician:
    extends: fighter
    states:
      move:
        patterns:
          cover_attack:
            - face
            - take_cover: {search: hidden}
            - press: {action: fire, every: 0.4, when: good_shot.fire}

  # Turns to its target, walks up to it and strikes.
  monster:
    start: rotate
    any:
      - {to: die, when: dead}
    states:
      rotate:
        do: [face]
        transitions:
          - {to: move, when: facing}
      move:
        do: [face, approach]
        transitions:
          - {to: rotate, when: not has_target}
          - {to: attack, when: [gap <= attack_range, facing, target_visible]}
      attack:
        do:
          - press: {action: strike, after: 0}
        transitions:
          - {to: rotate, when: [state_time >= attack_delay, not running.strike]}
      die: {}

  # Plays any kit.
  auto:
    start: wait
    any:
      - {to: die, when: dead}
    states:
      wait:
        do: [go_to: noise, evade, use]
        transitions:
          - {to: fight, when: has_target}
      fight:
        do: [face, hold_range, evade: {finish_strikes: true}, use]
        transitions:
          - {to: wait, when: not has_target}
      die: {}

  # Does nothing.
  dummy:
    start: idle
    states:
      idle: {}
