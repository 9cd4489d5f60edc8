# A weaver pulls a brute in, and its wingman answers with a beam.
#
# What is the teamwork worth?   infinity batch coop --set characters.ironclad.brain=fighter
format: 1

characters:
  # Maps merge key by key, so this keeps the rest of the weaver's `fire`, and `null` removes its dash.
  # An action of another `kind` starts afresh, so it has no pull of its own.
  brute:
    extends: weaver
    health: 900
    actions:
      fire: {damage: 60}
      dash: null
      skill1: {kind: hitscan, damage: 30, range: 10m, cooldown: 3s}

arena:
  floor: [24m, 24m]

teams:
  heroes:
    spawn: {at: [-7m, 0, 0], radius: 3m}
    members:
      - {character: weaver, name: weaver}
      # The built-in `wingman` brain is the fighter with one more line:
      #   reactions: [{when: ally_running.pull, press: skill1}]
      - {character: ironclad, name: ironclad}
  villain:
    spawn: {at: [7m, 0, 0], radius: 3m}
    members: [{character: brute, name: brute}]

seeds: 200
expect:
  - {whenever: {event: reaction, who: ironclad}, holds: ally_running.pull}
  - sequence:
      - {event: action, who: weaver, action: skill1}
      - {event: reaction, who: ironclad, ally: weaver}
      - {event: damage, who: brute, by: ironclad, action: skill1}
    rate: 10%
  - {never: {event: damage, who: weaver, by: ironclad}}

diagnose:
  accept: [exposed_cover]
