# A squad patrols, investigates a shot, takes cover, flanks and throws grenades, all from one brain.
#
# Watch what one of them knows:   infinity run squad --html squad.html
# Ask why it chose as it did:     infinity why squad --who guard1 --at 12
format: 1

match:
  time_limit: 90s
  win: {guards: dead.raider1 and dead.raider2}

arena:
  floor: [44m, 32m]
  boxes:
    - {center: [-8m, 0, 150], size: [60, 16m, 300]}
    - {center: [0, 7m, 110], size: [150, 250, 220]}
    - {center: [0, -7m, 110], size: [150, 250, 220]}
    - {center: [3m, 0, 110], size: [150, 250, 220]}
    - {center: [9m, 10m, 110], size: [250, 150, 220]}
    - {center: [9m, -10m, 110], size: [250, 150, 220]}
    - {center: [11m, 0, 110], size: [60, 300, 220]}

brains:
  soldier:
    tokens: {flank: 1, grenade: 1}   # one of each at a time, against any one enemy
    any: [{to: down, when: dead}]
    states:
      calm:
        start: patrol
        transitions: [{to: combat, when: has_target}]
        states:
          patrol:
            stats: {move_speed: 2m/s}
            do: [{patrol: {points: [[-13m, -5m], [-18m, 0], [-13m, 5m]], stop: 150}}]
            transitions: [{to: investigate, when: heard}]
          investigate:
            do: [{go_to: {place: noise, stop: 2m}}]
            transitions: [{to: patrol, when: not heard}]
      combat:
        choose: best
        rethink: 0.8s
        stickiness: 0.2
        do: [face, {press: {action: rifle, when: target_visible and clear_shot.rifle}}]
        transitions: [{to: calm, when: not has_target}]
        states:
          shoot:
            when: target_age < 1s
            score: 1
          cover:
            # To reload, or to let the shield come back.
            when: ammo.rifle == 0 or shield_fraction < if(in.cover, 80%, 20%)
            score: 3
            do: [{go_to: {around: self, range: 10m, where: in_cover, score: -walk}}]
          flank:
            token: flank
            when: state_time < 6s and (in.flank or since.flank > 4s)
            score: 1.3
            do: [{go_to: {around: target, range: 12m, every: 3s, where: clear_shot.rifle and distance > 6m, score: flank - walk / 50}}]
          grenade:
            token: grenade
            when: ready.grenade and clear_shot.grenade and distance > 6m and target_age < 3s
            score: if(target_visible, 0.9, 2)
            do: [{press: grenade}]
          search:
            score: 0.5
            do: [{go_to: {place: last_known, stop: 2m}}, evade]
      down: {}

characters:
  soldier:
    brain: soldier
    move_speed: 4.5m/s
    sight_range: 24m
    sight_angle: 140
    targeting: {score: -10 * target_age - distance / 1m, stickiness: 3}
    retarget: 0.3s
    aim_error: 3
    reaction_time: 300ms
    lead: 0.7
    perception: {memory: 10s, hearing: 40m, share: 15m}
    pools: {shield: {max: 60, regen: 30, delay: 2s, absorbs: true}}
    actions:
      rifle: {kind: hitscan, damage: 9, cooldown: 0.25, magazine: 12, reload: 2s}
      grenade: {kind: projectile, damage: 70, speed: 15m/s, gravity: 980, aim: high, range: 22m, splash: 3m, fuse: 1s, cooldown: 12s}
  raider: {extends: soldier, health: 220}

teams:
  guards:
    spawn: {at: [-15m, 0], radius: 3m}
    members: [{character: soldier, name: guard, count: 4}]
  raiders:
    members:
      # A shot at a lock gives them away.
      - {character: soldier, name: lookout, health: 30, at: [6m, 4m], yaw: 0, script: [{time: 3s, press: rifle, aim: [22m, 4m, 100]}]}
      - {character: raider, name: raider, count: 2, at: [17m, 0], yaw: 180}

seeds: 60
expect:
  - {never: {who: guard1, when: has_target and time < 3s}}
  - sequence:
      - {event: state, who: guard1, to: investigate}
      - {event: target, who: guard1}
  - {happens: {event: state, to: cover}}
  - {happens: {event: state, to: flank}}
  - {happens: {event: action, action: grenade}, rate: 80%}
  - {whenever: {event: action, action: rifle, state: combat}, holds: target_visible}

# One who is waiting for its shield stays down, even when it is shot at from another side.
diagnose:
  accept: [{kind: ignored_attacker, state: cover}]
