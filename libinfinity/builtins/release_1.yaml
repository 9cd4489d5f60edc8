# The built-ins of release 1. Never change this file: fingerprints are taken over it, so that a snapshot still
# matches its scenario after the built-ins change, and a name that is missing here yields to a user's own.
brains:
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
            - press: {action: fire, every: 0.7}
          strafing_jump:
            - face
            - strafe
            - press: {action: jump, every: 2}
            - press: {action: skill1, every: 2}
            - press: {action: fire, every: 2}
          cover_attack:
            - face
            - take_cover
            - press: {action: fire, every: 0.4}
            - press: {action: skill1, every: 0.7, after: 0.2}
        transitions:
          - {to: idle, when: not has_target}
          - {to: attack, when: [distance <= attack_range, facing, target_visible, since.attack >= attack_delay]}
      attack:
        do:
          - face
          - circle
          - press: {action: fire, every: 0.5}
          - press: {action: skill1, every: 1.5, after: 1}
        transitions:
          - {to: idle, when: not has_target}
          - {to: move, when: distance > 1.5 * attack_range}
          - {to: move, when: state_time >= 5}
      damage:
        do: [knockback]
        transitions:
          - {to: idle, when: state_time >= damage_delay}
      die: {}
  wingman:
    extends: fighter
    reactions:
      - {when: ally_running.pull, press: skill1}
  tactician:
    extends: fighter
    states:
      move:
        patterns:
          cover_attack:
            - face
            - take_cover: {search: hidden}
            - press: {action: fire, every: 0.4, when: target_visible}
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
          - {to: attack, when: [gap <= attack_range, facing]}
      attack:
        do:
          - press: {action: strike, after: 0}
        transitions:
          - {to: rotate, when: [state_time >= attack_delay, not running.strike]}
      die: {}
  dummy:
    start: idle
    states:
      idle: {}
characters:
  ironclad:
    health: 300
    brain: wingman
    aim_error: 3
    lead: 0.5
    actions:
      fire: {kind: projectile, damage: 50, speed: 2000, cooldown: 0.3, range: 6000,
             magazine: 20, reserve: 100, reload: 1.5}
      skill1: {kind: beam, damage: 50, windup: 0.3, duration: 0.5, radius: 80, push: 8000, recoil: 1500,
               range: 2000, cooldown: 6}
      jump: {kind: jump}
      dash: {kind: dash, speed: 1500, duration: 0.2, cooldown: 2}
  weaver:
    health: 300
    brain: fighter
    aim_error: 3
    lead: 0.5
    actions:
      fire: {kind: projectile, damage: 50, speed: 5000, cooldown: 0.3, range: 6000,
             magazine: 20, reserve: 100, reload: 1.5}
      skill1: {kind: pull, range: 1500, stop: 150, speed: 2000, cooldown: 6}
      jump: {kind: jump}
      dash: {kind: dash, speed: 1500, duration: 0.2, cooldown: 2}
  mystic:
    health: 300
    brain: fighter
    aim_error: 3
    lead: 0.5
    actions:
      fire: {kind: projectile, damage: 50, speed: 2000, cooldown: 0.5, range: 6000,
             return_after: 2, return_speed: 3000, magazine: 20, reserve: 100, reload: 1.5}
      skill1: {kind: rewind, seconds: 3, cooldown: 6}
      jump: {kind: jump}
      dash: {kind: dash, speed: 1500, duration: 0.2, cooldown: 2}
  grunt:
    health: 100
    brain: monster
    attack_range: 100
    actions:
      strike: {kind: melee, damage: 25, range: 100, windup: 0.4, cooldown: 1}
  giant:
    extends: grunt
    radius: 150
    half_height: 400
  dummy:
    health: 100
    brain: dummy
