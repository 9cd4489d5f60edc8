characters:
  # A hero with slow bolts and a beam that throws its victims back.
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

  # A hero with fast bolts and a web that drags an enemy close.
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

  # A hero whose shots come back, and who can undo the last three seconds.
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

  # A melee monster.
  grunt:
    health: 100
    brain: monster
    attack_range: 100
    actions:
      strike: {kind: melee, damage: 25, range: 100, windup: 0.4, cooldown: 1}

  # A grunt eight metres tall.
  giant:
    extends: grunt
    radius: 150
    half_height: 400

  # A target that stands still.
  dummy:
    health: 100
    brain: dummy
