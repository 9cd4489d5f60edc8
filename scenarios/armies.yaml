# A strategy battle: a few shielded units against an armoured mass, with bonus damage by unit type.
#
# What is an upgrade worth?   infinity sweep armies --vary characters.legion_unit.stats.armour=0:3:1 --matches 200
# Shots to kill:              infinity ttk armies --ranges 150,8m
format: 1

match: {time_limit: 90s}

arena: {floor: [60m, 36m]}

characters:
  unit:
    brain: auto
    move_speed: 3m/s
    lead: 1
    stats: {armour: 0}
    # Armour comes off each hit, but only once the shield is down.
    pools: {health: {mitigation: "max(amount - armour, 0.5)"}}

  legion_unit: {extends: unit, stats: {armour: 1}}
  trooper:
    extends: legion_unit
    health: 50
    tags: [light]
    actions: {rifle: {kind: hitscan, damage: 6, range: 9m, cooldown: 0.6, headshot: 1}}
  breaker:
    extends: legion_unit
    health: 130
    radius: 50
    tags: [heavy]
    actions: {launcher: {kind: projectile, damage: 10 + 10 * target.tag.heavy, range: 11m, speed: 25m/s, homing: 720, cooldown: 1.1, headshot: 1}}

  choir_unit:
    extends: unit
    stats: {armour: 1}
    pools: {shield: {max: 60, regen: 3, delay: 7s, absorbs: true}}
  blade:
    extends: choir_unit
    health: 90
    move_speed: 5.5m/s
    tags: [light]
    actions: {glaive: {kind: melee, damage: 16, cooldown: 0.85, max_targets: 1, headshot: 1}}
  prism:
    extends: choir_unit
    health: 160
    radius: 60
    half_height: 110
    tags: [heavy]
    # No hit takes more than 10 from this shield.
    pools: {shield: {max: 100, mitigation: "min(amount, 10)"}}
    actions: {ray: {kind: hitscan, damage: 12 + 8 * target.tag.light, range: 12m, pierce: 1, cooldown: 1.2, headshot: 1}}

teams:
  choir:
    spawn: {at: [-18m, 0], radius: 5m}
    members: [{character: blade, name: blade, count: 7}, {character: prism, name: prism, count: 3}]
  legion:
    spawn: {at: [18m, 0], radius: 6m}
    members: [{character: trooper, name: trooper, count: 12}, {character: breaker, name: breaker, count: 4}]

seeds: 60
expect:
  - {win_rate: choir, min: 0.25, max: 0.75}
  # A rifle does 6 to a shield, and 5 through armour.
  - {happens: {event: damage, action: rifle, amount: 6, absorbed: 6}}
  - {happens: {event: damage, action: rifle, amount: 5, absorbed: 0}}
  # The launcher's bonus against a heavy unit is lost on the prism's shield.
  - {happens: {event: damage, action: launcher, raw: 20, amount: 10}, rate: 90%}
  - {never: {event: end, reason: time_limit}}
